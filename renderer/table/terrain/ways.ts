import { centre } from '#shared/hex.ts';
import { type Builder, type Point, pairs } from './builder.ts';
import { type Border, bearingOf, between, type Field, type Spot, toward } from './field.ts';
import { mix, PALETTE, type Paint, shade } from './palette.ts';
import { noise } from './random.ts';
import { BANK } from './tiles.ts';

/** For each spot of a line, the bearing of its left hand. */
export const leftOf = (line: readonly Spot[]): { spot: Spot; left: number }[] =>
  line.map((spot, index) => ({ spot, left: bearingOf(line[index - 1] ?? spot, line[index + 1] ?? spot) + Math.PI / 2 }));

/** A band along a line, in lanes from its right to its left. */
export function ribbon(
  builder: Builder,
  line: Spot[],
  lanes: [offset: number, paint: Paint][],
  height: (spot: Spot) => number,
): void {
  const rows = leftOf(line).map(({ spot, left }) =>
    lanes.map(([offset, paint]) => {
      const [x, z] = toward(spot, left, offset * (0.9 + 0.2 * noise(...spot)));
      return { point: [x, height([x, z]), z] as Point, paint: shade(paint, 0.94 + 0.12 * noise(x, z)) };
    }),
  );
  for (const [behind, ahead] of pairs(rows)) {
    const fronts = pairs(ahead);
    for (const [lane, [a, d]] of pairs(behind).entries()) {
      const corners = [a, ...(fronts[lane] ?? []), d];
      builder.face(
        corners.map(({ point }) => point),
        corners.map(({ paint }) => paint),
      );
    }
  }
}

export function rivers(
  builder: Builder,
  field: Field,
  [middle, edge]: readonly [Paint, Paint] = [PALETTE.river, mix(PALETTE.shallows, PALETTE.foam, 0.25)],
): void {
  for (const course of field.rivers) {
    // It runs on a little at each end, under its spring's bank and under the lake.
    const [source, mouth] = [pairs(course)[0], pairs(course).at(-1)];
    if (!source || !mouth) continue;
    const line = [between(...source, -2), ...course, between(...mouth, 3.5)];
    ribbon(
      builder,
      line,
      [
        [-BANK, edge],
        [0, middle],
        [BANK, edge],
      ],
      (spot) => Math.max(-0.004, field.heightAt(spot) - 0.075),
    );
  }
}

export function roads(
  builder: Builder,
  field: Field,
  [middle, rut]: readonly [Paint, Paint] = [PALETTE.road, PALETTE.rut],
): void {
  for (const [index, line] of field.roads.entries()) {
    // Roads that share a hex lie one above another, or they would flicker.
    const above = (lift: number) => (spot: Spot) => field.heightAt(spot) + lift + index * 0.002;
    ribbon(
      builder,
      line,
      [
        [-0.15, rut],
        [0.15, rut],
      ],
      above(0.012),
    );
    ribbon(
      builder,
      line,
      [
        [-0.11, middle],
        [0.11, middle],
      ],
      above(0.024),
    );
  }
}

/** A humpbacked bridge over the edge between two hexes. */
export function bridge(builder: Builder, field: Field, [from, to]: Border, paint: Paint): void {
  const [x, z] = between(centre(from), centre(to), 0.5);
  const hump = [
    [-0.44, 0.02],
    [-0.17, 0.13],
    [0.17, 0.13],
    [0.44, 0.02],
  ] as const;
  builder.at({ x, y: field.heightAt([x, z]), z, turn: bearingOf(centre(from), centre(to)) }, () => {
    for (const [[near, low], [far, high]] of pairs(hump)) {
      const deck = (west: number, east: number, lift: number): Point[] => [
        [west, low + lift, near],
        [west, high + lift, far],
        [east, high + lift, far],
        [east, low + lift, near],
      ];
      builder.face(deck(-0.15, 0.15, 0), mix(PALETTE.road, paint, 0.35));
      const under = low === high ? 0.06 : -0.14;
      for (const side of [-0.21, 0.14]) {
        builder.face(deck(side, side + 0.07, 0.08), paint);
        for (const wall of [side, side + 0.07]) {
          builder.sheet(
            [
              [wall, under, near],
              [wall, under, far],
              [wall, high + 0.08, far],
              [wall, low + 0.08, near],
            ],
            shade(paint, 0.85),
          );
        }
      }
    }
    for (const side of [-0.175, 0.175]) for (const end of [-0.44, 0.44]) builder.box([0.1, 0.22, 0.1], paint, [side, -0.04, end]);
  });
}
