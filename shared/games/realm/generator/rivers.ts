import { around } from '#shared/hex.ts';
import type { Hex } from '../constants.ts';
import type { Sketch } from './sketch.ts';

/** The two hexes that each stretch parts, from source to mouth. */
export type River = [Hex, Hex][];

const SHORTEST = 3;
const SOURCES = 8;

/** Runs down toward a mouth until it meets any water. It is empty if it is stopped by the rim, or by itself or another river. */
function flow(sketch: Sketch, [source, side]: [Hex, number], lowness: (hex: Hex) => number, banks: Set<Hex>): River {
  const toward = (hex: Hex, way: number) => sketch.hexAt(around(sketch.at(hex))[(way + 6) % 6] ?? [-1, -1]);
  const river: River = [];
  const corners = new Set<string>();
  for (let [left, way] = [source, side]; ; ) {
    const [right, ahead] = [toward(left, way), toward(left, way + 1)];
    if (right === undefined || ahead === undefined || sketch.isWater(right) || banks.has(ahead)) return [];
    if (corners.size === corners.add(String([left, right, ahead].sort())).size) return [];
    river.push([left, right]);
    if (sketch.isWater(ahead)) return river;
    const beyond = (hex: Hex, other: Hex | undefined) => (other === undefined ? 999 : lowness(hex) + lowness(other));
    if (beyond(left, toward(left, way + 2)) < beyond(right, toward(ahead, way))) way = (way + 1) % 6;
    else [left, way] = [ahead, (way + 5) % 6];
  }
}

/** Rivers from the hills to the water, each about as long as one of `lengths`. */
export function layRivers(sketch: Sketch, lengths: number[]): River[] {
  const { chance, terrain } = sketch;
  const shores = sketch.all('water');
  const springs = sketch.hexes.filter(
    (hex) => (terrain[hex] === 'mountain' || terrain[hex] === 'hills') && !sketch.isOnShore(hex),
  );
  const banks = new Set<Hex>();
  return lengths.flatMap((length) => {
    const noise = chance.noise(2);
    const tries = chance
      .some(
        springs.filter((hex) => !banks.has(hex)),
        SOURCES,
      )
      .map((source) => {
        const mouth = chance.best(chance.some(shores, 8), (hex) => -Math.abs(sketch.apart(hex, source) - length / 2)) ?? source;
        const lowness = (hex: Hex) =>
          sketch.apart(hex, mouth) + 2.2 * noise(...sketch.spot(hex)) + (terrain[hex] === 'mountain' ? 0.8 : 0);
        const sides = [0, 1, 2, 3, 4, 5].map((side) => sketch.hexAt(around(sketch.at(source))[(side + 1) % 6] ?? [-1, -1]));
        const side = chance.best([0, 1, 2, 3, 4, 5], (each) => -lowness(sides[each] ?? source)) ?? 0;
        return flow(sketch, [source, side], lowness, banks);
      });
    const fit = tries.filter((river) => river.length >= SHORTEST && river.flat().every((hex) => !banks.has(hex)));
    const river = chance.best(fit, (each) => -Math.abs(each.length - length));
    for (const hex of river?.flat() ?? []) banks.add(hex);
    return river ? [river] : [];
  });
}
