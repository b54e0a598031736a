// R57
import type { Hex } from '#shared/games/realm/constants.ts';
import { hurt, stat } from './hero.ts';
import { type Play, type Position, tell } from './play.ts';
import { standing } from './sites.ts';
import type { Hero } from './state.ts';

/** The damage that the hero would take for ending its turn in a hex. It never takes the last health. */
export function coldAt(position: Position, hero: Hero, hex: Hex): number {
  const cell = position.world.board.cell(hex);
  if (cell.cold === 0 || standing(position, cell)) return 0;
  const clothed = hero.assets.some((card) => position.world.the('asset', card).kind === 'clothing');
  return Math.max(0, Math.min(cell.cold - Number(clothed), stat(position, hero, 'health') - hero.damage - 1));
}

/** The same, if the hero has no action left with which to move on. */
export const coldAhead = (position: Position, hero: Hero, hex: Hex): number =>
  position.state.turn?.seat === hero.seat && position.state.turn.actions === 0 ? coldAt(position, hero, hex) : 0;

export function chill(play: Play, hero: Hero): void {
  const damage = hero.hex === null ? 0 : coldAt(play, hero, hero.hex);
  if (damage === 0) return;
  tell(play, hero, { type: 'chilled' });
  hurt(play, hero, damage);
}
