// The cells just off the board, on which an unexplored edge is chosen.
import { Vector3 } from 'three';
import { type Cell, type Grid, spotOf } from '#renderer/play/board/grid.ts';
import { eastward, type Laid, type Side, type Square, southward } from '#shared/games/dungeon/squares.ts';
import { squarePoint } from './places.ts';

/** They are numbered after every square, by their row and column. No dungeon reaches half of `SPAN` from its start. */
const [FIRST, SPAN] = [1 << 24, 1 << 12];

const cellAt = (x: number, z: number): Cell => FIRST + (Math.floor(z) + SPAN / 2) * SPAN + Math.floor(x) + SPAN / 2;

const centreOf = (cell: Cell) =>
  new Vector3(((cell - FIRST) % SPAN) - SPAN / 2 + 0.5, 0, Math.floor((cell - FIRST) / SPAN) - SPAN / 2 + 0.5);

const isBeyond = (cell: Cell): boolean => cell >= FIRST;

export const pointBeyond = (tiles: readonly Laid[], square: Square, side: Side): Vector3 =>
  squarePoint(tiles, square).add(new Vector3(eastward(side), 0, southward(side)));

export const cellBeyond = (tiles: readonly Laid[], square: Square, side: Side): Cell =>
  cellAt(...spotOf(pointBeyond(tiles, square, side)));

export const withBeyond = (grid: Grid): Grid => ({
  ...grid,
  centre: (cell) => (isBeyond(cell) ? centreOf(cell) : grid.centre(cell)),
  cellAt: (spot) => grid.cellAt(spot) ?? cellAt(...spot),
});
