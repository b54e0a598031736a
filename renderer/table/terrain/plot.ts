import { centre } from '#shared/hex.ts';
import type { Builder, Placing } from './builder.ts';
import { type Field, type Spot, type Tile, toward } from './field.ts';
import { type Paint, shade } from './palette.ts';
import { type Random, seededRandom } from './random.ts';

/** One hex that is being given scenery. Bearings are in degrees, anticlockwise from the south: 180 is the back, as the table is first seen. */
export interface Plot {
  builder: Builder;
  random: Random;
  ground: Paint;
  /** Whether triangles can be spent on small things. Otherwise shadows are painted on, since none is cast. */
  fine: boolean;
  /** Stands something on the ground, unless a road or a river comes within its `room`. */
  put(bearing: number, reach: number, options: Pick<Placing, 'turn' | 'scale'> & { room?: number }, draw: () => void): void;
  onRoad(bearing: number, reach: number): boolean;
  /** Calls `each` with `count` bearings, evenly spread from a random start. */
  ring(count: number, each: (bearing: number) => void): void;
}

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
/** 1 at the back of a hex and 0 at its front, where anything tall would hide a figure. */
export const backness = (bearing: number): number => (1 - Math.cos(radians(bearing))) / 2;

/** With a `size`, all that is put on it is that many times as large, and as far from its middle. */
export function plotOf(builder: Builder, field: Field, { at }: Tile, ground: Paint, fine: boolean, size = 1): Plot {
  const random = seededRandom(at[0] * 31 + at[1] * 977 + 5);
  const middle: Spot = centre(at);
  return {
    builder,
    random,
    ground,
    fine,
    put(bearing, reach, { room, turn = random.between(0, 6.3), scale = 1 }, draw) {
      const spot = toward(middle, radians(bearing), reach * size);
      if (room !== undefined && (field.toRiver(spot) < room * size + 0.2 || field.toRoad(spot) < room * size + 0.1)) return;
      const sized = typeof scale === 'number' ? scale * size : ([scale[0] * size, scale[1] * size, scale[2] * size] as const);
      builder.at({ x: spot[0], y: field.heightAt(spot), z: spot[1], turn, scale: sized }, draw);
    },
    onRoad: (bearing, reach) => field.toRoad(toward(middle, radians(bearing), reach * size)) < 0.1 * size,
    ring(count, each) {
      const start = random.between(0, 360);
      for (let step = 0; step < count; step++) each(start + ((step + random.between(-0.25, 0.25)) * 360) / count);
    },
  };
}

/** A patch of shade around the foot of something, where the lamp casts none. */
export function footShade({ builder, ground, fine }: Plot, radius: number): void {
  if (!fine) builder.lathe(5, shade(ground, 0.55), [[radius, 0.018]]);
}
