import { POWER_KINDS } from './cards.ts';
import { type CardId, picksAt } from './constants.ts';
import type { DungeonContent } from './content.ts';

/** D2, D21: whether these are as many of a hero's own powers, of each kind, as it picks at that level. */
export function isPickOf(content: DungeonContent, id: CardId | undefined, powers: CardId[], level = 1): boolean {
  const fixed = content.heroes.find((hero) => hero.id === id)?.fixed;
  const own = content.powers.filter((power) => power.hero === id && power.id !== fixed);
  const picked = own.filter((power) => powers.includes(power.id));
  const count = (among: typeof own, kind: string) => among.filter((power) => power.kind === kind).length;
  // A pack's hero may have too few for the highest levels.
  const fits = POWER_KINDS.every((kind) => count(picked, kind) === Math.min(count(own, kind), picksAt(level)[kind]));
  return fits && picked.length === powers.length;
}
