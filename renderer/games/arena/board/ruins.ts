import type { Builder } from '#renderer/table/terrain/builder.ts';
import type { Bounds } from '#renderer/table/terrain/field.ts';
import { mix, shade } from '#renderer/table/terrain/palette.ts';
import { type Random, seededRandom } from '#renderer/table/terrain/random.ts';
import { BED } from '#renderer/table/terrain/tiles.ts';
import { coordinatesOf, DIRECTIONS, type Hex, OFF } from '#shared/games/arena/field.ts';
import { centre } from '#shared/hex.ts';
import type { Floor } from './floor.ts';

export const [MOONSTONE, NIGHT] = ['#a9b4d2', '#161c30'];
const [WALL, LEAF, WATER, WITCHFIRE] = ['#7683a8', '#3f7f6c', '#16264a', '#9ff0ff'];

export function rubble(builder: Builder, random: Random): void {
  for (const size of [0.3, 0.17]) {
    builder.at(
      { x: random.between(-0.3, 0.3), z: random.between(-0.3, 0.3), turn: random.between(0, 3), lean: random.between(-0.3, 0.3) },
      () => builder.box([size * 1.5, size, size], shade(WALL, random.between(0.8, 1.3)), [0, -0.03, 0]),
    );
  }
}

export function ivy(builder: Builder, random: Random): void {
  for (let leaf = 0; leaf < 3; leaf++) {
    builder.at({ x: random.between(-0.3, 0.3), z: random.between(-0.3, 0.3), turn: leaf }, () =>
      builder.lathe(4, mix(LEAF, '#7fc0a0', random.between(0, 0.5)), [
        [random.between(0.18, 0.3), 0],
        [0, random.between(0.18, 0.4)],
      ]),
    );
  }
}

function lilies(builder: Builder, random: Random): void {
  for (const [index, radius] of [0.26, 0.17, 0.12].entries()) {
    builder.at({ x: random.between(-0.4, 0.4), z: random.between(-0.4, 0.4) }, () => {
      builder.lathe(6, mix(LEAF, WATER, random.between(0.1, 0.5)), [[radius, 0.02 + 0.01 * index]]);
      if (index === 0 && random.happens(0.4))
        builder.lathe(5, '#e6e2ff', [
          [0.03, 0.03],
          [0.12, 0.14],
        ]);
    });
  }
}

function column(builder: Builder, random: Random, radius: number, height: number): void {
  builder.box([radius * 2.6, 0.2, radius * 2.6], shade(WALL, 0.9));
  builder.lathe(8, MOONSTONE, [
    [radius * 1.2, 0.2],
    [radius, 0.34],
    [radius * 0.94, height * 0.7, WALL],
  ]);
  builder.at({ y: height * 0.7 - 0.01 }, () =>
    builder.lathe(
      6,
      shade(MOONSTONE, 0.85),
      [
        [radius * 0.88, 0],
        [radius * 0.72, height * 0.3, WALL],
      ],
      { by: 0.25, random },
    ),
  );
}

export function brokenPillar(builder: Builder, random: Random): void {
  builder.at({ turn: random.between(0, 1.5) }, () => column(builder, random, 0.42, random.between(1.1, 1.5)));
  builder.at({ x: 0.55, z: 0.35 }, () => rubble(builder, random));
  builder.at({ x: -0.5, z: 0.4 }, () => ivy(builder, random));
}

/** A hooded mourner on a plinth. */
export function statue(builder: Builder, random: Random): void {
  builder.box([1.15, 0.18, 1.15], shade(WALL, 0.85));
  builder.box([0.88, 0.3, 0.88], WALL, [0, 0.18, 0]);
  builder.at({ y: 0.48, turn: random.between(-0.6, 0.6) }, () => {
    builder.lathe(7, MOONSTONE, [
      [0.36, 0],
      [0.24, 0.5],
      [0.31, 0.72],
      [0.13, 0.82],
      [0.19, 0.96],
      [0, 1.2],
    ]);
    builder.box([0.15, 0.16, 0.06], NIGHT, [0, 0.85, 0.16]);
    builder.box([0.07, 0.7, 0.05], shade(MOONSTONE, 1.25), [0, 0, 0.36]);
    builder.box([0.3, 0.06, 0.06], shade(MOONSTONE, 1.25), [0, 0.52, 0.36]);
  });
  builder.at({ x: 0.5, z: 0.5 }, () => ivy(builder, random));
}

