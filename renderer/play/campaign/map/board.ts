// The map as the pointer and the camera meet it. A cell is a hex, and a site's cell takes in the six around it.
import { Vector3 } from 'three';
import type { Grid } from '#renderer/play/board/grid.ts';
import { perContent } from '#renderer/play/lookUp.ts';
import { widened } from '#renderer/table/Tabletop.tsx';
import { centre } from '#shared/hex.ts';
import type { Chart, Hex } from './chart.ts';
import { PAVED } from './scenery.ts';

/** Where a figure stands on a hex, or `east` and `south` of that. */
export function pointOn({ at, level }: Hex, east = 0, south = 0): Vector3 {
  const [x, z] = centre(at);
  return new Vector3(x + east, level + PAVED, z + south);
}

export const boardOf = perContent(({ field, sites }: Chart) => {
  const grid: Grid = {
    outline: 'hexagon',
    centre: (cell) => (field.tiles[cell] ? pointOn(field.tiles[cell]) : new Vector3()),
    cellAt(spot) {
      const hex = field.tileAt(spot);
      return (sites[hex?.site ?? -1]?.hex ?? hex)?.cell;
    },
    heightAt: field.heightAt,
    surface: { heightAt: (spot) => field.heightAt(spot) + 0.09, behindWalls: true },
  };
  return { grid, bounds: widened(field.bounds, 0.2) };
});
