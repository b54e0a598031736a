import type { ReactNode } from 'react';
import type { Vector3 } from 'three';
import type { Subject } from '#renderer/table/camera.ts';
import type { Bounds } from '#renderer/table/terrain/field.ts';
import type { Cell, Grid } from './grid.ts';
import type { Marks, Style } from './marks.ts';

/** Something that stands on a cell. To point at it is to point at that cell, and not at the ground behind. */
export interface Piece {
  cell: Cell;
  at: Vector3;
  height: number;
  /** It is as wide as its cell, like a group of figures. */
  fillsCell?: boolean;
}

/** Marks by where they lie: under the styles of the choices, on top of those, or over the pieces too. */
export interface MarkLevels {
  under?: Marks;
  ground?: Marks;
  over?: Marks;
}

/** What the camera and the pointer need to know of a board. */
export interface Framing {
  grid: Grid;
  /** The whole board. */
  bounds: Bounds;
  /** The board is laid as the game goes, so new bounds are the same board. */
  grows?: boolean;
  /** Who acts, and what else matters now. The camera frames these and the choices. */
  subject?: Partial<Subject>;
  /** The cells that a panel points at. If they are out of sight, the camera glances at them. */
  glanceAt?: Cell[];

  pieces?: Piece[];
}

/** All that a board is told. Give the same props to `BoardScene` in the canvas, and to `BoardControls` in the page. */
export interface BoardProps<Choice> extends Framing {
  /** The pointer passes through a piece that cannot be chosen, to a cell or a piece that can. */
  prefersChoices?: boolean;

  /** One for each cell that can be chosen. The likeliest comes first: Tab stops there. */
  choices: Choice[];
  cellOf(choice: Choice): Cell;
  /** The camera does not draw back for it. */
  isFar?(choice: Choice): boolean;
  styleOf(choice: Choice): Style;
  /** What choosing it does, for screen readers. */
  labelOf(choice: Choice): string;
  /** Names the choices as a group, for screen readers. */
  label: string;

  /** Marks that lie on top of the choices, wherever the pointer is. */
  marks?: Marks;
  /** Marks that depend on the hovered cell and its choice. Only a level whose marks differ is built again. */
  hoverMarks?(hovered: Cell | null, choice?: Choice): MarkLevels;
  /** A cell that a panel points at. It is marked as if it were hovered, but has no tooltip. */
  pointed?: Cell | null;
  /** What explains the hovered cell: a `CellTooltip`, and anything that goes with it. */
  tooltipOf?(hovered: Cell, choice?: Choice): ReactNode;
  /** A hint is drawn on the board. A tooltip that the keyboard left open then closes, since it could hide the hint. */
  hinted?: boolean;

  /** Whether a cell that is no choice is worth a click, so that the pointer becomes a hand there too. */
  invites?(cell: Cell): boolean;
  /** Any cell can be clicked, and not only a choice. Null is a click beside the board. */
  onClick(cell: Cell | null): void;
}
