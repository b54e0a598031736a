import type { Color } from 'three';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import type { Field } from '#renderer/table/terrain/field.ts';
import { mix, PALETTE, shade } from '#renderer/table/terrain/palette.ts';
import { type Plot, plotOf } from '#renderer/table/terrain/plot.ts';
import { noise } from '#renderer/table/terrain/random.ts';
import { LANDMARKS, SITES } from '#renderer/table/terrain/sites.ts';
import { landTile, waterTile } from '#renderer/table/terrain/tiles.ts';
import { bridge, rivers, roads } from '#renderer/table/terrain/ways.ts';
import { WILDS } from '#renderer/table/terrain/wilds.ts';
import type { Scenery } from '#shared/games/realm/board.ts';
import type { Terrain } from '#shared/games/realm/constants.ts';
import { centre } from '#shared/hex.ts';
import type { RealmTile } from './ground.ts';

/** Each terrain's ground drifts between two paints across the map. */
const GROUNDS: Record<Terrain, [string, string]> = {
  plains: ['#86b256', '#b0bd60'],
  forest: [PALETTE.moss, '#4c7843'],
  hills: [PALETTE.heath, '#b89258'],
  mountain: [PALETTE.scree, '#9b9290'],
  water: [PALETTE.deep, '#3589b0'],
};

const TINTS: Partial<Record<Scenery, string>> = {
  barrens: '#e0d9b4',
  moor: '#8f8068',
  gloom: '#3f6450',
  marsh: '#3f7f78',
  ruins: '#858c68',
};

/** Each takes the place of its hex's usual scenery. */
const LANDMARK_OF: Partial<Record<Scenery, (plot: Plot) => void>> = LANDMARKS;

function groundOf({ at, terrain, scenery }: RealmTile): Color {
  const [x, z] = centre(at);
  const drift = 0.35 + 0.35 * Math.sin(x * 0.33 + Math.sin(z * 0.4) * 2) + 0.3 * noise(x, z);
  const paint = shade(mix(...GROUNDS[terrain], drift), 0.94 + 0.12 * noise(z, x));
  const tint = scenery && TINTS[scenery];
  return tint ? mix(paint, tint, 0.55) : paint;
}

function bridges(builder: Builder, field: Field<RealmTile>, tile: RealmTile): void {
  for (const { to, river, road } of tile.edges) {
    const beyond = field.tiles[to];
    if (!river || !road || !beyond || to < tile.hex) continue;
    // Towns that face each other paint the bridge that they share.
    bridge(builder, field, [tile.at, beyond.at], tile.site && beyond.site ? '#cf3f2e' : PALETTE.stone);
  }
}

/** All of the land that never changes in a game. */
export function buildDiorama(builder: Builder, field: Field<RealmTile>, fine: boolean): void {
  // Nearest first, so that what is hidden is never painted.
  for (const tile of field.tiles.toReversed()) {
    const { site, scenery, terrain } = tile;
    const ground = groundOf(tile);
    const plot = plotOf(builder, field, tile, ground, fine);
    const landmark = scenery && LANDMARK_OF[scenery];
    if (site) SITES[site.kind](plot, field.tiles.filter((other) => other.site?.kind === site.kind).indexOf(tile));
    else if (landmark) landmark(plot);
    else WILDS[terrain](plot, scenery);
    bridges(builder, field, tile);

    if (terrain !== 'water') landTile(builder, field, tile, ground, fine);
    else if (scenery === 'marsh')
      waterTile(builder, field, tile, ground, mix(ground, PALETTE.shallows, 0.4), mix(PALETTE.moss, PALETTE.sand, 0.3));
    else waterTile(builder, field, tile, ground, PALETTE.shallows, PALETTE.sand);
  }
  rivers(builder, field);
  roads(builder, field);
}
