// biome-ignore-all format: a turned shape's rings read best on one line
import { type Builder, loop, type Point } from '#renderer/table/terrain/builder.ts';
import { mix, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import type { Random } from '#renderer/table/terrain/random.ts';
import { DRESSING } from '../objects.ts';
import { type Spot, TORCH_HEIGHT } from '../torchlight.ts';
import { type Fabric, WALL_HEIGHT, type Works } from '../works.ts';

const [EARTH, CLAY, ROCK, BEDROCK, STEM] = ['#7f7a86', '#8c8270', '#5d4a6b', '#33263a', '#d9cfc0'];
const [BLOOM, SPORE] = ['#7fae35', '#d8ffd0'];
/** A square with its corners worn off, anticlockwise. */
const OUTLINE: Spot[] = [[-0.3, 0.5], [0.3, 0.5], [0.5, 0.3], [0.5, -0.3], [0.3, -0.5], [-0.3, -0.5], [-0.5, -0.3], [-0.5, 0.3]];

const rim = ([x, z]: Spot, size: number, y: number, stray: number, random: Random): Point[] =>
  OUTLINE.map(([east, south]) => [x + east * size + random.between(-stray, stray), y, z + south * size + random.between(-stray, stray)]);

function cap(builder: Builder, paint: Paint, radius: number, tall: number): void {
  builder.lathe(3, STEM, [[radius * 0.3, 0], [0, tall * 1.3]]);
  builder.lathe(6, paint, [[radius, tall], [0, tall + radius * 0.7]]);
}

/** A low hummock, so that squares can still be counted. D50. In bloom, it shines by its own light. */
function floor({ builder, light, random, tile }: Works, [x, z]: Spot): void {
  const blooms = tile.decor === 'bloom';
  const paint = shade(blooms ? BLOOM : mix(EARTH, CLAY, random.between(0, 1)), random.between(0.75, 1));
  const lit = ([px, , pz]: Point, brightness: number) => (blooms ? shade(paint, brightness * 1.15) : light(shade(paint, brightness), px, pz));
  const middle: Point = [x + random.between(-0.15, 0.15), 0, z + random.between(-0.15, 0.15)];
  for (const [a, b] of loop(rim([x, z], 0.96, -0.045, 0.075, random))) builder.face([a, b, middle], [lit(a, 0.72), lit(b, 0.72), lit(middle, 1.1)]);
  if (blooms) builder.at({ x: x + random.pick([-0.38, 0.38]), y: -0.04, z: z + random.between(-0.38, 0.38) }, () => cap(builder, shade(SPORE, 1.3), random.between(0.07, 0.12), random.between(0.08, 0.16)));
}

/** A crag that runs into its neighbours. */
function wall({ builder, light, random }: Works, spot: Spot): void {
  const paint = shade(ROCK, random.between(0.75, 1.15));
  const face = (corners: Point[], brightness: number) => builder.face(corners, corners.map(([x, , z]) => light(shade(paint, brightness), x, z)));
  const shoulder = rim(spot, 0.84, 0, 0.11, random).map(([x, , z]): Point => [x, WALL_HEIGHT + random.between(-0.2, 0.06), z]);
  const upper = loop(shoulder);
  for (const [side, [a, b]] of loop(rim(spot, 1.1, -0.06, 0.03, random)).entries()) {
    const [d, c] = upper[side] ?? [a, b];
    face([a, b, c, d], random.between(0.45, 0.7));
    face([d, c, [spot[0], WALL_HEIGHT + 0.06, spot[1]]], random.between(0.8, 1.1));
  }
}

/** Living rock, lit by great caps. */
export const caverns: Fabric = {
  paints: { mortar: '#33252e', bedrock: BEDROCK, stairs: ROCK, jamb: '#6b4a2e', cap: '#8a6238' },
  lighting: { glow: '#e863d0', glows: { bloom: '#a8f03c', crystals: '#8f7bff', runes: '#5ad1ff', embers: '#ff7a30' }, core: '#ffe6f2', gloom: [0.42, 0.42, 0.62] },
  // Nothing else is green, so that bloom is told at a glance.
  dressing: { moss: { walls: [DRESSING.moss.walls[0]], floor: [DRESSING.moss.walls[0]] } },
  floor,
  wall,
  lamp(builder, glow, random) {
    const radius = random.between(0.4, 0.52);
    builder.at({ turn: random.between(0, 6), lean: 0.08 }, () => {
      builder.lathe(5, mix(STEM, glow, 0.25), [[0.14, 0], [0.07, TORCH_HEIGHT - 0.1]]);
      builder.at({ y: TORCH_HEIGHT - 0.14, scale: radius }, () => {
        builder.lathe(8, shade(glow, 0.5), [[1, 0], [0.78, 0.38, shade(glow, 0.8)], [0, 0.66]]);
        for (const turn of [0, 1.4, 2.5, 3.9, 5.1]) builder.at({ turn }, () => builder.at({ x: random.between(0.35, 0.6), y: 0.47, lean: -0.35 }, () => builder.lathe(5, shade('#fff6e8', 1.8), [[0.13, 0.03]])));
      });
    });
  },
  outcrop(builder, random) {
    if (random.happens(0.3)) cap(builder, shade(random.pick(['#8a3f8f', '#3f6f8f']), 0.9), random.between(0.2, 0.36), random.between(0.3, 0.5));
    else builder.lathe(5, shade(BEDROCK, 1.3), [[random.between(0.2, 0.36), 0], [0.1, 0.4], [0, random.between(0.6, 0.9)]], { by: 0.2, random });
  },
  finish({ builder, tile }) {
    if (tile.decor !== 'runes') return;
    for (let index = 0; index < 14; index++) builder.at({ turn: (index * Math.PI) / 7 }, () => builder.at({ x: 1.52 }, () => cap(builder, shade('#ff5a5a', 1.4), 0.13, 0.14)));
  },
};
