import { range } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { GROUND, type Hex } from '#shared/games/battle/constants.ts';
import { between, COORDINATES, coordinatesOf, HEXES } from '#shared/games/battle/field.ts';
import { modifier } from './modifiers.ts';
import type { Position } from './play.ts';
import type { Unit } from './state.ts';
import { groundFor, kindOf, unitIn } from './units.ts';

type Point = readonly [x: number, y: number];

/** A grid stretched so that every centre and corner is a whole number, and so no line is judged by rounding. */
function pointOf(hex: Hex): Point {
  const [column, row] = coordinatesOf(hex);
  return [2 * column + (row & 1), 3 * row];
}
// biome-ignore format: a table
const CORNERS: Point[] = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]];
// biome-ignore format: a table
const DIRECTIONS: Point[] = [[2, 0], [1, 3], [-1, 3], [-2, 0], [-1, -3], [1, -3]];

/** Each gap that a line passes: a hex twice over, or the two hexes along whose common edge it runs. */
function trace(from: Hex, to: Hex): [Hex, Hex][] {
  const [[ax, ay], [bx, by]] = [pointOf(from), pointOf(to)];
  const length = between(from, to);
  const gaps: [Hex, Hex][] = [];
  const edges = new Map<string, Hex>();
  for (const hex of COORDINATES.keys()) {
    if (between(from, hex) >= length || between(to, hex) >= length) continue;
    const [x, y] = pointOf(hex);
    const corners = CORNERS.map(([east, south]): Point => [x + east, y + south]);
    const sides = corners.map(([cx, cy]) => Math.sign((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)));
    const touching = corners.filter((_, index) => sides[index] === 0);
    if (sides.includes(1) && sides.includes(-1)) gaps.push([hex, hex]);
    else if (touching.length === 2) {
      const edge = touching.map(String).sort().join();
      const other = edges.get(edge);
      if (other === undefined) edges.set(edge, hex);
      else gaps.push([other, hex]);
    }
  }
  return gaps;
}

const lines = new Map<number, [Hex, Hex][]>();

function lineBetween(from: Hex, to: Hex): [Hex, Hex][] {
  const key = from * HEXES + to;
  return lines.get(key) ?? remember(lines, key, trace(from, to));
}

function blocks(position: Position, hex: Hex, shooter: Unit, overUnits: boolean): boolean {
  const ground = position.state.ground[hex];
  if (ground === GROUND.forest || ground === GROUND.hill || ground === GROUND.building) return true;
  return !overUnits && (unitIn(position, hex) ?? shooter) !== shooter;
}

/** B22. `from` may be a hex that the unit is only thinking of. */
export function sees(position: Position, unit: Unit, to: Hex, from = unit.hex): boolean {
  const overUnits = groundFor(position, kindOf(position, unit), from) === GROUND.hill;
  for (const [one, other] of lineBetween(from, to))
    if (blocks(position, one, unit, overUnits) && (one === other || blocks(position, other, unit, overUnits))) return false;
  return true;
}

export function rangeOf(position: Position, unit: Unit, from = unit.hex): number {
  const printed = kindOf(position, unit).range;
  return printed ? Math.max(1, printed + modifier(position, unit, 'range', from)) : 1;
}

function bearings(from: Hex, to: Hex): number[] {
  const [[ax, ay], [bx, by]] = [pointOf(from), pointOf(to)];
  // The 3 undoes the stretch.
  const nearness = DIRECTIONS.map(([x, y]) => 3 * x * (bx - ax) + y * (by - ay));
  const most = Math.max(...nearness);
  return range(6).filter((direction) => nearness[direction] === most);
}

const headings = new Map<number, number[]>();

/** B18: the direction straight away from the attacker, or the two where its shot comes in at a corner. */
export function awayFrom(from: Hex, to: Hex): number[] {
  const key = from * HEXES + to;
  return headings.get(key) ?? remember(headings, key, bearings(from, to));
}
