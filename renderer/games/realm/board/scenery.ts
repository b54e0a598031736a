import type { Color } from 'three';
import { ashes } from '#renderer/table/terrain/ashes.ts';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import { mix, PALETTE, shade } from '#renderer/table/terrain/palette.ts';
import { type Plot, plotOf } from '#renderer/table/terrain/plot.ts';
import { noise } from '#renderer/table/terrain/random.ts';
import { ferry } from '#renderer/table/terrain/seaside.ts';
import { LANDMARKS } from '#renderer/table/terrain/sites.ts';
import { landTile, waterTile } from '#renderer/table/terrain/tiles.ts';
import { bridge, rivers, roads } from '#renderer/table/terrain/ways.ts';
import type { Scenery } from '#shared/games/realm/board.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { centre } from '#shared/hex.ts';
import { LOOKS, type Look } from './climates.ts';
import type { RealmField, RealmTile } from './ground.ts';
import { laneOf } from './lanes.ts';

/** Each takes the place of its hex's usual scenery. */
const LANDMARK_OF: Partial<Record<Scenery, (plot: Plot) => void>> = LANDMARKS;

function groundOf({ at, terrain, scenery }: RealmTile, { grounds, tints }: Look): Color {
  const [x, z] = centre(at);
  const drift = 0.35 + 0.35 * Math.sin(x * 0.33 + Math.sin(z * 0.4) * 2) + 0.3 * noise(x, z);
  const paint = shade(mix(...grounds[terrain], drift), 0.94 + 0.12 * noise(z, x));
  const tint = scenery && tints[scenery];
  return tint ? mix(paint, tint, 0.55) : paint;
}

const weathered = (builder: Builder, { weather }: Look, draw: () => void) => (weather ? weather(builder, draw) : draw());

function bridges(builder: Builder, field: RealmField, tile: RealmTile): void {
  for (const { to, river, road } of tile.edges) {
    const beyond = field.tiles[to];
    if (!river || !road || !beyond || to < tile.hex) continue;
    // Towns that face each other paint the bridge that they share.
    bridge(builder, field, [tile.at, beyond.at], tile.site && beyond.site ? '#cf3f2e' : PALETTE.stone);
  }
}

function ferries(builder: Builder, { tiles }: RealmField, tile: RealmTile): void {
  for (const { to, fare } of tile.ferries.filter((each) => each.to > tile.hex)) {
    const way = laneOf(tiles, tile.hex, to).map((hex) => centre(tiles[hex]?.at ?? tile.at));
    if (way.length > 2) ferry(builder, way, fare > 1 ? PALETTE.gold : PALETTE.tile);
  }
}

/** All of the land that never changes in a game. */
export function buildDiorama(builder: Builder, field: RealmField, fine: boolean): void {
  const look = LOOKS[field.climate];
  // Nearest first, so that what is hidden is never painted.
  for (const tile of field.tiles.toReversed()) {
    const { site, scenery, terrain } = tile;
    const ground = groundOf(tile, look);
    const plot = plotOf(builder, field, tile, ground, fine);
    const landmark = scenery && LANDMARK_OF[scenery];
    if (site) ferries(builder, field, tile);
    else if (landmark) weathered(builder, look, () => landmark(plot));
    else look.wilds[terrain](plot, scenery);
    bridges(builder, field, tile);

    if (terrain !== 'water') landTile(builder, field, tile, ground, fine, look.beach);
    else if (scenery === 'marsh')
      waterTile(
        builder,
        field,
        tile,
        ground,
        mix(ground, look.shallows, 0.4),
        look.marshBank ?? mix(PALETTE.moss, PALETTE.sand, 0.3),
      );
    else waterTile(builder, field, tile, ground, look.shallows, look.beach);
  }
  rivers(builder, field, look.river);
  roads(builder, field, look.road);
}

/** R53: the sites, which may burn. */
export function buildSites(builder: Builder, field: RealmField, fine: boolean, burnt: readonly Hex[]): void {
  const look = LOOKS[field.climate];
  for (const tile of field.tiles.toReversed()) {
    const { site, hex } = tile;
    if (!site) continue;
    const plot = plotOf(builder, field, tile, groundOf(tile, look), fine);
    const rank = field.tiles.filter((other) => other.site?.kind === site.kind).indexOf(tile);
    if (burnt.includes(hex)) ashes(plot, site.kind === 'city' || site.kind === 'stronghold');
    else weathered(builder, look, () => look.sites[site.kind](plot, rank));
  }
}
