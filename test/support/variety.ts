// How many cards of a deck do something of their own.
import { copiesOf } from '#main/engine/list.ts';

/** What a card does, without its numbers, its id, its picture or the `ignored` fields. */
export const behaviourOf = (card: object, ignored: string[] = []): string =>
  JSON.stringify(card, (key, value) =>
    typeof value === 'number' || ['id', 'art', ...ignored].includes(key) ? undefined : value,
  );

/** The share of the behaviours that occur once. */
export const shareUnique = (behaviours: string[]): number =>
  behaviours.filter((each) => copiesOf(behaviours, each) === 1).length / behaviours.length;
