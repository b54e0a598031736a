import { builtIn } from '#main/games/realm/rules/format.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import { allCards, contentSchema } from '#shared/games/realm/content.ts';

export const files = builtIn;
export const content = contentSchema.parse(files);
export const cards = allCards(content);

export function card(id: string): Card {
  const found = cards.find((each) => each.id === id);
  if (!found) throw new Error(`There is no card "${id}"`);
  return found;
}
