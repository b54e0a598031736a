import type { Color } from 'three';
import { widened } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import { house, roundTower, wall } from '#renderer/table/terrain/buildings.ts';
import type { Field } from '#renderer/table/terrain/field.ts';
import * as nature from '#renderer/table/terrain/nature.ts';
import { mix, PALETTE, shade } from '#renderer/table/terrain/palette.ts';
import { backness, type Plot, plotOf, radians } from '#renderer/table/terrain/plot.ts';
import { noise } from '#renderer/table/terrain/random.ts';
import { landTile, waterTile } from '#renderer/table/terrain/tiles.ts';
import type { Terrain } from '#shared/games/battle/constants.ts';
import { around, centre } from '#shared/hex.ts';
import { type BattleTile, BRIDGE_DECK, HILL } from './ground.ts';

/** Just under the water. */
const VERGE = -0.05;
const WATER: [string, string] = [PALETTE.deep, '#3589b0'];
/** Each terrain's ground drifts between two paints across the field. */
const GROUNDS: Record<Terrain, [string, string]> = {
  open: ['#74a84e', '#a9bd5e'],
  forest: [PALETTE.moss, '#46703f'],
  hill: ['#d3d672', '#dcd27a'],
  building: ['#b9a67c', '#c4b088'],
  river: WATER,
  bridge: WATER,
  ford: ['#7cc4c0', '#95cfc4'],
};

function paintOf({ at, terrain }: BattleTile): Color {
  const [x, z] = centre(at);
  const drift = 0.35 + 0.35 * Math.sin(x * 0.4 + Math.sin(z * 0.5) * 2) + 0.3 * noise(x, z);
  return shade(mix(...GROUNDS[terrain], drift), 0.94 + 0.12 * noise(z, x));
}

/** Three figures fill a hex, so its scenery keeps to the rim, and is low in front. */
const DRESS: Record<Terrain, (plot: Plot) => void> = {
  open(plot) {
    const { random, put, ring, fine, ground } = plot;
    if (random.happens(0.8))
      put(random.between(0, 360), 0.74, { scale: random.between(0.9, 1.35) }, () => {
        if (random.happens(0.3)) nature.bush(plot);
        else if (random.happens(0.2)) nature.boulder(plot);
        else nature.flowers(plot, random.pick([PALETTE.snow, PALETTE.gold, PALETTE.tile]));
      });
    ring(fine ? 9 : 2, (bearing) =>
      put(bearing, random.between(0.3, 0.8), {}, () => nature.tuft(plot, mix(ground, PALETTE.wheat, 0.25), 0.14)),
    );
  },
  forest(plot) {
    const { random, put, ring, fine } = plot;
    ring(fine ? 12 : 9, (bearing) =>
      put(bearing, random.between(0.72, 0.82), { scale: random.between(0.85, 1.1) * (0.7 + 1.05 * backness(bearing)) }, () => {
        if (random.happens(0.55)) nature.pine(plot);
        else
          nature.broadleaf(plot, random.happens(0.15) ? PALETTE.autumn : mix(PALETTE.leaf, PALETTE.pine, random.between(0, 0.6)));
      }),
    );
    for (const bearing of [130, 230]) put(bearing, 0.4, { scale: 1.1 }, () => nature.bush(plot, PALETTE.pine));
  },
  hill(plot) {
    const { builder, random, put, ring, ground, fine } = plot;
    const slope = mix(PALETTE.heath, PALETTE.leaf, 0.5);
    put(0, 0, {}, () =>
      builder.lathe(
        fine ? 14 : 9,
        mix(PALETTE.earth, PALETTE.moss, 0.6),
        [
          [1.04, -0.08],
          [0.9, HILL * 0.35, slope],
          [0.7, HILL * 0.75, mix(slope, ground, 0.6)],
          [0.42, HILL, ground],
          [0, HILL * 1.12],
        ],
        { by: 0.07, random },
      ),
    );
    ring(3, (bearing) => put(bearing, 0.92, { scale: random.between(0.8, 1.2) }, () => nature.boulder(plot)));
    ring(fine ? 6 : 3, (bearing) =>
      put(bearing, 0.62, {}, () => builder.at({ y: HILL * 0.8 }, () => nature.tuft(plot, PALETTE.heath, 0.13))),
    );
  },
  building(plot) {
    const { random, put } = plot;
    const roof = random.pick([PALETTE.tile, PALETTE.slate]);
    put(212, 0.66, { turn: 0.5, scale: 2.1 }, () => house(plot, roof, 0.22));
    put(140, 0.68, { turn: -0.55, scale: 1.7 }, () => house(plot, PALETTE.thatch));
    put(272, 0.7, { turn: 0, scale: 1.3 }, () => roundTower(plot, 0.11, 0.42, PALETTE.stone, roof));
    for (const bearing of [90, 30, 330])
      put(bearing, 0.76, { turn: radians(bearing) }, () => wall(plot, 0.7, 0.1, PALETTE.stone));
  },
  river(plot) {
    plot.ring(2, (bearing) =>
      plot.put(bearing, plot.random.between(0.15, 0.5), { turn: 0, scale: 1.4 }, () => nature.ripple(plot)),
    );
  },
  ford(plot) {
    plot.ring(7, (bearing) =>
      plot.put(bearing, plot.random.between(0.3, 0.7), { scale: [1, 0.45, 1] }, () => nature.boulder(plot, PALETTE.stone)),
    );
  },
  bridge() {},
};

