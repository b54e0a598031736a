import { type Builder, loop, type Point } from '#renderer/table/terrain/builder.ts';
import type { Bounds } from '#renderer/table/terrain/field.ts';
import { mix, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import { seededRandom } from '#renderer/table/terrain/random.ts';
import { BED } from '#renderer/table/terrain/tiles.ts';
import type { Tile } from '#shared/games/dungeon/adventures.ts';
import { edgeMask, gateMask, type Laid, maskOf, SIDES, squaresIn } from '#shared/games/dungeon/squares.ts';
import { BONE, DRESSING, disc, GOLD, IRON, ring, WOOD } from './objects.ts';
import { glowOf, lightOf, seedOf, spotOf, torchesOf } from './torchlight.ts';
import { foam, waterSquare } from './water.ts';
import { type Fabric, WALL_HEIGHT } from './works.ts';

const QUARTER = Math.PI / 2;

// These three are drawn on the north side, and turned to where they belong.

function stairs(builder: Builder, { paints }: Fabric): void {
  for (const x of [-0.93, 0.93]) builder.box([0.14, 0.72, 1], paints.stairs, [x, -0.06, -1.5]);
  for (let step = 0; step < 4; step++)
    builder.box([1.72, 0.18 + step * 0.13, 0.21], mix('#6f6a5c', '#d9c48e', (step / 3) ** 2), [0, -0.06, -1.125 - step * 0.25]);
}

function doorway(builder: Builder, { paints }: Fabric, lit: (paint: Paint) => Paint, door: Laid['door']): void {
  for (const x of [-1.08, 1.08]) {
    builder.box([0.3, 1.15, 0.4], lit(paints.jamb), [x, 0, -1.5]);
    builder.box([0.42, 0.12, 0.5], lit(paints.cap), [x, 1.15, -1.5]);
  }
  if (door === 'none') return;
  for (let plank = 0; plank < 8; plank++) {
    const x = (plank - 3.5) * 0.235;
    builder.box([0.22, 1.25 - x * x * 0.3, 0.14], lit(shade(WOOD, plank % 2 ? 1.5 : 1.15)), [x, 0, -1.5]);
  }
  for (const y of [0.2, 0.75]) builder.box([1.86, 0.1, 0.19], lit(IRON), [0, y, -1.5]);
  if (door === 'locked') builder.box([0.36, 0.34, 0.3], shade(GOLD, 1.3), [0, 0.36, -1.5]);
}

function triangle(builder: Builder, black: boolean): void {
  const draw = (size: number, y: number, paint: Paint) =>
    builder.face(
      [
        [-size, y, -1.72 - size * 0.6],
        [0, y, -1.72 + size * 1.1],
        [size, y, -1.72 - size * 0.6],
      ],
      paint,
    );
  draw(0.29, 0.012, black ? shade(BONE, 0.55) : '#141110');
  draw(0.21, 0.018, black ? '#0b0909' : '#fff8e6');
}

/** One tile, about its own middle. */
export function buildTile(builder: Builder, laid: Laid, tile: Tile, fabric: Fabric): void {
  const { decor, role, rows, black } = tile;
  const torches = torchesOf(laid);
  const glow = glowOf(fabric.lighting, tile);
  const light = lightOf(fabric.lighting, torches, glow);
  const dressing = fabric.dressing?.[decor] ?? DRESSING[decor];
  const random = seededRandom(seedOf(laid.id));
  const works = { builder, light, random, laid, tile };
  const onSide = (side: number, draw: () => void) => builder.at({ turn: -side * QUARTER }, draw);
  const stairSide = decor === 'stairs' ? SIDES.find((side) => laid.walls & gateMask(side)) : undefined;
  const spawn = maskOf(rows, 'o', laid.turn);

  builder.box([4, -0.06 - BED, 4], fabric.paints.mortar, [0, BED, 0]);
  for (const place of squaresIn(0, stairSide === undefined ? 0xffff : ~gateMask(stairSide))) {
    const [x, z] = spotOf(place);
    const walled = laid.walls & (1 << place);
    const dress = (y: number, on: keyof typeof dressing, aside: number) =>
      builder.at(
        { x: x + random.between(-aside, aside), y, z: z + random.between(-aside, aside), turn: random.between(-0.6, 0.6) },
        () => random.pick(dressing[on])(builder, (paint) => light(paint, x, z), random),
      );
    if (walled) fabric.wall(works, [x, z]);
    else if (!laid.flooded) fabric.floor(works, [x, z]);
    if (laid.flooded) (walled ? foam : waterSquare)(works, [x, z]);
    if (torches.some((torch) => torch[0] === x && torch[1] === z)) continue;
    if (spawn & (1 << place))
      builder.at({ x, z }, () =>
        [0.36, 0.2].map((radius, layer) =>
          disc(builder, light(shade('#4a403c', 1 - layer * 0.6), x, z), radius, 0.008 + layer * 0.006, random),
        ),
      );
    else if ((walled || !laid.flooded) && random.happens(walled ? 0.55 : role === 'plain' || role === 'start' ? 0.22 : 0.4))
      dress(walled ? WALL_HEIGHT : 0, walled ? 'walls' : 'floor', walled ? 0.08 : 0.18);
  }
  fabric.finish?.(works);
  for (const [x, z] of torches) builder.at({ x, z }, () => fabric.lamp(builder, glow, random));
  if (stairSide !== undefined) onSide(stairSide, () => stairs(builder, fabric));
  if (decor === 'runes') for (const radius of [1.7, 1.35]) ring(builder, shade(glow, 1.6), radius, 0.07, 0.02);
  for (const side of SIDES)
    if (laid.doorway & edgeMask(side)) onSide(side, () => doorway(builder, fabric, (paint) => light(paint, 0, 0), laid.door));
  if (role !== 'start') onSide(laid.turn + 2, () => triangle(builder, black));
}

/** The bedrock that the dungeon is cut from: low, dark, and the same wherever the dungeon grows. */
export function buildBedrock(
  builder: Builder,
  { west, east, north, south }: Bounds,
  tiles: readonly Pick<Laid, 'x' | 'y'>[],
  fabric: Fabric,
): void {
  const height = (x: number, z: number) => BED + 0.02 + seededRandom(x * 3.1 + z * 57.7).between(0, -BED * 0.6);
  for (let x = west; x < east; x += 2) {
    for (let z = north; z < south; z += 2) {
      if (tiles.some((tile) => tile.x === x >> 2 && tile.y === z >> 2)) continue;
      const random = seededRandom(x * 7.3 + z * 31.9);
      const middle: Point = [x + random.between(0.6, 1.4), BED + random.between(0.02, 0.2), z + random.between(0.6, 1.4)];
      const corners = [
        [x, z + 2],
        [x + 2, z + 2],
        [x + 2, z],
        [x, z],
      ].map(([cx = 0, cz = 0]): Point => [cx, height(cx, cz), cz]);
      for (const [a, b] of loop(corners)) builder.face([a, b, middle], shade(fabric.paints.bedrock, random.between(0.5, 0.95)));
      if (random.happens(0.45))
        builder.at({ x: middle[0], y: middle[1] - 0.15, z: middle[2] }, () => fabric.outcrop(builder, random));
    }
  }
}
