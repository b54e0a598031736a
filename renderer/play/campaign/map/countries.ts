// What covers each land: the height, the paints and the scenery of its hexes.
import * as nature from '#renderer/table/terrain/nature.ts';
import { mix, PALETTE, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import { backness, type Plot } from '#renderer/table/terrain/plot.ts';
import { WILDS } from '#renderer/table/terrain/wilds.ts';
import type { Land } from '#shared/campaign/graph.ts';
import { cactus, crystals, mushroom, palm, spike } from './props.ts';

export interface Cover {
  /** Water lies at 0. */
  level: number;
  /** The ground drifts between the two. */
  paints: [string, string];
  /** Of water: its shallows and its beach. */
  shore?: [Paint, Paint];
  /** A road goes round it, or clears it. */
  blocks?: boolean;
  dress(plot: Plot): void;
}

interface Country {
  /** Around a site, and wherever a road has cleared the way. */
  floor: Cover;
  water: Cover;
  /** Each with the height, from 0 to 1, below which it is found. */
  covers: [below: number, cover: Cover][];
  /** A river may run through it. */
  rainy?: boolean;
  /** The paint of its stone. */
  rock: string;
  /** One thing that grows or lies there, to stand about a site. */
  growth(plot: Plot): void;
}

type Draw = (plot: Plot) => void;

const [ASH, EMBER, SANDSTONE, CAVE, ICE] = ['#4d4548', '#ff7a2e', '#c9814f', '#5b5470', '#b9cfe6'];

/** So many things about a hex, each of one of the kinds. */
const scatter =
  (count: number, size: number, ...kinds: [Draw, ...Draw[]]): Draw =>
  (plot) =>
    plot.ring(count, (bearing) =>
      plot.put(bearing, plot.random.between(0.3, 0.75), { room: 0.2, scale: size * plot.random.between(0.75, 1.2) }, () =>
        plot.random.pick(kinds)(plot),
      ),
    );

const crags =
  (size: number, rock: Paint, top?: Paint): Draw =>
  (plot) => {
    const { put, ring, random } = plot;
    put(random.between(120, 240), 0.2, {}, () => nature.peak(plot, size * random.between(0.9, 1.5), 0.66, rock, top));
    ring(2, (bearing) =>
      put(bearing, 0.55, {}, () => nature.peak(plot, size * (0.4 + 0.4 * backness(bearing)), 0.38, rock, top)),
    );
  };

const dunes =
  (crown: Paint): Draw =>
  (plot) =>
    plot.ring(2, (bearing) =>
      plot.put(bearing, 0.38, { turn: 0.5, scale: [1.5, 1, 0.8] }, () =>
        nature.mound(plot, plot.random.between(0.18, 0.3), 0.42, plot.ground, crown),
      ),
    );

/** A broad hill, with things that stand on it and at its foot. */
const knolls =
  (crown: Paint, ...kinds: [Draw, ...Draw[]]): Draw =>
  (plot) => {
    const { builder, random, put } = plot;
    const [bearing, height] = [random.between(0, 360), random.between(0.25, 0.55)];
    put(bearing, 0.12, { scale: [random.between(1, 1.25), 1, 1] }, () => nature.mound(plot, height, 0.68, plot.ground, crown));
    if (random.happens(0.55)) put(bearing, 0.12, {}, () => builder.at({ y: height * 0.92 }, () => random.pick(kinds)(plot)));
    put(bearing + 180, 0.75, {}, () => random.pick(kinds)(plot));
  };

/** Realm's forest, with a tree in the middle, where no figure stands here. */
const thicket =
  (variety?: string): Draw =>
  (plot) => {
    WILDS.forest(plot, variety);
    for (const bearing of plot.fine ? [60, 300] : [0])
      plot.put(bearing, 0.22, { room: 0.2, scale: 1.35 }, () =>
        variety || bearing > 60 ? nature.pine(plot) : nature.broadleaf(plot),
      );
  };

const stone = (paint: Paint) => (plot: Plot) => nature.boulder(plot, paint);
const reeds = (paint: Paint) => (plot: Plot) => nature.tuft(plot, paint, 0.22);
const stalagmite = (plot: Plot) => spike(plot, CAVE);
const snowyPine = (plot: Plot) => nature.pine(plot, plot.random.pick(['#4f8578', '#8fb8b0', '#d5e6e6']));
const willow = (plot: Plot) => nature.broadleaf(plot, '#55733f');
const gems = (plot: Plot) => crystals(plot, plot.random.pick(['#6fe3ee', '#b98cf5']));
const toadstool = (plot: Plot) => mushroom(plot, plot.random.pick(['#4fd1b0', '#e0719c', '#f0a84e']));
const cinder = (plot: Plot) => crystals(plot, EMBER);

const open = (level: number, paints: Cover['paints'], dress: Draw): Cover => ({ level, paints, dress });
const rough = (level: number, paints: Cover['paints'], dress: Draw): Cover => ({ level, paints, dress, blocks: true });
const wet = (paints: Cover['paints'], shore: Cover['shore'], dress: Draw): Cover => ({ ...rough(0, paints, dress), shore });

const GREEN: Cover['paints'] = ['#86b256', '#b0bd60'];
const lake = wet(
  [PALETTE.deep, '#3589b0'],
  [PALETTE.shallows, PALETTE.sand],
  scatter(2, 1, (plot) => nature.ripple(plot)),
);
const sea = { ...lake, dress: (plot: Plot) => (plot.random.happens(0.3) ? WILDS.water(plot) : lake.dress(plot)) };
const meadow = open(0.14, GREEN, (plot) => WILDS.plains(plot, plot.random.pick([undefined, undefined, undefined, 'meadow'])));
const farms = rough(0.14, GREEN, (plot) => WILDS.plains(plot, 'crops'));
const woods = open(0.18, [PALETTE.moss, '#4c7843'], thicket());
const pines = open(0.22, ['#4c7843', '#3f6a48'], thicket('pines'));
const downs = rough(0.32, ['#9db055', '#b5ad58'], knolls('#c4c766', nature.sheep, nature.pine, nature.broadleaf));
const moor = rough(0.38, ['#9c9a5e', '#978c68'], knolls('#a08a92', stone(PALETTE.scree), stone(PALETTE.stone), nature.pine));
const peaks = rough(0.46, [PALETTE.scree, '#9b9290'], crags(1.15, PALETTE.rock));
const glade = open(0.18, ['#6a9a4a', '#7ba44e'], scatter(4, 1, nature.bush, nature.broadleaf, nature.pine));
const heath = open(0.24, ['#93ab55', '#b0b05c'], scatter(3, 1, nature.bush, stone(PALETTE.scree), nature.sheep));
const scree = open(0.3, ['#94937f', '#a19a8c'], scatter(4, 1.3, stone(PALETTE.scree), stone(PALETTE.rock), nature.pine));
const fen = open(0.1, ['#66794a', '#7a8450'], scatter(4, 1.1, reeds(PALETTE.heath), reeds(PALETTE.grass), nature.deadTree));
const bog = wet(['#35665f', '#3f7468'], ['#5c9480', '#6d7a4c'], (plot) => WILDS.water(plot, 'marsh'));
const carr = open(0.12, ['#4a6644', '#3f6450'], scatter(6, 1.25, willow, willow, nature.deadTree));
const strand = open(0.11, ['#d9c98e', '#b9c273'], scatter(3, 1, reeds('#8fa552'), reeds('#8fa552'), stone(PALETTE.stone)));
const snow = open(0.24, ['#dde6f0', '#cbd9ea'], scatter(2, 1, stone('#8f9bb0'), snowyPine));
const ice = wet(['#7fb6d6', '#93c6de'], ['#d3ecf3', '#dde6f0'], scatter(2, 1.2, stone('#e6eef6')));
const sand = open(0.14, ['#e3c581', '#d9b26c'], scatter(2, 1, cactus, stone(SANDSTONE), reeds('#a89a4e')));
const oasis = wet(
  ['#2f9aa6', '#3aa8ab'],
  ['#7fd6c4', '#9db85c'],
  scatter(2, 1, (plot) => nature.ripple(plot)),
);
const ash = open(0.18, ['#6b5f5a', '#7a675a'], scatter(3, 1.1, nature.deadTree, stone(ASH), stone(ASH)));
const lava = wet(['#ffab38', '#ff8a2a'], ['#d8401e', '#3a3034'], scatter(2, 1.2, stone('#3a3034')));
const flags = open(0.16, ['#625b72', '#6f6676'], scatter(3, 0.8, stone(CAVE), stalagmite, stone(CAVE), toadstool));
const pool = wet(['#1c5068', '#1f6274'], ['#43c2c4', '#4a4560'], scatter(1, 1, stalagmite));

export const COUNTRIES: Record<Land, Country> = {
  plains: {
    floor: meadow,
    water: lake,
    covers: [
      [0.22, lake],
      [0.44, meadow],
      [0.5, farms],
      [0.6, meadow],
      [0.74, woods],
      [1, downs],
    ],
    rainy: true,
    rock: PALETTE.rock,
    growth: (plot) => plot.random.pick([nature.bush, nature.broadleaf])(plot),
  },
  forest: {
    floor: glade,
    water: lake,
    covers: [
      [0.18, lake],
      [0.28, glade],
      [0.6, woods],
      [0.82, pines],
      [1, downs],
    ],
    rainy: true,
    rock: '#83887f',
    growth: (plot) => plot.random.pick([nature.pine, nature.broadleaf])(plot),
  },
  hills: {
    floor: heath,
    water: lake,
    covers: [
      [0.2, lake],
      [0.34, woods],
      [0.44, heath],
      [0.58, downs],
      [0.63, pines],
      [0.74, moor],
      [1, peaks],
    ],
    rainy: true,
    rock: '#9a9088',
    growth: (plot) => plot.random.pick([nature.bush, nature.pine, nature.boulder])(plot),
  },
  mountains: {
    floor: scree,
    water: lake,
    covers: [
      [0.3, pines],
      [0.36, scree],
      [1, peaks],
    ],
    rainy: true,
    rock: PALETTE.rock,
    growth: (plot) => plot.random.pick([nature.pine, nature.boulder])(plot),
  },
  marsh: {
    floor: fen,
    water: bog,
    covers: [
      [0.48, bog],
      [0.6, fen],
      [1, carr],
    ],
    rainy: true,
    rock: '#737c72',
    growth: (plot) => plot.random.pick([nature.deadTree, reeds(PALETTE.heath), willow])(plot),
  },
  coast: {
    floor: strand,
    water: sea,
    covers: [
      [0.36, sea],
      [0.55, strand],
      [0.72, meadow],
      [1, woods],
    ],
    rainy: true,
    rock: '#a9a396',
    growth: (plot) => plot.random.pick([reeds('#8fa552'), stone(PALETTE.stone)])(plot),
  },
  snow: {
    floor: snow,
    water: ice,
    covers: [
      [0.25, ice],
      [0.38, rough(0.26, snow.paints, dunes('#f4f6fa'))],
      [0.6, open(0.26, ['#c6d6e2', '#b7cbd8'], scatter(7, 1.25, snowyPine))],
      [1, rough(0.44, [ICE, '#cbd9ea'], crags(1.15, '#8e9ab5', PALETTE.snow))],
    ],
    rock: '#8e9ab5',
    growth: snowyPine,
  },
  sand: {
    floor: sand,
    water: oasis,
    covers: [
      [0.17, oasis],
      [0.27, open(0.12, ['#c3bd6c', '#d0bd72'], scatter(3, 1.2, palm))],
      [0.42, sand],
      [0.68, rough(0.2, sand.paints, dunes('#f3dca0'))],
      [1, rough(0.36, ['#cf9a5e', '#c48a58'], crags(0.75, SANDSTONE, '#e3b078'))],
    ],
    rock: SANDSTONE,
    growth: (plot) => plot.random.pick([palm, cactus])(plot),
  },
  waste: {
    floor: ash,
    water: lava,
    covers: [
      [0.27, lava],
      [0.36, open(0.16, ['#54484a', '#63493f'], scatter(3, 0.8, cinder, stone(ASH)))],
      [0.58, open(0.2, ash.paints, scatter(4, 1.4, nature.deadTree, nature.deadTree, stone(ASH)))],
      [1, rough(0.38, ['#54484a', '#5f5250'], crags(0.95, ASH, mix(ASH, EMBER, 0.12)))],
    ],
    rock: '#5f5558',
    growth: (plot) => plot.random.pick([nature.deadTree, stone(ASH)])(plot),
  },
  cavern: {
    floor: flags,
    water: pool,
    covers: [
      [0.26, pool],
      [0.38, open(0.14, ['#456068', '#4c5a6c'], scatter(4, 1.3, toadstool))],
      [0.5, open(0.18, ['#4f4868', '#594f74'], scatter(4, 1.2, gems, stalagmite, stone(CAVE)))],
      [0.6, rough(0.26, ['#47415a', '#4f4860'], scatter(6, 1.6, stalagmite))],
      [1, rough(0.5, ['#38334a', '#423b52'], crags(1, shade(CAVE, 0.7), shade(CAVE, 1.3)))],
    ],
    rock: CAVE,
    growth: (plot) => plot.random.pick([stalagmite, gems, toadstool])(plot),
  },
};
