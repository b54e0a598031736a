import { remember } from '#main/engine/remember.ts';
import { splitWord } from '#shared/cards/terms.ts';
import { stringsIn } from '#shared/cards/validate.ts';

const known = new WeakMap<object, Set<string>>();

/** Whether a card, or a part of one, has any of these words or ids in it. A trait such as `on:TILE` counts as `on:`. */
export function mentions(data: object, ...words: string[]): boolean {
  const own = known.get(data) ?? remember(known, data, new Set(stringsIn(data).map(([word]) => splitWord(word)[0])));
  return words.some((word) => own.has(word));
}
