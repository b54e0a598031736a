import i18next from 'i18next';

export const listFormat = (type: Intl.ListFormatType = 'conjunction') => new Intl.ListFormat(i18next.language, { type });

/** "+2" or "-1". */
export const signed = (change: number): string => change.toLocaleString(i18next.language, { signDisplay: 'always' });
