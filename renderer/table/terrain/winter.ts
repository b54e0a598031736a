import { type Color, MathUtils } from 'three';
import type { Builder, Point } from './builder.ts';
import { house } from './buildings.ts';
import * as nature from './nature.ts';
import { colourOf, mix, PALETTE, shade } from './palette.ts';
import { backness, type Plot } from './plot.ts';
import { type Dress, peaks } from './wilds.ts';

export const SNOW = '#e9f6ff';
const [FIR, SLATE, CRACK] = ['#1f5a4e', '#596278', '#e6f6fc'];

/** Snow lies on what is level, and dusts what slopes. */
export function snowedOn(builder: Builder, draw: () => void): void {
  const settle = (colour: Color, upness: number) => colour.lerp(colourOf(SNOW), 0.7 * MathUtils.smoothstep(upness, 0.5, 0.9));
  builder.coated(settle, draw);
}

function fir({ builder, random, fine }: Plot, paint = FIR): void {
  const needles = shade(paint, random.between(0.8, 1.4));
  const sides = fine ? 6 : 4;
  if (fine) {
    builder.lathe(sides, needles, [
      [0.21, 0.03],
      [0.15, 0.15, SNOW],
      [0, 0.4],
    ]);
  }
  builder.lathe(sides, needles, [fine ? [0.16, 0.24] : [0.21, 0.02], [0.085, 0.42, SNOW], [0, 0.68]]);
}

function reindeer({ builder }: Plot): void {
  builder.box([0.15, 0.07, 0.06], '#8a6444', [0, 0.05, 0]);
  builder.box([0.04, 0.1, 0.04], '#a07b57', [0.08, 0.09, 0]);
  builder.box([0.015, 0.05, 0.12], PALETTE.bark, [0.07, 0.19, 0]);
  for (const x of [-0.05, 0.05]) builder.box([0.02, 0.06, 0.05], PALETTE.bark, [x, -0.01, 0]);
}

function drift({ builder, random, fine }: Plot): void {
  builder.at({ scale: [1.7, 1, 1] }, () =>
    builder.lathe(
      fine ? 7 : 5,
      '#dbe6f5',
      [
        [0.15, -0.02],
        [0, 0.1],
      ],
      { by: 0.2, random },
    ),
  );
}

/** A row of stakes along x. */
function fence({ builder }: Plot): void {
  builder.box([0.5, 0.02, 0.015], PALETTE.timber, [0, 0.07, 0]);
  for (const x of [-0.22, 0, 0.22]) builder.box([0.025, 0.15, 0.025], PALETTE.timber, [x, -0.03, 0]);
}

const plains: Dress = (plot, scenery) => {
  const { builder, random, put, ring, fine } = plot;
  ring(scenery === 'barrens' ? 4 : random.pick([2, 3]), (bearing) =>
    put(bearing, random.between(0.56, 0.72), { room: 0.14, scale: random.between(0.75, 1.05) }, () => {
      if (scenery === 'crops') (random.happens(0.5) ? fence : nature.haystack)(plot);
      else if (scenery === 'meadow') nature.flowers(plot, random.pick(['#8f7fd8', '#6fb58a']));
      else if (scenery === 'barrens' || random.happens(0.45)) drift(plot);
      else if (random.happens(0.35)) builder.at({ scale: 0.6 }, () => fir(plot));
      else if (random.happens(0.3)) reindeer(plot);
      else if (random.happens(0.15)) snowedOn(builder, () => house(plot, PALETTE.timber));
      else nature.tuft(plot, '#b79a62', 0.16);
    }),
  );
  if (fine) ring(3, (bearing) => put(bearing, random.between(0.4, 0.8), { room: 0.04 }, () => nature.tuft(plot, '#b79a62', 0.1)));
};

const forest: Dress = (plot, scenery) => {
  const { random, put, ring, fine } = plot;
  const tree = (bearing: number, reach: number, size: number) =>
    put(bearing, reach, { room: 0.09, scale: size * random.between(0.85, 1.15) * (0.95 + 0.45 * backness(bearing)) }, () => {
      if (scenery !== 'pines' && random.happens(0.1)) nature.deadTree(plot);
      else fir(plot, scenery === 'gloom' ? '#27425e' : FIR);
    });
  ring(fine ? 13 : 10, (bearing) => tree(bearing, random.between(0.66, 0.8), 1));
  for (const bearing of fine ? [115, 160, 205, 250] : [150, 215]) tree(bearing + random.between(-12, 12), 0.53, 0.8);
};

const hills: Dress = (plot, scenery) => {
  const { builder, random, put, ground } = plot;
  const start = random.pick([180, 120]) + random.between(-20, 20);
  for (const bearing of [start, start + 115, start + 240]) {
    const height = random.between(0.17, 0.23) + 0.2 * backness(bearing);
    put(bearing, 0.6, { room: 0.2, turn: MathUtils.degToRad(bearing) }, () => {
      builder.at({ scale: [1.35, 1, 0.82] }, () => nature.mound(plot, height, 0.45, shade(ground, 0.6), mix(ground, SNOW, 0.85)));
      builder.at({ y: height * 0.92, turn: bearing }, () => {
        if (scenery === 'pasture') reindeer(plot);
        else if (scenery === 'barrows' && bearing === start) nature.dolmen(plot, 0.16);
      });
    });
  }
  put(start + 60, 0.7, { room: 0.08, scale: 0.7 }, () => nature.boulder(plot, SLATE));
};

function crack({ builder, random }: Plot): void {
  const [length, bend] = [random.between(0.25, 0.42), random.between(-0.12, 0.12)];
  const at = (x: number, z: number): Point => [x, 0.008, z];
  builder.face([at(-length, 0), at(0, bend + 0.016), at(0, bend - 0.016)], CRACK);
  builder.face([at(length, 0), at(0, bend - 0.016), at(0, bend + 0.016)], CRACK);
}

/** It sails along x. */
function iceYacht({ builder }: Plot): void {
  builder.box([0.34, 0.035, 0.07], PALETTE.timber, [0, 0.02, 0]);
  builder.box([0.03, 0.02, 0.26], PALETTE.timber, [0.06, 0.01, 0]);
  builder.sheet(
    [
      [-0.15, 0.08, 0.02],
      [0.1, 0.08, -0.02],
      [0.07, 0.44, 0],
    ],
    PALETTE.tile,
  );
}

const water: Dress = (plot, scenery) => {
  const { builder, random, put, ring } = plot;
  ring(3, (bearing) => put(bearing, random.between(0.2, 0.45), {}, () => crack(plot)));
  if (scenery === 'marsh') {
    ring(4, (bearing) =>
      put(bearing, 0.56, {}, () => (random.happens(0.25) ? nature.deadTree(plot) : nature.tuft(plot, '#c2a468', 0.28))),
    );
  } else if (random.happens(0.14)) put(random.between(130, 230), 0.52, { turn: 0.4 }, () => iceYacht(plot));
  else if (random.happens(0.2)) {
    put(random.between(110, 250), 0.5, { turn: 0.3 }, () => {
      builder.lathe(6, '#24506e', [[0.07, 0.01]]);
      builder.at({ x: 0.17 }, () => builder.gable([0.16, 0.17, 0.17], PALETTE.autumn, PALETTE.shadow));
    });
  }
};

export const WINTER = { plains, forest, hills, mountain: peaks(SLATE, SNOW), water };
