import { apart, BLOCKED, DIRECTIONS, HEX_COUNT, type Hex, LETHAL, OFF } from '../../../shared/games/arena/field';
import { bonus } from './fighter';
import type { Reading } from './play';
import type { Fighter } from './state';

export const isLethal = ({ field, state }: Reading, hex: Hex): boolean =>
  field.ground[hex] === LETHAL || state.lethal.includes(hex);

export const isEdge = ({ field }: Reading, hex: Hex): boolean => DIRECTIONS.some((step) => field.ground[hex + step] === OFF);

/** On the field, and neither blocked nor occupied. */
export function isFree({ field, state }: Reading, hex: Hex): boolean {
  const ground = field.ground[hex];
  if (ground === OFF || ground === BLOCKED) return false;
  for (const fighter of state.fighters) if (fighter.hex === hex) return false;
  return true;
}

export function freeAround(reading: Reading, hex: Hex): Hex[] {
  const free: Hex[] = [];
  for (const step of DIRECTIONS) if (isFree(reading, hex + step)) free.push(hex + step);
  return free;
}

export function isAway({ field }: Reading, { seat, hex }: Pick<Fighter, 'seat' | 'hex'>): boolean {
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
export function sees({ field }: Reading, from: Hex, to: Hex): boolean {
  const distance = apart(from, to);
  return distance < 2 || !field.blocked.some((hex) => apart(from, hex) <= distance && touches(from, to, hex));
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

// Scratch space for searches: an entry of `burnt` counts only where `marks` holds the number of the search.
const marks = new Float64Array(HEX_COUNT);
const burnt = new Int8Array(HEX_COUNT);
const queue = new Int16Array(HEX_COUNT);
let search = 0;

function beginSearch({ state }: Reading): void {
  search++;
  for (const { hex } of state.fighters) {
    marks[hex] = search;
    burnt[hex] = -1;
  }
}

/** Whether any hex within `steps` is `wanted`. It is asked for every fighter at every activation, so it keeps no ways. */
export function reaches(reading: Reading, { hex: from }: Fighter, steps: number, wanted: (hex: Hex) => boolean): boolean {
  const { ground } = reading.field;
  beginSearch(reading);
  queue[0] = from;
  for (let taken = 0, head = 0, tail = 1; taken < steps; taken++) {
    for (const end = tail; head < end; head++) {
      for (const step of DIRECTIONS) {
        const hex = (queue[head] ?? 0) + step;
        if (marks[hex] === search || ground[hex] === OFF || ground[hex] === BLOCKED) continue;
        if (wanted(hex)) return true;
        marks[hex] = search;
        queue[tail++] = hex;
      }
    }
  }
  return false;
}

/** A13: to each hex within `steps`, the way over the fewest lethal hexes, and of those the shortest. */
export function ways(reading: Reading, fighter: Fighter, steps: number): Way[] {
  const { ground } = reading.field;
  const surefoot = bonus(reading, fighter, 'surefoot') > 0;
  beginSearch(reading);
  const found: Way[] = [{ hex: fighter.hex, steps: 0, burns: 0, before: null }];
  for (const before of found) {
    if (before.steps === steps) break;
    for (const step of DIRECTIONS) {
      const hex = before.hex + step;
      const least = marks[hex] === search ? (burnt[hex] ?? 0) : steps + 1;
      if (least <= before.burns || ground[hex] === OFF || ground[hex] === BLOCKED) continue;
      const burns = before.burns + Number(!surefoot && isLethal(reading, hex));
      if (least <= burns) continue;
      marks[hex] = search;
      burnt[hex] = burns;
      found.push({ hex, steps: before.steps + 1, burns, before });
    }
  }
  return found.filter(({ hex, burns }) => burnt[hex] === burns);
}
