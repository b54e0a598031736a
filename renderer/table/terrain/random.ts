import { MathUtils } from 'three';

const { lerp, smoothstep } = MathUtils;

/** Seeded variation for scenery: the same seed always decorates a hex the same way. */
export interface Random {
  between(least: number, most: number): number;
  happens(probability: number): boolean;
  pick<Item>(items: readonly [Item, ...Item[]]): Item;
}

/** A number in [0, 1) that depends on the place alone, so that neighbouring tiles agree on it. */
export function noise(x: number, z: number): number {
  const wave = Math.sin(Math.round(x * 50) * 12.9898 + Math.round(z * 50) * 78.233 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

export function seededRandom(seed: number): Random {
  let drawn = 0;
  const next = () => noise(seed, drawn++);
  return {
    between: (least, most) => least + (most - least) * next(),
    happens: (probability) => next() < probability,
    pick: (items) => items[Math.floor(next() * items.length)] ?? items[0],
  };
}

/** As `noise`, but it changes gently over about one unit. */
export function smoothNoise(x: number, z: number): number {
  const [west, north] = [Math.floor(x), Math.floor(z)];
  const along = (row: number) => lerp(noise(west, row), noise(west + 1, row), smoothstep(x - west, 0, 1));
  return lerp(along(north), along(north + 1), smoothstep(z - north, 0, 1));
}
