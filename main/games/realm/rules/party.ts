// R59
import { sum } from '#main/engine/list.ts';
import type { Variable } from '#shared/cards/terms.ts';
import type { Villain } from '#shared/games/realm/cards.ts';
import { BOONS } from '#shared/games/realm/constants.ts';
import { villainScope } from './pieces.ts';
import type { Position } from './play.ts';
import type { Hero } from './state.ts';

/** The other heroes on the map, where they play together. */
export const companionsOf = ({ world, state }: Position, hero: Hero): Hero[] =>
  world.options.together ? state.heroes.filter(({ seat, hex }) => seat !== hero.seat && hex !== null) : [];

/** What the companions' lore or allies change the villain's health by, wherever they stand. */
export function companionsShare(position: Position, hero: Hero, phase: Villain, change: Variable): number {
  if (!position.world.options.together || !('measure' in change) || !BOONS.some((boon) => boon === change.measure)) return 0;
  return sum(companionsOf(position, hero), (each) => position.world.cards.amount(position, change, villainScope(phase.id, each)));
}