function brazier(builder: Builder): void {
  builder.lathe(6, shade(WALL, 0.7), [
    [0.26, 0],
    [0.1, 0.25],
    [0.1, 0.7],
    [0.32, 0.92, NIGHT],
  ]);
  builder.lathe(5, '#3fa8f0', [
    [0.16, 0.92],
    [0.22, 1.08, WITCHFIRE],
    [0, 1.55],
  ]);
}

/** One bay of the far wall, along x: a pier and a pointed arch, or what is left of them. */
function bay(builder: Builder, random: Random, width: number): void {
  const tone = () => shade(WALL, random.between(0.8, 1.15));
  const standing = random.happens(0.62);
  builder.box([width, random.between(0.4, 0.75), 0.4], tone());
  for (const side of [-1, 1]) {
    const height = standing ? 1.45 : random.between(0.7, 1.5);
    builder.box([0.3, height, 0.52], tone(), [side * (width / 2 - 0.15), 0, 0]);
    if (!standing) continue;
    builder.at({ x: side * (width / 2 - 0.15), y: height - 0.08, lean: side * 0.42 }, () => {
      builder.box([0.28, 0.5, 0.48], tone());
      builder.at({ y: 0.44, lean: side * 0.62 }, () => builder.box([0.26, width / 2 - 0.28, 0.44], shade(MOONSTONE, 0.9)));
    });
  }
  builder.at({ x: random.between(-0.5, 0.5), y: 0.1, z: 0.25 }, () => ivy(builder, random));
}

function farWall(builder: Builder, { west, east, north }: Bounds): void {
  const bays = Math.round((east - west) / 1.9);
  const width = (east - west) / bays;
  for (let index = 0; index < bays; index++) {
    builder.at({ x: west + (index + 0.5) * width, y: BED, z: north + 0.3 }, () => bay(builder, seededRandom(index + 3), width));
  }
}

/** The hexes round the field, and then those beyond, each with how far out it is. */
function surroundings({ field }: Floor): Map<Hex, number> {
  const rings = new Map<Hex, number>();
  let edge = field.hexes;
  for (let out = 1; out <= 4; out++) {
    const beyond = edge.flatMap((hex) => DIRECTIONS.map((step) => hex + step));
    edge = [...new Set(beyond)].filter((hex) => field.ground[hex] === OFF && !rings.has(hex));
    for (const hex of edge) rings.set(hex, out);
  }
  return rings;
}

/** The flooded hall in which the boards stand. Nothing tall is put to the south, where it would hide a fighter. */
export function ruins(builder: Builder, floor: Floor, fine: boolean): void {
  const { west, east, north, south } = floor.bounds;
  const y = BED + 0.03;
  builder.face(
    [
      [west - 0.1, y, south + 0.1],
      [east + 0.1, y, south + 0.1],
      [east + 0.1, y, north - 0.1],
      [west - 0.1, y, north - 0.1],
    ],
    [WATER, shade(WATER, 0.6), WATER, mix(WATER, '#4f7fc8', 0.2)],
  );
  farWall(builder, floor.bounds);
  if (floor.coming) return;
  for (const [hex, out] of surroundings(floor)) {
    const [middle, z] = centre(coordinatesOf(hex));
    if (middle < west - 0.3 || middle > east + 0.3 || z < north + 1 || z > south - 0.4) continue;
    const x = Math.min(east - 0.45, Math.max(west + 0.45, middle));
    const random = seededRandom(hex / 3);
    const hides = DIRECTIONS.slice(4).every((step) => floor.field.ground[hex + step] !== OFF);
    builder.at({ x, y, z, turn: random.between(0, 1.5) }, () => {
      if (out === 1 && !hides && random.happens(0.25)) brazier(builder);
      else if (!hides && random.happens(0.42 / out ** 1.5)) column(builder, random, 0.3, random.between(0.9, 1.9));
      else if (random.happens(0.55 / out ** 2)) builder.at({ scale: 1.5 }, () => rubble(builder, random));
      else if (random.happens(0.4)) lilies(builder, random);
      if (out === 1 && random.happens(fine ? 0.9 : 0.6)) builder.at({ x: 0.3, z: 0.3 }, () => ivy(builder, random));
    });
  }
}
