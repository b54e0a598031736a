import { around, type Coordinates, centre, distance } from '#shared/hex.ts';
import type { Hex, Terrain } from '../constants.ts';
import type { Chance } from './chance.ts';

/** Thrown where a sketch has no room for something, so that another is begun. */
export class NoRoom extends Error {}

export function room<Found>(found: Found | undefined): Found {
  if (found === undefined) throw new NoRoom();
  return found;
}

const distancesBySize = new Map<string, number[][]>();

/** A full rectangle of hexes, on which one land after another is drawn. */
export class Sketch {
  readonly hexes: Hex[];
  readonly terrain: Terrain[];
  readonly neighbours: Hex[][];
  /** From each hex to each. */
  private readonly distances: number[][];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly chance: Chance,
  ) {
    this.hexes = Array.from({ length: width * height }, (_, hex) => hex);
    this.terrain = this.hexes.map(() => 'plains');
    const coordinates = this.hexes.map((hex) => this.at(hex));
    this.neighbours = coordinates.map((at) => around(at).flatMap((each) => this.hexAt(each) ?? []));
    const size = `${width} ${height}`;
    this.distances = distancesBySize.get(size) ?? coordinates.map((from) => coordinates.map((to) => distance(from, to)));
    distancesBySize.set(size, this.distances);
  }

  at(hex: Hex): [number, number] {
    return [hex % this.width, Math.floor(hex / this.width)];
  }

  hexAt([column, row]: Coordinates): Hex | undefined {
    return column >= 0 && column < this.width && row >= 0 && row < this.height ? row * this.width + column : undefined;
  }

  /** In hexes' widths, east and south. */
  spot(hex: Hex): [x: number, z: number] {
    const [x, z] = centre(this.at(hex));
    return [x / Math.sqrt(3), z / Math.sqrt(3)];
  }

  beside(hex: Hex): Hex[] {
    return this.neighbours[hex] ?? [];
  }

  apart(a: Hex, b: Hex): number {
    return this.distances[a]?.[b] ?? 0;
  }

  /** How far the nearest of some others is, up to `most`. */
  toNearest(hex: Hex, others: Hex[], most = 99): number {
    let least = most;
    for (const other of others) least = Math.min(least, this.apart(hex, other));
    return least;
  }

  isWater = (hex: Hex): boolean => this.terrain[hex] === 'water';
  isOnRim = (hex: Hex): boolean => this.beside(hex).length < 6;
  isOnShore = (hex: Hex): boolean => this.beside(hex).some(this.isWater);

  all(terrain: Terrain): Hex[] {
    return this.hexes.filter((hex) => this.terrain[hex] === terrain);
  }

  /** Up to `size` hexes in one piece, from those that it `may` take, the cheapest first. */
  grow(from: Hex, size: number, may: (hex: Hex) => boolean, costOf: (hex: Hex) => number = () => 0): Hex[] {
    const [grown, seen] = [[] as Hex[], new Set([from])];
    const open = [{ hex: from, cost: 0 }];
    for (let next = open.pop(); next && grown.push(next.hex) < size; next = open.pop()) {
      for (const hex of this.beside(next.hex)) {
        if (seen.has(hex) || !may(hex)) continue;
        seen.add(hex);
        const cost = costOf(hex);
        open.splice(open.findLastIndex((each) => each.cost >= cost) + 1, 0, { hex, cost });
      }
    }
    return grown;
  }

  /** For each hex, the first hex of its piece of land or of water. */
  masses(): Hex[] {
    const first: Hex[] = Array(this.hexes.length);
    for (const hex of this.hexes) {
      if (first[hex] !== undefined) continue;
      first[hex] = hex;
      const open = [hex];
      for (const each of open) {
        for (const other of this.beside(each)) {
          if (first[other] !== undefined || this.isWater(other) !== this.isWater(hex)) continue;
          first[other] = hex;
          open.push(other);
        }
      }
    }
    return first;
  }
}
