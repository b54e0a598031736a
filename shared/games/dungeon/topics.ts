/** What a player may choose to be asked about, beside each card that is no attack. */
export const TOPICS = { treasure: 'treasure', encounters: 'encounters', payment: 'payment' } as const;
