import { tileOf } from '#shared/games/dungeon/squares.ts';
import type { Position } from '../rules/play.ts';
import { isFlooded } from '../rules/water.ts';

/** Of one piece's being out of the water: the party gains by it, whichever side the piece is on. */
const DRY_FEET = 0.35;

/** D49. What it is worth to flood these tiles, or to drain them. With none named, it is all of them. */
export function waterWorth(position: Position, flooded: boolean, tiles?: number[]): number {
  const { heroes, foes } = position.state;
  const touched = [...heroes, ...foes].filter(
    ({ square }) =>
      square !== null && isFlooded(position, tileOf(square)) !== flooded && (tiles?.includes(tileOf(square)) ?? true),
  );
  return (flooded ? -DRY_FEET : DRY_FEET) * touched.length;
}
