/**
 * What a person may choose not to be asked, besides each lore card. A card's id has no colon, so none is taken for one of these.
 * `cure` and `compel` cost lore, and `strike` is an extra attack.
 */
export const TOPICS = ['orders', 'cure', 'compel', 'strike', 'reroll', 'commit', 'counter', 'advance', 'income'] as const;
export type Topic = (typeof TOPICS)[number];

export const topicOf = (topic: Topic): string => `step:${topic}`;
