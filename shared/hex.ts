/** Column and row on a grid of pointy-topped hexes whose odd rows are shifted east. Row 0 is the north. */
export type Coordinates = readonly [column: number, row: number];

/** Clockwise from the east. */
const EVEN_ROW: Coordinates[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
];
const ODD_ROW: Coordinates[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

export function around([column, row]: Coordinates): Coordinates[] {
  return (row & 1 ? ODD_ROW : EVEN_ROW).map(([east, south]) => [column + east, row + south]);
}

export function distance([columnA, rowA]: Coordinates, [columnB, rowB]: Coordinates): number {
  const q = columnA - (rowA >> 1) - (columnB - (rowB >> 1));
  const r = rowA - rowB;
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

/** The centre of a hex whose corners are 1 from it: x runs east, z south. */
export function centre([column, row]: Coordinates): [x: number, z: number] {
  return [Math.sqrt(3) * (column + (row & 1) / 2), 1.5 * row];
}
