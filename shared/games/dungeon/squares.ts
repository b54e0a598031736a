import type { DOOR_STATES } from './constants.ts';

/** A tile's number on the board times 16, plus the square's place on it, row by row from the north-west. */
export type Square = number;

/** North, east, south and west. */
export type Side = 0 | 1 | 2 | 3;
export const SIDES: readonly Side[] = [0, 1, 2, 3];
export const eastward = (side: Side): number => (side === 1 ? 1 : side === 3 ? -1 : 0);
export const southward = (side: Side): number => (side === 2 ? 1 : side === 0 ? -1 : 0);
export const opposite = (side: Side): Side => ((side + 2) % 4) as Side;

/** A tile on the board. A set of its squares is a mask, with one bit for each. */
export interface Laid {
  id: string;
  x: number;
  y: number;
  /** Quarter turns clockwise from the way it is printed, with its triangle to the south. */
  turn: Side;
  walls: number;
  doorway: number;
  door: (typeof DOOR_STATES)[number];
  /** D49. */
  flooded?: true;
}

/** The four squares along a side. */
export const edgeMask = (side: Side): number => (side === 0 ? 0x000f : side === 1 ? 0x8888 : side === 2 ? 0xf000 : 0x1111);
/** The middle two, which are floor on every open side. */
export const gateMask = (side: Side): number => edgeMask(side) & ~0x9009;

export const tileOf = (square: Square): number => square >> 4;
export const bitOf = (square: Square): number => 1 << (square & 15);
export const columnOf = ({ x }: Laid, square: Square): number => x * 4 + (square & 3);
export const rowOf = ({ y }: Laid, square: Square): number => y * 4 + ((square >> 2) & 3);

/** D30. A closed door is a wall. */
export const blocked = ({ walls, doorway, door }: Laid): number => (door === 'none' ? walls : walls | doorway);

export function squaresIn(tile: number, mask: number): Square[] {
  const squares: Square[] = [];
  for (let place = 0; place < 16; place++) if (mask & (1 << place)) squares.push(tile * 16 + place);
  return squares;
}

/** The squares of a printed tile that show `mark`, once it has been turned. */
export function maskOf(rows: readonly string[], mark: string, turn: number): number {
  let mask = 0;
  for (let place = 0; place < 16; place++) {
    if (rows[place >> 2]?.[place & 3] !== mark) continue;
    let turned = place;
    for (let quarter = 0; quarter < turn; quarter++) turned = (turned & 3) * 4 + 3 - (turned >> 2);
    mask |= 1 << turned;
  }
  return mask;
}
