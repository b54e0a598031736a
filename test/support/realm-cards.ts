import adventures from '../../assets/content/realm/adventures.json';
import assets from '../../assets/content/realm/assets.json';
import corpseKing from '../../assets/content/realm/corpse-king.json';
import enemyTokens from '../../assets/content/realm/enemy-tokens.json';
import figures from '../../assets/content/realm/figures.json';
import heroes from '../../assets/content/realm/heroes.json';
import map from '../../assets/content/realm/map.json';
import margath from '../../assets/content/realm/margath.json';
import skills from '../../assets/content/realm/skills.json';
import type { Card } from '../../shared/games/realm/cards';
import { allCards, contentSchema } from '../../shared/games/realm/content';

export const files = {
  map,
  heroes,
  enemyTokens,
  adventures,
  skills,
  assets,
  scenarios: [margath, corpseKing],
  saga: [margath.id, corpseKing.id],
  figures,
};
export const content = contentSchema.parse(files);
export const cards = allCards(content);

export function card(id: string): Card {
  const found = cards.find((each) => each.id === id);
  if (!found) throw new Error(`There is no card "${id}"`);
  return found;
}
