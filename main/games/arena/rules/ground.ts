import { apart, BLOCKED, DIRECTIONS, HEX_COUNT, type Hex, LETHAL, OFF } from '#shared/games/arena/field.ts';
import { bonus } from './fighter.ts';
import { among, type Position } from './play.ts';
import type { Fighter } from './state.ts';

export const isLethal = ({ field, state }: Position, hex: Hex): boolean =>
  field.ground[hex] === LETHAL || among(state.lethal, hex);

export function isEdge({ field }: Position, hex: Hex): boolean {
  for (const step of DIRECTIONS) if (field.ground[hex + step] === OFF) return true;
  return false;
}

/** The distance to the nearest of `others`, or `far` if that is less. */
export function nearest(hex: Hex, others: readonly Hex[], far = 12): number {
  let least = far;
  for (const other of others) least = Math.min(least, apart(hex, other));
  return least;
}

/** On the field, and neither blocked nor occupied. */
export function isFree({ field, state }: Position, hex: Hex): boolean {
  const ground = field.ground[hex];
  if (ground === OFF || ground === BLOCKED) return false;
  for (const fighter of state.fighters) if (fighter.hex === hex) return false;
  return true;
}

export function hasRoom(position: Position, hex: Hex): boolean {
  for (const step of DIRECTIONS) if (isFree(position, hex + step)) return true;
  return false;
}

export function freeAround(position: Position, hex: Hex): Hex[] {
  const free: Hex[] = [];
  for (const step of DIRECTIONS) if (isFree(position, hex + step)) free.push(hex + step);
  return free;
}

export function isAway({ field }: Position, { seat, hex }: Pick<Fighter, 'seat' | 'hex'>): boolean {
  const owner = field.territory[hex] ?? seat;
  return owner >= 0 && owner !== seat;
}

/** On this scale a hex's corners lie at (±1, ±1) and (0, ±2) from its centre, so that touching is decided exactly. */
const eastOf = (hex: Hex) => 2 * (hex & 63) + (hex >> 6);
const southOf = (hex: Hex) => 3 * (hex >> 6);
const misses = (a: number, b: number, reach: number) => Math.min(a, b) > reach || Math.max(a, b) < -reach;

function touches(from: Hex, to: Hex, hex: Hex): boolean {
  const [ax, ay] = [eastOf(from) - eastOf(hex), southOf(from) - southOf(hex)];
  const [bx, by] = [eastOf(to) - eastOf(hex), southOf(to) - southOf(hex)];
  if (misses(ax, bx, 1) || misses(ax + ay, bx + by, 2) || misses(ax - ay, bx - by, 2)) return false;
  const [east, south] = [Math.abs(bx - ax), Math.abs(by - ay)];
  return Math.abs(ax * by - ay * bx) <= Math.max(2 * east, east + south);
}

/** A21 */
export function sees({ field }: Position, from: Hex, to: Hex): boolean {
  const distance = apart(from, to);
  if (distance < 2) return true;
  for (const hex of field.blocked) if (apart(from, hex) <= distance && touches(from, to, hex)) return false;
  return true;
}

/** A way from a fighter's hex to another. */
export interface Way {
  hex: Hex;
  steps: number;
  /** The damage from lethal hexes on it. */
  burns: number;
  before: Way | null;
}

export const pathOf = ({ hex, before }: Way): Hex[] => (before ? [...pathOf(before), hex] : [hex]);

// Scratch space for searches: an entry of `costs` counts only where `marks` holds the number of the search.
const marks = new Float64Array(HEX_COUNT);
const costs = new Int8Array(HEX_COUNT);
let search = 0;

function beginSearch({ state }: Position): void {
  search++;
  for (const { hex } of state.fighters) {
    marks[hex] = search;
    costs[hex] = -1;
  }
}

/** A14: whether the fighter can go `steps` or fewer to a hex from which it sees `target` within `range`. */
export function reaches(position: Position, fighter: Fighter, steps: number, target: Hex, range: number): boolean {
  if (apart(fighter.hex, target) > steps + range) return false;
  beginSearch(position);
  return closesIn(position, fighter.hex, 1, steps, target, range);
}

/** It is asked for every fighter at every activation, so it goes depth first, and never where it could not arrive in time. */
function closesIn(position: Position, from: Hex, taken: number, steps: number, target: Hex, range: number): boolean {
  const { ground } = position.field;
  for (const step of DIRECTIONS) {
    const hex = from + step;
    const distance = apart(hex, target);
    if (distance > range + steps - taken || ground[hex] === OFF || ground[hex] === BLOCKED) continue;
    if (marks[hex] === search && (costs[hex] ?? 0) <= taken) continue;
    if (distance <= range && sees(position, hex, target)) return true;
    marks[hex] = search;
    costs[hex] = taken;
    if (taken < steps && closesIn(position, hex, taken + 1, steps, target, range)) return true;
  }
  return false;
}

/** A13: to each hex within `steps`, the way over the fewest lethal hexes, and of those the shortest. Given `to`, only that one. */
export function ways(position: Position, fighter: Fighter, steps: number, to?: Hex): Way[] {
  const { ground } = position.field;
  const surefoot = bonus(position, fighter, 'surefoot') > 0;
  beginSearch(position);
  const found: Way[] = [{ hex: fighter.hex, steps: 0, burns: 0, before: null }];
  for (const before of found) {
    if (before.steps === steps) break;
    for (const step of DIRECTIONS) {
      const hex = before.hex + step;
      const least = marks[hex] === search ? (costs[hex] ?? 0) : steps + 1;
      if (least <= before.burns || ground[hex] === OFF || ground[hex] === BLOCKED) continue;
      if (to !== undefined && before.steps + apart(hex, to) >= steps) continue;
      const burns = before.burns + Number(!surefoot && isLethal(position, hex));
      if (least <= burns) continue;
      marks[hex] = search;
      costs[hex] = burns;
      found.push({ hex, steps: before.steps + 1, burns, before });
    }
  }
  return found.filter(({ hex, burns }) => costs[hex] === burns && hex === (to ?? hex));
}