/** It lies along whichever of the hex's three axes has the most dry land at its ends. */
function span({ builder }: Plot, field: Field<BattleTile>, { at }: BattleTile): void {
  const [x, z] = centre(at);
  const banks = around(at).map((beyond) => Number((field.tileAt(centre(beyond))?.level ?? 0) > 0));
  const [axis = 0] = [1, 2, 0].sort((a, b) => (banks[b] ?? 0) + (banks[b + 3] ?? 0) - (banks[a] ?? 0) - (banks[a + 3] ?? 0));
  builder.at({ x, z, turn: radians(-60 * axis) }, () => {
    for (let plank = -4; plank <= 4; plank++)
      builder.box([0.2, 0.07, 1.05], shade('#b58a55', 0.85 + 0.3 * noise(plank, x)), [
        plank * 0.21,
        BRIDGE_DECK - 0.07 - plank ** 2 / 260,
        0,
      ]);
    for (const side of [-0.54, 0.54]) {
      builder.box([1.7, 0.05, 0.06], PALETTE.timber, [0, BRIDGE_DECK + 0.13, side]);
      for (const along of [-0.8, 0, 0.8]) builder.box([0.1, 0.5, 0.1], PALETTE.timber, [along, -0.04, side]);
    }
  });
}

/** Turf fills the notches between the hexes and the frame, with a thicket at each end of the short rows. */
function verge(builder: Builder, field: Field<BattleTile>, fine: boolean): void {
  const { west, east, north, south } = widened(field.bounds, 0.1);
  const strip = (x: number, z: number, width: number, depth: number) =>
    builder.face(
      [
        [x, VERGE, z],
        [x, VERGE, z + depth],
        [x + width, VERGE, z + depth],
        [x + width, VERGE, z],
      ],
      '#4a7440',
    );
  for (const z of [north, south - 0.7]) strip(west, z, east - west, 0.7);
  for (const x of [west, east - 1.1]) strip(x, north + 0.7, 1.1, south - north - 1.4);
  for (const tile of field.tiles) {
    const [column, row] = tile.at;
    if (row % 2 === 0 || (column !== 0 && column !== 10)) continue;
    const plot = plotOf(builder, field, tile, PALETTE.moss, fine);
    const x = column === 0 ? west + 0.45 : east - 0.45;
    for (const along of [-0.42, 0, 0.42])
      builder.at(
        { x: x + plot.random.between(-0.1, 0.1), y: VERGE, z: centre(tile.at)[1] + along, scale: plot.random.between(2.4, 3.3) },
        () => nature.bush(plot, mix(PALETTE.leaf, PALETTE.pine, 0.4)),
      );
  }
}

/** All of the field that stays as it is while the armies fight. */
export function buildField(builder: Builder, field: Field<BattleTile>, fine: boolean): void {
  // Nearest first, so that what is hidden is never painted.
  for (const tile of field.tiles.toReversed()) {
    const paint = paintOf(tile);
    const plot = plotOf(builder, field, tile, paint, fine);
    DRESS[tile.terrain](plot);
    if (tile.terrain === 'bridge') span(plot, field, tile);
    if (tile.level > 0) landTile(builder, field, tile, tile.terrain === 'hill' ? mix(paint, PALETTE.leaf, 0.7) : paint, fine);
    else waterTile(builder, field, tile, paint, PALETTE.shallows, PALETTE.sand);
  }
  verge(builder, field, fine);
}
