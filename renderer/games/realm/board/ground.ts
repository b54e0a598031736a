import { Vector3 } from 'three';
import type { Board, Cell } from '../../../../shared/games/realm/board';
import type { Hex, Terrain } from '../../../../shared/games/realm/words';
import { centre } from '../../../../shared/hex';

const LEVELS: Record<Terrain, number> = { water: 0, plains: 0.14, forest: 0.18, hills: 0.3, mountain: 0.42 };

/** The height of the flat middle of a hex. */
export const levelOf = (cell: Cell): number => LEVELS[cell.terrain];

export function standingPoint(board: Board, hex: Hex): Vector3 {
  const cell = board.cell(hex);
  const [x, z] = centre(cell.at);
  return new Vector3(x, levelOf(cell), z);
}
