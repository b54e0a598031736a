import { Vector3 } from 'three';
import type { Grid } from '#renderer/play/board/grid.ts';
import type { Bounds, Spot } from '#renderer/table/terrain/field.ts';
import {
  columnOf,
  eastward,
  type Laid,
  rowOf,
  type Side,
  type Square,
  southward,
  squaresIn,
  tileOf,
} from '#shared/games/dungeon/squares.ts';
import type { FoeView } from '#shared/games/dungeon/view.ts';
import type { Library } from '../state.ts';

// A square is one unit across, and the floor is at y = 0.

export function squarePoint(tiles: readonly Laid[], square: Square): Vector3 {
  const tile = tiles[tileOf(square)];
  return tile ? new Vector3(columnOf(tile, square) + 0.5, 0, rowOf(tile, square) + 0.5) : new Vector3();
}

export const tilePoint = ({ x, y }: Pick<Laid, 'x' | 'y'>): Vector3 => new Vector3(x * 4 + 2, 0, y * 4 + 2);

/** Beyond the middle of a tile's edge, by so much. */
export const edgePoint = (tile: Laid, side: Side, beyond: number): Vector3 =>
  tilePoint(tile).add(new Vector3(eastward(side), 0, southward(side)).multiplyScalar(2 + beyond));

export function doorPoint(tiles: readonly Laid[], tile: number): Vector3 {
  const squares = squaresIn(tile, tiles[tile]?.doorway ?? 0);
  return squares.reduce((sum, square) => sum.add(squarePoint(tiles, square)), new Vector3()).divideScalar(squares.length || 1);
}

export function isLarge({ card }: Library, id: string): boolean {
  const printed = card(id);
  return printed.type === 'villain' && printed.large === true;
}

export const foePoint = (library: Library, tiles: readonly Laid[], { card, square }: Pick<FoeView, 'card' | 'square'>): Vector3 =>
  squarePoint(tiles, square).add(isLarge(library, card) ? new Vector3(0.5, 0, 0.5) : new Vector3());

function squareAt(tiles: readonly Laid[], [x, z]: Spot): Square | undefined {
  const [column, row] = [Math.floor(x), Math.floor(z)];
  const tile = tiles.findIndex((each) => each.x === column >> 2 && each.y === row >> 2);
  return tile < 0 ? undefined : tile * 16 + (row & 3) * 4 + (column & 3);
}

const PAVING = { heightAt: () => 0.012, behindWalls: true };

export const gridOf = (tiles: readonly Laid[]): Grid => ({
  outline: 'square',
  centre: (square) => squarePoint(tiles, square),
  cellAt: (spot) => squareAt(tiles, spot),
  heightAt: () => 0,
  surface: PAVING,
});

export function boundsOf(tiles: readonly Laid[]): Bounds {
  const [xs, ys] = [tiles.map(({ x }) => x * 4), tiles.map(({ y }) => y * 4)];
  return { west: Math.min(...xs), east: Math.max(...xs) + 4, north: Math.min(...ys), south: Math.max(...ys) + 4 };
}
