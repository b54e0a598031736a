import { must } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { Condition } from '#shared/games/battle/cards.ts';
import { GROUND, type Hex } from '#shared/games/battle/constants.ts';
import { halfOf } from '#shared/games/battle/field.ts';
import type { Banner } from '#shared/games/battle/halves.ts';
import { halfOfSeat, type Position, rivalOf, sideOf } from './play.ts';
import type { Unit } from './state.ts';
import { armyOf, groundFor, kindOf, nextTo, unitIn } from './units.ts';

export const bannersOf = (position: Position): Banner[] => [
  ...halfOfSeat(position, 0).banners,
  ...halfOfSeat(position, 1).banners,
];
export const rulesOf = (position: Position, seat: Seat) =>
  position.world.scenario(must(sideOf(position, seat).scenario, 'scenario')).rules;

/** Whether a unit in that hex counts towards a condition that counts units. */
export function counts(position: Position, condition: Condition, unit: Unit, hex = unit.hex): boolean {
  switch (condition.is) {
    case 'holding':
      return groundFor(position, kindOf(position, unit), hex) === GROUND[condition.terrain];
    case 'invading':
      return halfOf(hex) !== unit.seat;
    case 'engaging':
      return nextTo(position, hex, rivalOf(unit.seat));
    default:
      return false;
  }
}

function isMet(position: Position, seat: Seat, condition: Condition): boolean {
  const { turn } = position.state;
  if (condition.is === 'slaying') return turn?.seat === seat && turn.slew;
  if (condition.is === 'afflicting') return armyOf(position, rivalOf(seat)).some((unit) => unit[condition.marker]);
  return armyOf(position, seat).filter((unit) => counts(position, condition, unit)).length >= condition.n;
}

/** B10, B27: what a seat's score step pays. */
export function takings(position: Position, seat: Seat) {
  const paid = { banners: 0, scenario: 0, lore: 0, hexes: [] as Hex[] };
  for (const { hex, value, owner } of bannersOf(position)) {
    if (unitIn(position, hex)?.seat !== seat || (owner ?? seat) !== seat) continue;
    paid.banners += value;
    if (!paid.hexes.includes(hex)) paid.hexes.push(hex);
  }
  for (const rule of rulesOf(position, seat))
    if (rule.gives !== 'boon' && isMet(position, seat, rule.when)) paid[rule.gives === 'points' ? 'scenario' : 'lore'] += rule.n;
  return paid;
}
