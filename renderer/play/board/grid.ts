import type { Vector3 } from 'three';
import type { Spot } from '#renderer/table/terrain/field.ts';

/** A hex or a square, by the number that its board gives it. */
export type Cell = number;

/** A hexagon's corners are 1 from its centre. A square's side is 1, and so is a diamond's diagonal. */
export type Outline = 'hexagon' | 'square' | 'diamond';

/** What marks are drawn on. Keep it the same object: the heights that are found on it are cached. */
export interface Surface {
  heightAt(spot: Spot): number;
  /** The place of its marks in the order of drawing, if that is not `LAYERS.marks`. */
  layer?: number;
  /** On flat ground, what stands in front of a mark can hide it. */
  behindWalls?: boolean;
}

/** Where the cells of a board lie on the table. Keep it the same object: the marks are built again when it changes. */
export interface Grid {
  outline: Outline;
  /** Where a piece stands in the cell. */
  centre(cell: Cell): Vector3;
  cellAt(spot: Spot): Cell | undefined;
  /** The height at which the pointer meets the ground. */
  heightAt(spot: Spot): number;
  surface: Surface;
}

export const spotOf = ({ x, z }: Vector3): Spot => [x, z];
