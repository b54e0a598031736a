// biome-ignore-all format: a turned shape's rings read best on one line

import type { Builder } from '#renderer/table/terrain/builder.ts';
import { mix, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import type { Random } from '#renderer/table/terrain/random.ts';
import { DRESSING, disc } from '../objects.ts';
import { type Spot, TORCH_HEIGHT } from '../torchlight.ts';
import { block, type Fabric, WALL_HEIGHT, type Works } from '../works.ts';

const [SLAB, SALT, SLIME, WALL, WEED, VERDIGRIS, MARBLE] = ['#9c9d92', '#c4bfae', '#1f3a2c', '#3d5250', '#4c8a3c', '#2f6b60', '#c9d0c8'];
const TIDE_LINE = 0.24;
const QUARTER = Math.PI / 2;

type Prop = (typeof DRESSING)['bare']['walls'][0];

/** Salt-bleached slabs, some of them graves. */
function slab(works: Works, [x, z]: Spot): void {
  const { builder, light, random } = works;
  const paint = shade(mix(SLAB, SALT, random.between(0, 1)), random.between(0.72, 0.95));
  block(works, [x, z], [1, 1], [-0.06, 0], paint);
  if (!random.happens(0.3)) return;
  for (const [row, half] of [0.14, 0.27, 0.22].entries()) {
    const north = z - 0.22 + row * 0.18;
    builder.face([[x - half, 0.004, north + 0.06], [x + half, 0.004, north + 0.06], [x + half, 0.004, north], [x - half, 0.004, north]], light(shade(paint, 0.6), x, z));
  }
}

/** Black with slime up to the tide line, with a burial niche in each face and weed hanging from the top. */
function wall(works: Works, [x, z]: Spot): void {
  const { builder, light, random } = works;
  block(works, [x, z], [1.02, 1.02], [-0.06, TIDE_LINE], shade(SLIME, random.between(0.9, 1.4)));
  builder.box([0.92, WALL_HEIGHT - TIDE_LINE, 0.92], light(shade(WALL, random.between(0.65, 1)), x, z), [x, TIDE_LINE, z]);
  for (let side = 0; side < 4; side++)
    builder.at({ x, z, turn: side * QUARTER }, () => {
      builder.face([[-0.2, 0.26, 0.465], [0.2, 0.26, 0.465], [0.2, 0.42, 0.465], [0, 0.52, 0.465], [-0.2, 0.42, 0.465]], '#0a1214');
      if (!random.happens(0.55)) return;
      const [at, weed] = [random.pick([-0.3, 0.3]), light(shade(WEED, random.between(0.6, 1.1)), x, z)];
      const top = WALL_HEIGHT + 0.004;
      builder.face([[at - 0.15, top, 0.47], [at + 0.15, top, 0.47], [at * 0.6, top, random.between(0, 0.25)]], weed);
      builder.face([[at + 0.15, top, 0.47], [at - 0.15, top, 0.47], [at, random.between(0.02, 0.2), 0.54]], weed);
    });
}

const headstone = (builder: Builder, paint: Paint, height: number) => {
  builder.box([0.36, height, 0.1], paint);
  builder.gable([0.36, 0.09, 0.1], paint, paint, height);
};

const tomb: Prop = (builder, lit) => {
  builder.box([0.74, 0.14, 0.4], lit(shade(MARBLE, 0.5)));
  builder.gable([0.8, 0.15, 0.48], lit(shade(MARBLE, 0.7)), lit(shade(MARBLE, 0.5)), 0.14);
};
const urn: Prop = (builder, lit) => builder.lathe(6, lit(VERDIGRIS), [[0.1, 0], [0.2, 0.22, lit('#4fa08c')], [0.09, 0.36], [0.14, 0.42, '#0a1214']]);
const stele: Prop = (builder, lit, random) => builder.at({ lean: random.between(-0.2, 0.2) }, () => headstone(builder, lit(MARBLE), 0.36));
const wrack: Prop = (builder, lit, random) => disc(builder, lit('#55643a'), random.between(0.12, 0.24), 0.008, random);
const shells: Prop = (builder, lit, random) => {
  for (const x of [-0.16, 0.04, 0.2])
    builder.at({ x, z: random.between(-0.2, 0.2) }, () => builder.lathe(5, lit('#f2dcd0'), [[random.between(0.06, 0.11), 0], [0, 0.09]]));
};

function reeds(builder: Builder, random: Random, paint: string): void {
  for (let blade = 0; blade < 5; blade++)
    builder.at({ turn: blade * 1.3, lean: random.between(0.05, 0.4) }, () =>
      builder.sheet([[0, 0, -0.05], [0, 0, 0.05], [0, random.between(0.4, 0.75), 0]], shade(paint, random.between(0.6, 1.1))),
    );
}

/** Drowned tombs under cold lamps. */
export const crypts: Fabric = {
  paints: { mortar: '#0c1715', bedrock: '#16282c', stairs: WALL, jamb: WALL, cap: MARBLE },
  lighting: { glow: '#7fe8d8', glows: { runes: '#b9a4ff', hoard: '#d8f0a0' }, core: '#eefcff', gloom: [0.4, 0.47, 0.52] },
  dressing: {
    bare: { walls: [urn, stele], floor: [shells] },
    stairs: { walls: [urn], floor: [wrack] },
    crypt: { walls: [tomb, tomb, stele], floor: DRESSING.crypt.floor },
    moss: { walls: [(builder, _, random) => reeds(builder, random, WEED), stele], floor: [wrack] },
    water: { walls: [shells, urn], floor: [shells, wrack] },
  },
  floor: slab,
  wall,
  lamp(builder, glow) {
    const y = TORCH_HEIGHT;
    builder.lathe(4, VERDIGRIS, [[0.13, 0], [0.045, 0.14], [0.045, y - 0.28], [0.14, y - 0.2]]);
    builder.lathe(6, shade(glow, 2.2), [[0.1, y - 0.2], [0.17, y + 0.1]]);
    builder.lathe(6, VERDIGRIS, [[0.22, y + 0.1], [0.05, y + 0.24], [0, y + 0.38]]);
  },
  outcrop(builder, random) {
    if (random.happens(0.5)) reeds(builder, random, '#2f5a3c');
    else builder.at({ turn: random.between(-0.5, 0.5), lean: random.between(-0.3, 0.3) }, () => headstone(builder, '#3a4c4e', random.between(0.4, 0.6)));
  },
};
