import { APOTHEM, apart, type Spot, toward } from '../terrain/field.ts';

/** A circle within a hex: its middle, east and south of the hex's, and its radius. */
interface Berth {
  spot: Spot;
  radius: number;
}

/** A little inside a hex's edge, so that figures in neighbouring hexes never touch. */
export const HEX_RADIUS = APOTHEM - 0.02;

/** The circle that lies along a bearing from the middle of a hex, against its edge. */
function againstEdge(bearing: number, radius: number): Berth {
  const [east, south] = toward([0, 0], bearing, 1).map(Math.abs) as [number, number];
  const toEdge = Math.max(east, east / 2 + south * APOTHEM);
  return { spot: toward([0, 0], bearing, (HEX_RADIUS - radius) / toEdge), radius };
}

const clear = (berths: Berth[]) =>
  berths.every((one, index) => berths.slice(0, index).every((other) => apart(one.spot, other.spot) >= one.radius + other.radius));

const total = (weights: number[]) => weights.reduce((sum, weight) => sum + weight, 0);

function widest(weights: number[]): Berth[] {
  const bearingOf = (weight: number, index: number) =>
    (-2 * Math.PI * (total(weights.slice(0, index)) + weight / 2)) / total(weights);
  for (let unit = HEX_RADIUS / Math.max(...weights); ; unit *= 0.99) {
    const berths = weights.map((weight, index) => againstEdge(bearingOf(weight, index), weight * unit));
    if (clear(berths)) return berths;
  }
}

const KNOWN = new Map<string, Berth[]>();

/** Shares a hex among figures, each as wide as its weight. They stand in a ring from the south-west, by the north, to the south-east. */
export function berthOf(index: number, weights: number[]): Berth {
  const berths = KNOWN.get(String(weights)) ?? widest(weights);
  KNOWN.set(String(weights), berths);
  return berths[index] ?? { spot: [0, 0], radius: HEX_RADIUS };
}
