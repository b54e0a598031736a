// biome-ignore-all format: a turned shape's rings read best on one line

import type { Builder, Point } from '#renderer/table/terrain/builder.ts';
import { type Paint, shade } from '#renderer/table/terrain/palette.ts';
import type { Random } from '#renderer/table/terrain/random.ts';
import type { CardOf } from '#shared/games/dungeon/cards.ts';
import type { Decor } from '#shared/games/dungeon/constants.ts';

export const [WOOD, IRON, BONE, GOLD] = ['#7a4e2c', '#3b3b42', '#e4d8b8', '#f0b93a'];

/** Draws one thing at the origin. `lit` gives a paint as it looks there. */
type Prop = (builder: Builder, lit: (paint: Paint) => Paint, random: Random) => void;

export function rock(builder: Builder, paint: Paint, radius: number, height: number, random: Random): void {
  builder.lathe(5, paint, [[radius, 0], [radius * 0.75, height * 0.7], [0, height]], { by: 0.25, random });
}

export function disc(builder: Builder, paint: Paint, radius: number, y: number, random?: Random): void {
  builder.at({ y }, () => builder.lathe(9, paint, [[radius, 0]], random && { by: 0.3, random }));
}

export function ring(builder: Builder, paint: Paint, radius: number, width: number, y: number): void {
  builder.lathe(20, paint, [[radius, y], [radius - width, y, paint], [radius - width, y - 0.05]]);
}

function scatter(builder: Builder, random: Random, count: number, reach: number, draw: () => void): void {
  for (let drawn = 0; drawn < count; drawn++)
    builder.at({ x: random.between(-reach, reach), z: random.between(-reach, reach), turn: random.between(0, 6) }, draw);
}

const skull: Prop = (builder, lit) => {
  builder.lathe(6, lit(BONE), [[0.07, 0], [0.12, 0.1], [0.09, 0.19], [0, 0.22]]);
  for (const x of [-0.045, 0.045]) builder.box([0.05, 0.05, 0.03], '#1a1410', [x, 0.08, 0.1]);
};
const bones: Prop = (builder, lit, random) => scatter(builder, random, 3, 0.22, () => builder.box([0.32, 0.035, 0.045], lit(BONE)));
const stones: Prop = (builder, lit, random) => scatter(builder, random, 3, 0.26, () => rock(builder, lit('#8d8780'), random.between(0.07, 0.16), 0.14, random));
const barrel: Prop = (builder, lit) =>
  builder.lathe(8, lit(WOOD), [[0.2, 0], [0.245, 0.12, lit(IRON)], [0.255, 0.16], [0.255, 0.3, lit(IRON)], [0.245, 0.34], [0.2, 0.46, lit('#a47744')]]);
const crate: Prop = (builder, lit) => {
  builder.box([0.46, 0.34, 0.46], lit('#96693a'));
  for (const x of [-0.17, 0.17]) builder.box([0.06, 0.36, 0.48], lit('#5c3a20'), [x, 0, 0]);
};
const mushrooms: Prop = (builder, _, random) =>
  scatter(builder, random, 3, 0.26, () => {
    const tall = random.between(0.1, 0.26);
    builder.lathe(6, '#cfd8c0', [[0.03, 0], [0.03, tall], [0.13, tall, shade('#4fd6b8', 1.3)], [0, tall + 0.1]]);
  });
const candles: Prop = (builder, _, random) =>
  scatter(builder, random, 3, 0.24, () => {
    const tall = random.between(0.1, 0.26);
    builder.lathe(5, BONE, [[0.04, 0], [0.04, tall, shade('#ffd070', 2.5)], [0, tall + 0.11]]);
  });
