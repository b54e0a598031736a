import { Color } from 'three';
import type { Paint } from '#renderer/table/terrain/palette.ts';
import type { Tile } from '#shared/games/dungeon/adventures.ts';
import type { Decor } from '#shared/games/dungeon/constants.ts';
import { type Laid, squaresIn } from '#shared/games/dungeon/squares.ts';

/** From a tile's middle. */
export type Spot = readonly [x: number, z: number];

export const spotOf = (place: number): Spot => [(place & 3) - 1.5, ((place >> 2) & 3) - 1.5];

export const TORCH_HEIGHT = 1.2;

export interface Lighting {
  /** The colour of a lamp, and the decors on which it is another. */
  glow: string;
  glows: Partial<Record<Decor, string>>;
  /** The paler colour that its light is mixed with. */
  core: string;
  /** How much red, green and blue is left where no lamp reaches. */
  gloom: readonly [number, number, number];
}

export const glowOf = ({ glow, glows }: Lighting, { decor }: Pick<Tile, 'decor'>): string => glows[decor] ?? glow;

export const seedOf = (id: string): number => [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7);

/** A tile's torches stand on corners that are wall or, where it has none, on posts at its very corners. */
export function torchesOf({ id, walls }: Laid): Spot[] {
  const corners = squaresIn(0, walls & 0x9009).map(spotOf);
  const posts: Spot[] = [
    [-1.88, -1.88],
    [1.88, 1.88],
  ];
  if (corners.length === 0) return posts;
  const first = seedOf(id) % corners.length;
  return (corners.length > 2 ? [first, (first + 3) % corners.length] : [first]).flatMap((index) =>
    corners.slice(index, index + 1),
  );
}

export type Light = (paint: Paint, x: number, z: number) => Color;

/** Torchlight is painted into the stone, so that it costs nothing to draw. */
export function lightOf({ core, gloom }: Lighting, torches: readonly Spot[], colour: string): Light {
  const glow = new Color(colour).lerp(new Color(core), 0.45);
  const unlit = new Color(...gloom);
  return (paint, x, z) => {
    const strength = torches.reduce((sum, [tx, tz]) => sum + 1.7 / (1 + ((x - tx) ** 2 + (z - tz) ** 2) / 2.2), 0);
    return glow.clone().multiplyScalar(strength).add(unlit).multiply(new Color(paint));
  };
}
