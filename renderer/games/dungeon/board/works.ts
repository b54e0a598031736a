import { type Builder, loop, type Point } from '#renderer/table/terrain/builder.ts';
import { type Paint, shade } from '#renderer/table/terrain/palette.ts';
import type { Random } from '#renderer/table/terrain/random.ts';
import type { Tile } from '#shared/games/dungeon/adventures.ts';
import type { Laid } from '#shared/games/dungeon/squares.ts';
import type { DRESSING } from './objects.ts';
import type { Light, Lighting, Spot } from './torchlight.ts';

/** The top of a wall, on which its dressing stands. */
export const WALL_HEIGHT = 0.56;

/** One tile, as it is being built about its own middle. */
export interface Works {
  builder: Builder;
  light: Light;
  random: Random;
  laid: Laid;
  tile: Tile;
}

/** What a region is made of. */
export interface Fabric {
  /** The bed of a tile, the rock round the dungeon, the sides of stairs, and a doorway's jambs and their caps. */
  paints: Record<'mortar' | 'bedrock' | 'stairs' | 'jamb' | 'cap', Paint>;
  lighting: Lighting;
  /** Where a decor is dressed otherwise than usual. */
  dressing?: Partial<typeof DRESSING>;
  /** A floor square, whose top is at 0 or just under. */
  floor(works: Works, spot: Spot): void;
  wall(works: Works, spot: Spot): void;
  /** Drawn at the origin, with its light at `TORCH_HEIGHT`. */
  lamp(builder: Builder, glow: string, random: Random): void;
  /** What stands here and there on the bedrock, drawn at the origin. */
  outcrop(builder: Builder, random: Random): void;
  /** Whatever belongs to the whole tile, drawn after its squares. */
  finish?(works: Works): void;
}

/** A block with a bevelled top, lit at each corner. */
export function block({ builder, light }: Works, [x, z]: Spot, [width, depth]: Spot, [bottom, top]: Spot, paint: Paint): void {
  const plan = (inset: number, y: number) =>
    [
      [-1, 1],
      [1, 1],
      [1, -1],
      [-1, -1],
    ].map(([east = 0, south = 0]): Point => [x + east * (width / 2 - inset), y, z + south * (depth / 2 - inset)]);
  const face = (corners: Point[], brightness: number) =>
    builder.face(
      corners,
      corners.map(([px, , pz]) => light(shade(paint, brightness), px, pz)),
    );
  const upper = loop(plan(0.055, top));
  for (const [side, [a, b]] of loop(plan(0.015, bottom)).entries()) face([a, b, ...(upper[side] ?? []).toReversed()], 0.55);
  face(plan(0.055, top), 1);
}