const coffin: Prop = (builder, lit) => {
  builder.box([0.42, 0.2, 0.78], lit('#a39c92'));
  builder.box([0.06, 0.03, 0.5], lit(GOLD), [0, 0.2, 0]);
  builder.box([0.26, 0.03, 0.06], lit(GOLD), [0, 0.2, -0.1]);
};
const coins: Prop = (builder, _, random) => {
  rock(builder, GOLD, 0.3, 0.2, random);
  scatter(builder, random, 4, 0.36, () => builder.lathe(6, shade(GOLD, 1.3), [[0.06, 0], [0.06, 0.03]]));
};
const cage: Prop = (builder, lit) => {
  for (const x of [-0.3, -0.1, 0.1, 0.3]) for (const z of [-0.3, 0.3]) builder.box([0.04, 0.5, 0.04], lit('#55555e'), [x, 0, z]);
  builder.box([0.7, 0.05, 0.7], lit(IRON), [0, 0.5, 0]);
};
const shards = (paint: string, tall: number): Prop => (builder, _, random) =>
  scatter(builder, random, 4, 0.18, () => {
    const height = random.between(0.5, 1) * tall;
    builder.at({ lean: random.between(0, 0.45) }, () => builder.lathe(5, shade(paint, random.between(0.9, 1.8)), [[0.08, 0], [0.12, height * 0.75], [0, height]]));
  });
const patch = (paint: string, glows = false): Prop => (builder, lit, random) =>
  disc(builder, glows ? shade(paint, 1.8) : lit(paint), random.between(0.22, glows ? 0.26 : 0.46), 0.008, random);
const roots: Prop = (builder, lit, random) =>
  scatter(builder, random, 2, 0.12, () => builder.at({ x: 0.3, lean: 1.5 }, () => builder.lathe(4, lit('#e0cfae'), [[0.06, 0], [0, 0.75]])));
const rails: Prop = (builder, lit) => {
  for (const z of [-0.2, 0.2]) builder.box([0.6, 0.02, 0.1], lit(WOOD), [0, 0, z]);
  for (const x of [-0.18, 0.18]) builder.box([0.04, 0.045, 0.72], lit('#8a8f99'), [x, 0, 0]);
};
const timbers: Prop = (builder, lit) => {
  for (const x of [-0.24, 0.24]) builder.box([0.1, 0.5, 0.1], lit(shade(WOOD, 1.3)), [x, -0.1, 0]);
  builder.box([0.72, 0.1, 0.13], lit(shade(WOOD, 1.5)), [0, 0.4, 0]);
};

/** What stands on a tile's walls, and what lies flat on its floor, where figures must still be seen. */
export const DRESSING: Record<Decor, { walls: [Prop, ...Prop[]]; floor: [Prop, ...Prop[]] }> = {
  bare: { walls: [stones], floor: [patch('#6f6a66')] },
  stairs: { walls: [barrel, stones], floor: [patch('#6f6a66')] },
  bones: { walls: [skull, bones], floor: [bones, skull] },
  rubble: { walls: [stones], floor: [stones] },
  stores: { walls: [barrel, crate], floor: [patch('#b89a52')] },
  moss: { walls: [mushrooms, patch('#5d8440')], floor: [patch('#5d8440')] },
  water: { walls: [mushrooms, stones], floor: [patch('#3f86a8')] },
  runes: { walls: [candles], floor: [candles] },
  crypt: { walls: [coffin, candles], floor: [bones] },
  hoard: { walls: [coins, crate], floor: [coins] },
  cells: { walls: [cage], floor: [patch('#b89a52'), bones] },
  embers: { walls: [shards('#ff5a24', 0.4)], floor: [patch('#ff5a1c', true), stones] },
  bloom: { walls: [patch('#8fc23c')], floor: [patch('#a5d84a')] },
  roots: { walls: [roots], floor: [roots] },
  workings: { walls: [timbers], floor: [rails] },
  crystals: { walls: [shards('#a85cf0', 0.75)], floor: [shards('#a85cf0', 0.22)] },
};

export function flame(builder: Builder, colour: string, y: number): void {
  builder.lathe(6, IRON, [[0.04, y - 0.75], [0.04, y - 0.34], [0.17, y - 0.2], [0.17, y - 0.16]]);
  builder.lathe(5, shade(colour, 2.4), [[0.11, y - 0.17], [0.15, y - 0.04, shade('#ffe9a8', 2.2)], [0, y + 0.28]]);
}

