/**
 * What a person may choose not to be asked, besides each lore card. `routine` is any prompt with one sensible answer, and
 * `spending` is what lore buys without a card.
 */
export const TOPICS = ['commit', 'counter', 'advance', 'spending', 'income', 'routine'] as const;
export type Topic = (typeof TOPICS)[number];

/** A card's id has no colon, so none is taken for one of these. */
export const topicOf = (topic: Topic): string => `step:${topic}`;
