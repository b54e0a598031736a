import { Color } from 'three';
import type { Paint } from '#renderer/table/terrain/palette.ts';
import type { Tile } from '#shared/games/dungeon/adventures.ts';
import type { Decor } from '#shared/games/dungeon/constants.ts';
import { type Laid, squaresIn } from '#shared/games/dungeon/squares.ts';

/** From a tile's middle. */
export type Spot = readonly [x: number, z: number];

export const spotOf = (place: number): Spot => [(place & 3) - 1.5, ((place >> 2) & 3) - 1.5];

export const TORCH_HEIGHT = 1.2;

const FIRE = '#ff9a3c';
const GLOWS: Partial<Record<Decor, string>> = { crystals: '#c06bff', runes: '#5ad1ff', embers: '#ff5a24', crypt: '#9fe8b0' };
export const glowOf = ({ decor }: Pick<Tile, 'decor'>): string => GLOWS[decor] ?? FIRE;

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

const GLOOM = new Color(0.4, 0.5, 0.6);

export type Light = (paint: Paint, x: number, z: number) => Color;

/** Torchlight is painted into the stone, so that it costs nothing to draw. */
export function lightOf(torches: readonly Spot[], colour: string): Light {
  const glow = new Color(colour).lerp(new Color('#ffe08a'), 0.45);
  return (paint, x, z) => {
    const strength = torches.reduce((sum, [tx, tz]) => sum + 1.7 / (1 + ((x - tx) ** 2 + (z - tz) ** 2) / 2.2), 0);
    return glow.clone().multiplyScalar(strength).add(GLOOM).multiply(new Color(paint));
  };
}
