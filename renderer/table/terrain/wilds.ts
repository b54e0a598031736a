import { boat, house, windmill } from './buildings.ts';
import * as nature from './nature.ts';
import { mix, PALETTE, shade } from './palette.ts';
import { backness, type Plot, radians } from './plot.ts';

/** `scenery` names a variety, such as `pines` of a forest. One that the terrain does not have is ignored. */
export type Dress = (plot: Plot, scenery?: string) => void;

function farm(plot: Plot, count: number): void {
  const { random, put } = plot;
  const first = random.pick([30, 90, 150, 210, 270, 330]);
  for (let strip = 0; strip < count; strip++) {
    const bearing = first + strip * 60;
    const paint = random.pick([PALETTE.wheat, PALETTE.wheat, PALETTE.autumn, PALETTE.leaf]);
    put(bearing, 0.58, { room: 0.26, turn: radians(bearing), scale: [0.85, 1, 0.95] }, () => nature.crop(plot, paint));
  }
  put(first - 55, 0.66, { room: 0.2, turn: random.between(-0.5, 0.5), scale: 0.85 }, () => {
    if (count > 2 && random.happens(0.4)) windmill(plot, PALETTE.tile);
    else if (random.happens(0.3)) house(plot, PALETTE.thatch);
    else nature.haystack(plot);
  });
}

const plains: Dress = (plot, scenery) => {
  const { random, put, ring, fine, ground } = plot;
  const barren = scenery === 'barrens';
  if (scenery === 'crops') farm(plot, 4);
  else if (!scenery && random.happens(0.27)) farm(plot, random.pick([1, 2]));
  else {
    ring(random.pick([2, 3]), (bearing) =>
      put(bearing, random.between(0.58, 0.76), { room: 0.12, scale: random.between(0.65, 0.95) }, () => {
        if (barren) nature.boulder(plot, PALETTE.plaster);
        else if (random.happens(0.16)) nature.broadleaf(plot, random.pick([PALETTE.leaf, PALETTE.leaf, PALETTE.autumn]));
        else if (random.happens(0.4)) nature.bush(plot);
        else if (random.happens(0.2)) nature.sheep(plot);
        else nature.flowers(plot, random.pick([PALETTE.snow, PALETTE.gold]));
      }),
    );
  }
  if (scenery === 'meadow') {
    ring(fine ? 9 : 4, (bearing) =>
      put(bearing, random.between(0.4, 0.72), { room: 0.12 }, () =>
        nature.flowers(plot, random.pick([PALETTE.tile, PALETTE.snow, '#a98fe0'])),
      ),
    );
  }
  if (fine)
    ring(6, (bearing) =>
      put(bearing, random.between(0.4, 0.8), { room: 0.04 }, () => nature.tuft(plot, shade(ground, 0.8), 0.1)),
    );
};

const forest: Dress = (plot, scenery) => {
  const { random, put, ring, fine } = plot;
  const pines = scenery === 'pines' ? 1 : scenery === 'gloom' ? 0.8 : 0.5;
  const tree = (bearing: number, reach: number, size: number) =>
    put(bearing, reach, { room: 0.09, scale: size * random.between(0.85, 1.15) * (0.95 + 0.45 * backness(bearing)) }, () => {
      if (random.happens(pines)) nature.pine(plot, scenery === 'gloom' ? '#2f6160' : PALETTE.pine);
      else
        nature.broadleaf(plot, random.happens(0.12) ? PALETTE.autumn : mix(PALETTE.leaf, PALETTE.pine, random.between(0, 0.6)));
    });
  ring(fine ? 13 : 9, (bearing) => tree(bearing, random.between(0.66, 0.8), 1));
  for (const bearing of fine ? [115, 160, 205, 250] : [150, 215]) tree(bearing + random.between(-12, 12), 0.53, 0.8);
};

const hills: Dress = (plot, scenery) => {
  const { builder, random, put, ground } = plot;
  const crown = scenery === 'moor' ? '#9c7f98' : random.pick(['#b4b957', '#a3b254', '#c3b95e']);
  const start = random.pick([180, 120]) + random.between(-20, 20);
  for (const bearing of [start, start + 115, start + 240]) {
    const [height, radius] = [random.between(0.17, 0.23) + 0.2 * backness(bearing), random.between(0.42, 0.48)];
    put(bearing, 0.6, { room: 0.2, turn: radians(bearing) }, () => {
      builder.at({ scale: [1.35, 1, 0.82] }, () => nature.mound(plot, height, radius, ground, crown));
      builder.at({ y: height * 0.92, turn: bearing }, () => {
        if (scenery === 'pasture') nature.sheep(plot);
        else if (scenery === 'barrows' && bearing === start) nature.dolmen(plot, 0.16);
        else if (random.happens(0.14)) builder.at({ scale: 0.55 }, () => nature.pine(plot));
      });
    });
  }
  put(start + 60, 0.7, { room: 0.08, scale: 0.7 }, () => nature.boulder(plot));
};

/** Bearing and size. The tallest stand at the back, and a pass is open from front to back. */
const RANGE = [
  [180, 1.3],
  [108, 0.75],
  [254, 0.85],
  [320, 0.36],
] as const;
const PASS = [
  [105, 1],
  [255, 1.1],
] as const;

/** Peaks of a rock, each with that `top` or else with snow if it is high. */
export const peaks =
  (rock?: string, top?: string): Dress =>
  (plot, scenery) => {
    const { random, put } = plot;
    const hand = random.pick([1, -1]);
    for (const [bearing, size] of scenery === 'pass' ? PASS : RANGE) {
      const height = size * random.between(0.8, 1.2);
      put(hand * bearing + random.between(-12, 12), 0.62 + 0.14 * size, { room: 0.2 }, () =>
        nature.peak(plot, height, 0.25 + 0.32 * size, rock, top),
      );
    }
    put(hand * 40, 0.68, { room: 0.1 }, () => nature.boulder(plot, rock));
  };

const water: Dress = (plot, scenery) => {
  const { random, put, ring, builder } = plot;
  if (scenery !== 'marsh') {
    ring(3, (bearing) => put(bearing, random.between(0.25, 0.5), { turn: 0 }, () => nature.ripple(plot)));
    if (random.happens(0.35)) put(random.between(120, 240), 0.5, { turn: 0.4 }, () => boat(plot));
    return;
  }
  ring(4, (bearing) =>
    put(bearing, random.between(0.5, 0.6), { scale: random.between(0.8, 1.2) }, () => {
      builder.lathe(
        6,
        PALETTE.moss,
        [
          [0.2, -0.01],
          [0.13, 0.035],
        ],
        { by: 0.25, random },
      );
      if (random.happens(0.25)) nature.deadTree(plot);
      else nature.tuft(plot, random.pick([PALETTE.grass, PALETTE.heath]), 0.26);
    }),
  );
};

export const WILDS = { plains, forest, hills, mountain: peaks(), water };
