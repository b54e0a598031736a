// D49. Which tiles are under water.
import { at, range } from '#main/engine/list.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { layoutOf, type Play, type Position } from './play.ts';

export const isFlooded = ({ state }: Position, tile: number): boolean => at(state.tiles, tile).flooded === true;

/** The tiles that flooding, or draining, would change. Stairs never flood. */
function changed(position: Position, tiles: number[], flooded: boolean): number[] {
  const { world, state } = position;
  return tiles.filter((tile) => isFlooded(position, tile) !== flooded && world.tile(at(state.tiles, tile).id).decor !== 'stairs');
}

function setWater(play: Play, among: number[], flooded: boolean): void {
  const tiles = changed(play, among, flooded);
  for (const tile of tiles) {
    const laid = at(play.state.tiles, tile);
    if (flooded) laid.flooded = true;
    else delete laid.flooded;
  }
  if (tiles.length > 0) play.referee.report({ type: flooded ? 'flooded' : 'drained' });
}

/** A piece's tile, and with `near` those within 1 tile of it. */
export function tilesAround(position: Position, { square }: { square: Square | null }, near = false): number[] {
  const layout = layoutOf(position);
  return square === null ? [] : range(layout.count).filter((tile) => layout.distance(tileOf(square), tile) <= Number(near));
}

/** The dry tiles that share an open edge with a flooded one. */
export function shore(position: Position): number[] {
  const layout = layoutOf(position);
  const beside = range(layout.count).filter((tile) => layout.joined(tile).some((other) => isFlooded(position, other)));
  return changed(position, beside, true);
}

export const flood = (play: Play, tiles: number[]): void => setWater(play, tiles, true);
export const drain = (play: Play, tiles = range(play.state.tiles.length)): void => setWater(play, tiles, false);
