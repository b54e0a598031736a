// The roads and the flags: all of the map that changes with the journal. Each state has its own shape.
import { type Builder, type Point, pairs } from '#renderer/table/terrain/builder.ts';
import { apart, bearingOf, between, type Field, type Spot, toward } from '#renderer/table/terrain/field.ts';
import { PALETTE, type Paint } from '#renderer/table/terrain/palette.ts';
import { ribbon } from '#renderer/table/terrain/ways.ts';
import type { Result } from '#shared/campaign/graph.ts';
import { centre } from '#shared/hex.ts';
import type { Chart, Hex, Road } from './chart.ts';
import type { Progress, RoadState } from './progress.ts';

export interface ShownRoad extends Road {
  state: RoadState;
}

/** Where roads share a stretch, it is drawn as the first of these. */
const STATES: RoadState[] = ['taken', 'next', 'ahead', 'missed'];
/** The height above the ground of a road that has been taken. The others lie lower. */
const TOP = 0.08;
const [INK, THREAD, GOLD, SKY] = ['#4a3320', '#c8342c', '#ffd23f', '#9fe4ff'];

/** The roads in the order of `STATES`. One that comes next runs away from the party. */
export function shownRoads({ roads }: Chart, { roadState, here }: Progress): ShownRoad[] {
  return roads
    .map((road) => ({
      ...road,
      state: roadState(road.from, road.to),
      hexes: road.to === here ? road.hexes.toReversed() : road.hexes,
    }))
    .sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
}

/** A road's curve across one hex, as `share` runs from 0 to 1. */
export function across(before: Hex, hex: Hex, after: Hex, share: number): Spot {
  const crossingOf = ({ crossing, at }: Hex) => crossing ?? centre(at);
  const middle = crossingOf(hex);
  const [from, to] = [between(middle, crossingOf(before), 0.5), between(middle, crossingOf(after), 0.5)];
  return between(between(from, middle, share), between(middle, to, share), share);
}

/** The stretches of a road that no road before it has `drawn`. */
function linesOf({ hexes }: Road, drawn: Set<string>, cuts: number): Spot[][] {
  const lines: Spot[][] = [[]];
  for (const [[before, hex], [, after]] of pairs(pairs(hexes))) {
    const key = `${hex.cell} ${[before.cell, after.cell].sort()}`;
    const line = lines.at(-1) ?? [];
    if (drawn.has(key)) lines.push([]);
    else for (let cut = line.length > 0 ? 1 : 0; cut <= cuts; cut++) line.push(across(before, hex, after, cut / cuts));
    drawn.add(key);
  }
  return lines.filter((line) => line.length > 0);
}

/** Evenly spaced spots along a line, each with the line's bearing there. */
function paced(line: Spot[], pace: number): { spot: Spot; bearing: number }[] {
  let due = pace / 2;
  return pairs(line).flatMap(([a, b]) => {
    const [length, found] = [apart(a, b), []] as [number, ReturnType<typeof paced>];
    for (; due < length; due += pace) found.push({ spot: between(a, b, due / length), bearing: bearingOf(a, b) });
    due -= length;
    return found;
  });
}

type Shape = (readonly [left: number, forward: number])[];
const bar = (width: number, length: number): Shape => [
  [-width, -length],
  [-width, length],
  [width, length],
  [width, -length],
];
const disc = (radius: number): Shape => [0, 1, 2, 3, 4, 5].map((corner) => toward([0, 0], (corner * Math.PI) / 3, radius));
const chevron = (size: number): Shape => [
  [0, size],
  [size, -size * 0.8],
  [0, -size * 0.25],
  [-size, -size * 0.8],
];

/** Paints along a line, `lift` above the ground. Each layer lies over the last. */
function brushOf(builder: Builder, field: Field, line: Spot[], lift: number) {
  const height = (layer: number) => (spot: Spot) => field.heightAt(spot) + lift + layer * 0.016;
  return {
    band: (width: number, paint: Paint, layer: number) =>
      ribbon(
        builder,
        line,
        [
          [-width, paint],
          [width, paint],
        ],
        height(layer),
      ),
    stamp(pace: number, shape: Shape, paint: Paint, layer: number) {
      for (const { spot, bearing } of paced(line, pace)) {
        const corners = shape.map(([left, forward]): Point => {
          const [x, z] = toward(toward(spot, bearing, forward), bearing + Math.PI / 2, left);
          return [x, height(layer)([x, z]), z];
        });
        builder.face(corners, paint);
      }
    },
  };
}

function drawRoad({ band, stamp }: ReturnType<typeof brushOf>, { state, side }: ShownRoad): void {
  if (state === 'missed') {
    stamp(0.5, side ? disc(0.11) : bar(0.09, 0.16), '#453b35', 0);
    stamp(0.5, side ? disc(0.07) : bar(0.05, 0.12), '#a39c90', 1);
  } else if (side) {
    stamp(0.44, disc(0.19), INK, 0);
    stamp(0.44, disc(0.14), state === 'taken' ? THREAD : state === 'next' ? SKY : PALETTE.plaster, 1);
  } else if (state === 'taken') {
    band(0.25, PALETTE.rut, 0);
    band(0.2, PALETTE.road, 1);
    band(0.07, THREAD, 2);
  } else if (state === 'next') band(0.24, INK, 0);
  else {
    band(0.15, '#7d5c38', 0);
    band(0.1, PALETTE.road, 1);
  }
}

/** A gold standard for a victory, a white one for a draw, and a dark one that leans for a defeat. */
function standard(builder: Builder, field: Field, { at }: Hex, result: Result): void {
  const [x, z] = toward(centre(at), -1.95, 1.65);
  builder.at({ x, y: field.heightAt([x, z]), z, lean: result === 'lost' ? 0.4 : 0 }, () => {
    builder.lathe(4, PALETTE.timber, [
      [0.04, -0.1],
      [0.03, 1.25, PALETTE.gold],
      [0.07, 1.31, PALETTE.gold],
      [0, 1.42],
    ]);
    const paint = { won: GOLD, drawn: PALETTE.snow, lost: PALETTE.shadow }[result];
    builder.sheet(
      [
        [-0.42, 1, 0.08],
        [-0.62, 1.22, 0.04],
        [0, 1.22, 0.03],
        [0, 0.78, 0.06],
        [-0.62, 0.78, 0.12],
      ],
      paint,
    );
  });
}

export function buildRoads(builder: Builder, { field, sites }: Chart, roads: ShownRoad[], results: (Result | undefined)[]): void {
  const [drawn, arrowed] = [new Set<string>(), new Set<string>()];
  const cuts = roads.length > 60 ? 2 : 4;
  for (const [index, road] of roads.entries()) {
    // Roads that meet lie one above another, or they would flicker.
    const lift = TOP - 0.018 * STATES.indexOf(road.state) + (index % 4) * 0.0015;
    for (const line of linesOf(road, drawn, cuts)) drawRoad(brushOf(builder, field, line, lift), road);
    if (road.state !== 'next' || road.side) continue;
    // Its arrows go on over any stretch that it shares with a road already taken.
    for (const line of linesOf(road, arrowed, cuts)) brushOf(builder, field, line, TOP).stamp(0.46, chevron(0.18), GOLD, 3);
  }
  for (const [site, { hex }] of sites.entries()) if (results[site]) standard(builder, field, hex, results[site]);
}
