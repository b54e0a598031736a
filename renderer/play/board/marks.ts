import type { Spot } from '#renderer/table/terrain/field.ts';
import type { Cell, Outline } from './grid.ts';

/** A ring inside a cell, or a patch if it begins at the centre. */
export interface Band {
  /** Its inner and outer edge, as shares of the way from the centre to the outline. */
  reach: [inner: number, outer: number];
  paint: string;
  opacity: [inner: number, outer: number];
  /** In place of the grid's. */
  outline?: Outline;
}

/** How a cell is marked. Later bands lie over earlier ones. */
export type Style = Band[];

/** Something translucent that is drawn on the ground, as plain data. */
export type Mark =
  | { cell: Cell; style: Style }
  /** The same around any point. */
  | { at: Spot; style: Style }
  /** A curved arrow through cells, from the rim of the piece on the first. It is white unless it has a `paint`. */
  | { path: Cell[]; paint?: string }
  /** A straight arrow from one piece to another. */
  | { from: Cell; to: Cell; paint: string; dashed?: boolean }
  | { line: Spot[]; width: number; paint: string; opacity: number }
  | { arrowhead: Spot; bearing: number; size: number; paint: string; opacity: number };

/** Later marks lie over earlier ones. What is no mark is left out, so that a list can hold `condition && mark`. */
export type Marks = (Mark | false | null | undefined)[];

export const [INK, GLOW, CREAM, WHITE, POINTED, DANGER] = ['#2a1a0c', '#ffd860', '#fff2b0', '#fffdf2', '#8fe3ff', '#e2382b'];
/** Where the styles of a hex end. Its border is left free for rivers. */
export const RIM = 0.85;

/** A style of one band. With one opacity it is even, and with two it fades from the first to the second. */
export const band = (inner: number, outer: number, paint: string, opacity = 1, outerOpacity = opacity): Style => [
  { reach: [inner, outer], paint, opacity: [opacity, outerOpacity] },
];

/** A bright line at the rim, with a haze inside it and a shadow outside. */
export const glow = (haze: string, width: number, line = haze): Style => [
  ...band(RIM, RIM + 0.07, INK, 0.6, 0),
  ...band(0.5, RIM - width, haze, 0, 0.42),
  ...band(RIM - width, RIM, line),
];

/** Marks each of the cells in one style. What is no cell is left out. */
export const styled = (cells: readonly (Cell | null | undefined)[], style: Style): Mark[] =>
  cells.flatMap((cell) => (typeof cell === 'number' ? [{ cell, style }] : []));

/** What shows of a style through a tall thing: a thin line at the outer edge of its strongest band. */
export function outlineOf(style: Style): Style {
  const strongest = style.toSorted((a, b) => Math.min(...a.opacity) - Math.min(...b.opacity)).slice(-1);
  // The rim of a small mark would be a speck on a figure's face, so the cell is outlined in its colour.
  if (strongest.some(({ reach }) => reach[1] < 0.5)) return strongest.flatMap(({ paint }) => band(0.75, 0.85, paint, 0.55));
  return strongest.map(({ reach: [, outer], ...rest }) => ({
    ...rest,
    reach: [outer - 0.06, outer],
    opacity: [0.7, 0.7],
  }));
}
