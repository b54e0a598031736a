import { Vector3 } from 'three';
import type { Grid } from '#renderer/play/board/grid.ts';
import { sharedMemo } from '#renderer/play/lookUp.ts';
import type { Shown } from '#renderer/play/playback.ts';
import { createField, type Field, type Tile } from '#renderer/table/terrain/field.ts';
import type { Seat } from '#shared/game.ts';
import type { Hex, Terrain } from '#shared/games/battle/constants.ts';
import { COORDINATES, coordinatesOf, facing, terrainAt } from '#shared/games/battle/field.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { type Coordinates, centre } from '#shared/hex.ts';
import { useBattle } from '../state.ts';

const LEVELS: Record<Terrain, number> = { river: 0, ford: 0, bridge: 0, open: 0.14, forest: 0.17, building: 0.17, hill: 0.2 };
/** How far above its tile a figure stands. */
export const [BRIDGE_DECK, HILL] = [0.24, 0.5];
const RISES: Partial<Record<Terrain, number>> = { bridge: BRIDGE_DECK, hill: HILL };

/** The field is so nearly level that marks can lie flat, which spares finding the height of each corner. */
const MEADOW = { heightAt: () => LEVELS.open };

export interface BattleTile extends Tile {
  hex: Hex;
  terrain: Terrain;
}

/** The field as it lies on the table, turned so that the viewer's edge is the near one. */
export interface Ground {
  near: Seat;
  field: Field<BattleTile>;
  grid: Grid;
  terrain(hex: Hex): Terrain;
  at(hex: Hex): Coordinates;
  /** Where a figure stands in a hex, or `east` and `south` of that. */
  point(hex: Hex, east?: number, south?: number): Vector3;
}

export function groundOf(letters: string, near: Seat): Ground {
  const terrain = (hex: Hex) => terrainAt(letters, hex);
  const at = (hex: Hex) => coordinatesOf(facing(near, hex));
  const tiles = COORDINATES.map((place, index) => {
    const hex = facing(near, index);
    return { at: place, hex, terrain: terrain(hex), level: LEVELS[terrain(hex)] };
  });
  const field = createField(tiles, { rivers: [], roads: [] });
  const point = (hex: Hex, east = 0, south = 0) => {
    const [x, z] = centre(at(hex));
    return new Vector3(x + east, LEVELS[terrain(hex)] + (RISES[terrain(hex)] ?? 0), z + south);
  };
  const grid: Grid = {
    outline: 'hexagon',
    centre: (hex) => point(hex),
    cellAt: (spot) => field.tileAt(spot)?.hex,
    heightAt: field.heightAt,
    surface: MEADOW,
  };
  return { near, terrain, at, field, grid, point };
}

/** They are the same for every terrain. */
export const BOUNDS = groundOf('', 0).field.bounds;

const memo = sharedMemo<Ground>();

export function groundShown({ playing, view, viewer }: Shown<Battle>): Ground {
  const { ground: letters } = playing?.view ?? view;
  const near = viewer === 1 ? 1 : 0;
  return memo([letters, near], () => groundOf(letters, near));
}

export const useGround = (): Ground => useBattle(groundShown);