const plinth = (builder: Builder, top: number) => builder.lathe(8, '#7d7872', [[0.42, 0], [0.42, 0.08], [0.3, 0.12], [0.3, top]]);

type Look = NonNullable<CardOf<'fixture'>['prop']>;

export const OBJECTS: Record<Look, Prop> = {
  bell(builder) {
    for (const x of [-0.42, 0.42]) builder.box([0.1, 1.5, 0.14], WOOD, [x, 0, 0]);
    builder.box([1.05, 0.12, 0.18], WOOD, [0, 1.42, 0]);
    builder.lathe(10, '#c98a3a', [[0.38, 0.5, GOLD], [0.33, 0.6], [0.24, 0.85], [0.21, 1.2], [0.1, 1.36], [0, 1.42]]);
  },
  crystal(builder, lit, random) {
    plinth(builder, 0.2);
    builder.lathe(5, shade('#ff6a2c', 1.7), [[0.1, 0.2], [0.27, 1, shade('#ffb050', 1.8)], [0, 1.5]]);
    builder.at({ y: 0.2 }, () => shards('#ff5a24', 0.6)(builder, lit, random));
  },
  crown(builder) {
    plinth(builder, 0.3);
    builder.lathe(8, shade(GOLD, 1.4), [[0.2, 0.3], [0.23, 0.45, '#a8243a'], [0, 0.54]]);
    for (let point = 0; point < 6; point++) builder.at({ turn: point * 1.047 }, () => builder.at({ x: 0.21 }, () => builder.lathe(4, shade(GOLD, 1.5), [[0.06, 0.44], [0, 0.66]])));
  },
  chest(builder) {
    builder.box([0.66, 0.3, 0.44], shade(WOOD, 1.3));
    builder.box([0.7, 0.14, 0.48], shade(WOOD, 1.6), [0, 0.31, 0]);
    for (const x of [-0.22, 0.22]) builder.box([0.07, 0.47, 0.5], GOLD, [x, 0, 0]);
    builder.box([0.1, 0.14, 0.04], shade(GOLD, 1.5), [0, 0.22, 0.24]);
  },
  lever(builder) {
    plinth(builder, 0.25);
    builder.at({ y: 0.2, lean: 0.45 }, () => builder.lathe(6, '#8a8f99', [[0.04, 0], [0.04, 0.62, '#c0392b'], [0.11, 0.68], [0.11, 0.78], [0, 0.84]]));
  },
  shrine(builder) {
    plinth(builder, 0.5);
    builder.lathe(8, '#c9c2b2', [[0.2, 0.5], [0.36, 0.66], [0.3, 0.68, shade('#7fd8ff', 1.8)], [0.1, 0.7], [0, 1.05]]);
  },
  barrel: (builder, lit, random) => builder.at({ scale: 1.3 }, () => barrel(builder, lit, random)),
  brazier: (builder) => builder.at({ scale: 1.4 }, () => flame(builder, '#ff7a30', 0.62)),
  key(builder) {
    plinth(builder, 0.3);
    const parts: [Point, Point][] = [[[0.07, 0.5, 0.07], [0, 0.32, 0]], [[0.26, 0.22, 0.07], [0, 0.78, 0]], [[0.16, 0.06, 0.07], [0.1, 0.36, 0]], [[0.16, 0.06, 0.07], [0.1, 0.48, 0]]];
    for (const [size, at] of parts) builder.box(size, shade(GOLD, 1.5), at);
  },
};

/** Marks a whole tile: spikes at its corners for a trap, and smouldering cracks for a hazard. */
export function marker(builder: Builder, trap: boolean, random: Random): void {
  for (const x of [-1, 0, 1]) for (const z of [-1, 0, 1]) {
    if (x === 0 || z === 0) continue;
    builder.at({ x, z }, () => {
      disc(builder, trap ? '#8a1f18' : shade('#e8741c', 1.4), 0.27, 0.02, trap ? undefined : random);
      if (trap) scatter(builder, random, 4, 0.13, () => builder.lathe(4, '#d5d8de', [[0.05, 0], [0, 0.36]]));
      else rock(builder, '#2a2220', 0.16, 0.16, random);
    });
  }
}
