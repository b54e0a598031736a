import { type Builder, type Point, pairs } from './builder.ts';
import { opening } from './buildings.ts';
import { bearingOf, between, curveThrough, type Spot } from './field.ts';
import * as nature from './nature.ts';
import { PALETTE, type Paint, shade } from './palette.ts';
import { backness, type Plot } from './plot.ts';
import { ribbon } from './ways.ts';
import { type Dress, peaks, WILDS } from './wilds.ts';

const BASALT = '#6b6470';

/** It sails along x, under a striped sail. */
function ferryboat(builder: Builder, stripe: Paint): void {
  builder.at({ scale: [2.4, 1, 1] }, () =>
    builder.lathe(6, PALETTE.bark, [
      [0.09, -0.01],
      [0.13, 0.09, stripe],
      [0.14, 0.12, PALETTE.thatch],
    ]),
  );
  builder.box([0.025, 0.58, 0.025], PALETTE.timber, [0, 0.1, -0.03]);
  for (const cloth of [0, 1, 2, 3]) {
    const [west, east] = [cloth * 0.1 - 0.2, cloth * 0.1 - 0.1];
    const corners: Point[] = [
      [west, 0.2, 0.06],
      [east, 0.2, 0.06],
      [east * 0.85, 0.6, 0],
      [west * 0.85, 0.6, 0],
    ];
    builder.sheet(corners, cloth % 2 ? PALETTE.snow : stripe);
  }
}

/** Runs out along z from a hex's edge. */
function pier(builder: Builder): void {
  builder.box([0.17, 0.035, 0.62], '#a9794a', [0, 0.085, 0.16]);
  for (const x of [-0.09, 0.09]) builder.box([0.04, 0.2, 0.04], PALETTE.bark, [x, -0.01, 0.44]);
}

/** A dashed lane between two piers, with its boat. `way` is the middles of the hexes, from harbour to harbour. */
export function ferry(builder: Builder, way: Spot[], stripe: Paint): void {
  const [out, back] = [pairs(way)[0], pairs(way.toReversed())[0]];
  if (!out || !back) return;
  for (const [harbour, offing] of [out, back]) {
    const [x, z] = between(harbour, offing, 0.5);
    builder.at({ x, z, turn: bearingOf(harbour, offing) }, () => pier(builder));
  }
  const lane = pairs(curveThrough([between(...out, 0.8), ...way.slice(1, -1), between(...back, 0.8)]));
  for (const dash of lane.filter((_, index) => index % 4 === 1 || index % 4 === 2)) {
    ribbon(
      builder,
      dash,
      [
        [-0.04, PALETTE.plaster],
        [0.04, PALETTE.plaster],
      ],
      () => 0.012,
    );
  }
  // On the edge between two hexes, where it hides no figure.
  const [from, to] = pairs(way)[(way.length - 1) >> 1] ?? out;
  const [x, z] = between(from, to, 0.5);
  builder.at({ x, z, turn: (from[0] < to[0] ? 1 : -1) * (from[1] < to[1] ? -0.5 : 0.5) }, () => ferryboat(builder, stripe));
}

export function lighthouse(plot: Plot): void {
  plot.builder.lathe(6, PALETTE.snow, [
    [0.2, -0.1],
    [0.175, 0.22, PALETTE.tile],
    [0.155, 0.44],
    [0.135, 0.66, PALETTE.tile],
    [0.12, 0.86, PALETTE.shadow],
    [0.17, 0.88, PALETTE.shadow],
    [0.1, 0.9, PALETTE.lamplight],
    [0.1, 1.04, PALETTE.tile],
    [0.15, 1.04, PALETTE.tile],
    [0, 1.2],
  ]);
  opening(plot, 0, 0, 0.175, [0.08, 0.15], PALETTE.timber);
}

function whale({ builder }: Plot): void {
  const hide = '#33465e';
  builder.at({ scale: [2, 1, 1] }, () =>
    builder.lathe(6, hide, [
      [0.13, 0],
      [0.08, 0.08],
      [0, 0.11],
    ]),
  );
  builder.sheet(
    [
      [-0.34, 0, 0],
      [-0.3, 0.2, 0.02],
      [-0.5, 0.17, -0.02],
    ],
    hide,
  );
  builder.at({ x: 0.1 }, () =>
    builder.lathe(4, PALETTE.foam, [
      [0, 0.1],
      [0.06, 0.28],
    ]),
  );
}

/** Every tree leans away from the same wind. */
const forest: Dress = (plot, scenery) => {
  const { builder, random, put, ring, fine } = plot;
  const tree = (bearing: number, reach: number, size: number) =>
    put(bearing, reach, { room: 0.09, turn: 0, scale: size * random.between(0.85, 1.1) * (0.95 + 0.4 * backness(bearing)) }, () =>
      builder.at({ lean: -0.2 }, () =>
        builder.at({ turn: bearing }, () => {
          if (scenery || random.happens(0.3)) nature.pine(plot, scenery === 'gloom' ? '#2f6160' : '#2b7a5a');
          else nature.broadleaf(plot, random.happens(0.12) ? PALETTE.wheat : '#4fa25a');
        }),
      ),
    );
  ring(fine ? 13 : 9, (bearing) => tree(bearing, random.between(0.64, 0.76), 1));
  for (const bearing of fine ? [115, 160, 205, 250] : [150, 215]) tree(bearing + random.between(-12, 12), 0.53, 0.8);
};

const water: Dress = (plot, scenery) => {
  const { random, put, ring } = plot;
  if (scenery) return WILDS.water(plot, scenery);
  ring(3, (bearing) => put(bearing, random.between(0.25, 0.55), { turn: 0 }, () => nature.ripple(plot)));
  if (random.happens(0.04)) put(180, 0.5, { turn: 0.3 }, () => whale(plot));
  else if (random.happens(0.1)) {
    const bearing = random.between(100, 260);
    put(bearing, 0.62, {}, () => nature.peak(plot, random.between(0.3, 0.5), 0.15, BASALT, PALETTE.snow));
    put(bearing + 25, 0.6, {}, () => nature.boulder(plot, shade(BASALT, 0.9)));
  }
};

export const SEASIDE = { ...WILDS, forest, mountain: peaks(BASALT, '#a9a3a6'), water };
