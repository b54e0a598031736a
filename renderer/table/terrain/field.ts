import { MathUtils } from 'three';
import { around, type Coordinates, centre } from '#shared/hex.ts';
import { pairs } from './builder.ts';
import { noise } from './random.ts';

export type Spot = readonly [x: number, z: number];
export type Border = readonly [Coordinates, Coordinates];

export interface Bounds {
  west: number;
  east: number;
  north: number;
  south: number;
}

export interface Tile {
  at: Coordinates;
  /** The height of its flat middle. Water lies at 0. */
  level: number;
  /** Where a road crosses it, if that is not its middle. */
  crossing?: Spot;
}

/** The lie of a land of hexes: all that meshes, scenery and picking need to agree on. */
export interface Field<T extends Tile = Tile> {
  tiles: T[];
  bounds: Bounds;
  /** Smooth centre lines. */
  rivers: Spot[][];
  roads: Spot[][];
  tileAt(spot: Spot): T | undefined;
  heightAt(spot: Spot): number;
  toRiver(spot: Spot): number;
  toRoad(spot: Spot): number;
}

/** From a hex's centre to the middle of an edge. */
export const APOTHEM = Math.sqrt(3) / 2;
/** The share of a hex, from its centre outwards, that is level. */
export const FLAT = 0.55;

export const between = ([ax, az]: Spot, [bx, bz]: Spot, share: number): Spot => [ax + (bx - ax) * share, az + (bz - az) * share];
export const apart = ([ax, az]: Spot, [bx, bz]: Spot): number => Math.sqrt((ax - bx) ** 2 + (az - bz) ** 2);

/** Bearings run anticlockwise from the south, as a turn about the vertical does. Corners are at multiples of 60°. */
export const toward = ([x, z]: Spot, bearing: number, reach: number): Spot => [
  x + Math.sin(bearing) * reach,
  z + Math.cos(bearing) * reach,
];
export const bearingOf = ([ax, az]: Spot, [bx, bz]: Spot): number => Math.atan2(bx - ax, bz - az);

export const cornersOf = (middle: Spot, reach = 1): Spot[] =>
  Array.from({ length: 6 }, (_, corner) => toward(middle, (corner * Math.PI) / 3, reach));

/** 0 at the centre of a hex and 1 all along its border. */
function hexReach([ax, az]: Spot, [bx, bz]: Spot): number {
  const [x, z] = [Math.abs(ax - bx), Math.abs(az - bz)];
  return Math.max(x, x / 2 + z * APOTHEM) / APOTHEM;
}

export function coordinatesAt(spot: Spot): Coordinates {
  const inRow = (row: number): Coordinates => [Math.round(spot[0] / (2 * APOTHEM) - (row & 1) / 2), row];
  const north = inRow(Math.floor(spot[1] / 1.5));
  const south = inRow(north[1] + 1);
  return apart(spot, centre(north)) <= apart(spot, centre(south)) ? north : south;
}

/** Cuts each corner of a line, and keeps its ends. */
const rounded = (line: Spot[]): Spot[] => [
  ...line.slice(0, 1),
  ...pairs(line).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]),
  ...line.slice(-1),
];

/** A smooth curve through the middles of a chain of cells. */
export function curveThrough(middles: readonly Spot[]): Spot[] {
  return rounded(rounded([...middles.slice(0, 1), ...pairs(middles).flatMap(([a, b]) => [between(a, b, 0.5), b])]));
}

/** The two corners that neighbouring hexes share. */
export function endsOf([a, b]: Border): [Spot, Spot] {
  const middle = between(centre(a), centre(b), 0.5);
  const along = bearingOf(centre(a), centre(b)) + Math.PI / 2;
  return [toward(middle, along, 0.5), toward(middle, along, -0.5)];
}

function courseOf(borders: readonly Border[]): Spot[] {
  const edges = borders.map(endsOf);
  const touches = (spot: Spot, edge?: Spot[]) => edge?.some((end) => apart(end, spot) < 0.01);
  const course = edges.flatMap(([a, b], index) => {
    const [from, to] = touches(a, edges[index + 1]) || touches(b, edges[index - 1]) ? [b, a] : [a, b];
    const middle = between(from, to, 0.5);
    const bend = toward(middle, bearingOf(from, to) + Math.PI / 2, (noise(...middle) - 0.5) * 0.2);
    return index ? [bend, to] : [from, bend, to];
  });
  return rounded(course);
}

/** Exact within a hex's width of the lines, which is as far as anyone asks. */
function distanceTo(lines: Spot[][]): (spot: Spot) => number {
  const squareOf = ([x, z]: Spot) => Math.floor(z / 2.5) * 1000 + Math.floor(x / 2.5);
  // Each segment is listed in its own square of the land and in the eight around it.
  const near = new Map<number, [Spot, Spot][]>();
  for (const segment of lines.flatMap((line) => pairs(line))) {
    for (const step of [-1001, -1000, -999, -1, 0, 1, 999, 1000, 1001]) {
      const square = squareOf(segment[0]) + step;
      if (!near.get(square)?.push(segment)) near.set(square, [segment]);
    }
  }
  return (spot) => {
    let least = 2;
    for (const [a, b] of near.get(squareOf(spot)) ?? []) {
      const [x, z] = [spot[0] - a[0], spot[1] - a[1]];
      if (x * x + z * z > 6) continue;
      const share = (x * (b[0] - a[0]) + z * (b[1] - a[1])) / apart(a, b) ** 2;
      least = Math.min(least, apart(spot, between(a, b, MathUtils.clamp(share, 0, 1))));
    }
    return least;
  };
}

export function createField<T extends Tile>(
  tiles: T[],
  ways: { rivers: readonly (readonly Border[])[]; roads: readonly (readonly Coordinates[])[] },
): Field<T> {
  const key = ([column, row]: Coordinates) => row * 1000 + column;
  const byPosition = new Map(tiles.map((tile) => [key(tile.at), tile]));
  const xs = tiles.map(({ at }) => centre(at)[0]);
  const zs = tiles.map(({ at }) => centre(at)[1]);
  const rivers = ways.rivers.map(courseOf);
  const roads = ways.roads.map((road) => curveThrough(road.map((at) => byPosition.get(key(at))?.crossing ?? centre(at))));
  return {
    tiles,
    bounds: {
      west: Math.min(...xs) - APOTHEM,
      east: Math.max(...xs) + APOTHEM,
      north: Math.min(...zs) - 1,
      south: Math.max(...zs) + 1,
    },
    rivers,
    roads,
    tileAt: (spot) => byPosition.get(key(coordinatesAt(spot))),
    heightAt(spot) {
      const own = coordinatesAt(spot);
      let [sum, weights] = [0, 0];
      for (const at of [own, ...around(own)]) {
        const tile = byPosition.get(key(at));
        const weight = tile ? MathUtils.clamp(2 - FLAT - hexReach(spot, centre(at)), 0, 1) : 0;
        sum += weight * (tile?.level ?? 0);
        weights += weight;
      }
      return weights ? sum / weights : 0;
    },
    toRiver: distanceTo(rivers),
    toRoad: distanceTo(roads),
  };
}
