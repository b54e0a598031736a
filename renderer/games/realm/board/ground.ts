import { Vector3 } from 'three';
import type { Grid } from '#renderer/play/board/grid.ts';
import { perContent } from '#renderer/play/lookUp.ts';
import { widened } from '#renderer/table/Tabletop.tsx';
import { createField, type Field } from '#renderer/table/terrain/field.ts';
import type { Board, Cell, Climate, RealmMap, Scenery } from '#shared/games/realm/board.ts';
import type { Hex, Terrain } from '#shared/games/realm/constants.ts';
import { centre } from '#shared/hex.ts';
import { boardOf, libraryOf, useRealm } from '../state.ts';

const LEVELS: Record<Terrain, number> = { water: 0, plains: 0.14, forest: 0.18, hills: 0.3, mountain: 0.42 };

export interface RealmTile extends Cell {
  level: number;
  scenery?: Scenery;
}

export interface RealmField extends Field<RealmTile> {
  climate: Climate;
}

export function fieldOf(map: RealmMap, board: Board): RealmField {
  const scenery = new Map<string | undefined, Scenery | undefined>(map.regions.map((region) => [region.id, region.scenery]));
  const field = createField(
    board.cells.map((cell) => ({ ...cell, level: LEVELS[cell.terrain], scenery: scenery.get(cell.region) })),
    map,
  );
  return { ...field, climate: map.climate ?? 'mild' };
}

/** The flat middle of a hex, or a point `east` and `south` of it at the same height. */
export function standingPoint(board: Board, hex: Hex, east = 0, south = 0): Vector3 {
  const cell = board.cell(hex);
  const [x, z] = centre(cell.at);
  return new Vector3(x + east, LEVELS[cell.terrain], z + south);
}

export const landOf = perContent((map: RealmMap) => {
  const board = boardOf(map);
  const field = fieldOf(map, board);
  const grid: Grid = {
    outline: 'hexagon',
    centre: (hex) => standingPoint(board, hex),
    cellAt: (spot) => field.tileAt(spot)?.hex,
    heightAt: field.heightAt,
    surface: field,
  };
  return { field, grid, bounds: widened(field.bounds, 0.2) };
});

export const useLand = () => useRealm((shown) => landOf(libraryOf(shown).map));
