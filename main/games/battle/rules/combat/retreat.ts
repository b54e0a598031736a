import type { Hex } from '#shared/games/battle/constants.ts';
import { OFF_FIELD, stepFrom } from '#shared/games/battle/field.ts';
import { modifier } from '../modifiers.ts';
import { mayEnter, stops } from '../movement.ts';
import type { Position } from '../play.ts';
import type { Unit } from '../state.ts';
import { groundFor, kindOf, nextTo, unitIn } from '../units.ts';
import { shelterOf } from './dice.ts';

/** How a unit meets retreats in one direction. */
export interface Footing {
  /** The retreats that it ignores outright. */
  steady: number;
  /** The hexes that it can take. */
  room: number;
  /** Whether it ignores the retreats beyond those, or takes them as damage. */
  supported: boolean;
  /** The part of its cover that it leaves behind by moving. */
  shelter: number;
}

/** B18, B19, B25, B33, B34. `attacker` is taken to have left its hex, for a bot that weighs an attack from another. */
export function footingOf(position: Position, unit: Unit, direction: number, attacker?: Unit): Footing {
  const kind = kindOf(position, unit);
  const steady = Math.max(0, modifier(position, unit, 'steady'));
  const footing = { steady, room: 0, supported: false, shelter: shelterOf(position, unit) };
  for (let hex = unit.hex; ; footing.room++) {
    footing.supported = nextTo(position, hex, unit.seat, unit, 'support');
    if (footing.supported || (footing.room > 0 && stops(groundFor(position, kind, hex)))) return footing;
    hex = stepFrom(hex, direction);
    if (hex === OFF_FIELD) return footing;
    footing.supported = unitIn(position, hex)?.seat === unit.seat;
    if (kind.unyielding || !(mayEnter(position, unit, hex) || hex === attacker?.hex)) return footing;
  }
}

export function lineFrom(hex: Hex, direction: number, length: number): Hex[] {
  const path: Hex[] = [];
  for (let here = hex; path.length < length; path.push(here)) here = stepFrom(here, direction);
  return path;
}

/** What comes of some retreats: the hexes taken, the retreats ignored, and the damage for the rest, less what `cover` stops. */
export function fallBack({ steady, room, supported, shelter }: Footing, retreats: number, cover: number) {
  const owed = Math.max(0, retreats - steady);
  const steps = Math.min(owed, room);
  const blocked = supported ? 0 : owed - steps;
  const shielded = Math.min(blocked, steps > 0 ? Math.max(0, cover - shelter) : cover);
  return { steps, ignored: retreats - steps - blocked, shielded, damage: blocked - shielded };
}

/** B24: the damage that gets through, and the cover that is left. */
export function absorb(hits: number, cover: number) {
  const shielded = Math.min(hits, cover);
  return { shielded, damage: hits - shielded, cover: cover - shielded };
}

/** B28 */
export const panicDamage = (panicked: boolean, morale: number): number => (panicked ? morale : 0);
