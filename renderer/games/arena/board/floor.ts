import { useMemo } from 'react';
import { Vector3 } from 'three';
import type { Grid } from '#renderer/play/board/grid.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { APOTHEM, type Bounds, coordinatesAt } from '#renderer/table/terrain/field.ts';
import {
  BOARD_COLUMNS,
  BOARD_ROWS,
  type Board,
  buildField,
  coordinatesOf,
  type Field,
  type Hex,
  hexAt,
  type Laid,
} from '#shared/games/arena/field.ts';
import { centre } from '#shared/hex.ts';
import { useArena, useView, useViewData } from '../state.ts';

/** The height of the paving. */
export const FLOOR = 0.06;
/** Room round the boards for the ruins. */
const VERGE = 0.9;

export interface Floor {
  field: Field;
  bounds: Bounds;
  /** More boards are to be laid. */
  coming: boolean;
}

export function pointOf(hex: Hex, y = FLOOR): Vector3 {
  const [x, z] = centre(coordinatesOf(hex));
  return new Vector3(x, y, z);
}

/** It goes on beyond the field, where the next board may be laid. */
export const GRID: Grid = {
  outline: 'hexagon',
  centre: (hex) => pointOf(hex),
  cellAt(spot) {
    const [column, row] = coordinatesAt(spot);
    // Far out on the table, hexes have no numbers.
    return Math.abs(row - 2) <= 21 && Math.abs(column - 4) <= 16 ? hexAt([column, row]) : undefined;
  },
  heightAt: () => FLOOR,
  // Its marks lie over altars and fire pits.
  surface: { heightAt: () => FLOOR, layer: LAYERS.overObjects },
};

/** While boards are still `coming`, the slab has room for wherever the next may go. */
export function floorOf(boards: readonly Board[], laid: Laid[], coming: boolean): Floor {
  const field = buildField(boards, laid);
  const places = laid.length > 0 ? laid : [{ column: 0, row: 0 }];
  const [aside, beyond] = coming && laid.length > 0 ? [BOARD_COLUMNS / 2, BOARD_ROWS] : [0, 0];
  const [columns, rows] = [places.map(({ column }) => column), places.map(({ row }) => row)];
  const bounds = {
    west: (2 * (Math.min(...columns) - aside) - 1) * APOTHEM - VERGE,
    east: (2 * (Math.max(...columns) + aside + BOARD_COLUMNS) - 1) * APOTHEM + VERGE,
    north: 1.5 * (Math.min(...rows) - beyond) - 1 - VERGE,
    south: 1.5 * (Math.max(...rows) + beyond + 4) + 1 + VERGE / 4,
  };
  return { field, bounds, coming };
}

export function useFloor(): Floor {
  const boards = useArena(({ content }) => content.boards);
  const seats = useView(({ players }) => players.length);
  const laid = useViewData((view) => view.boards);
  return useMemo(() => floorOf(boards, laid, laid.length < seats), [boards, laid, seats]);
}
