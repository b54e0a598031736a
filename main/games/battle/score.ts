import type { Seat } from '../../../shared/game';
import type { Condition } from '../../../shared/games/battle/cards';
import { halfOf } from '../../../shared/games/battle/field';
import type { Banner } from '../../../shared/games/battle/halves';
import { GROUND, type Hex } from '../../../shared/games/battle/words';
import { must } from '../../engine/list';
import { halfOfSeat, type Reading, rivalOf, sideOf } from './play';
import type { Unit } from './state';
import { armyOf, groundFor, kindOf, nextTo, unitIn } from './units';

export const bannersOf = (reading: Reading): Banner[] => [...halfOfSeat(reading, 0).banners, ...halfOfSeat(reading, 1).banners];
export const rulesOf = (reading: Reading, seat: Seat) =>
  reading.world.scenario(must(sideOf(reading, seat).scenario, 'scenario')).rules;

/** Whether a unit in that hex counts towards a condition that counts units. */
export function counts(reading: Reading, condition: Condition, unit: Unit, hex = unit.hex): boolean {
  switch (condition.is) {
    case 'holding':
      return groundFor(reading, kindOf(reading, unit), hex) === GROUND[condition.terrain];
    case 'invading':
      return halfOf(hex) !== unit.seat;
    case 'engaging':
      return nextTo(reading, hex, rivalOf(unit.seat));
    default:
      return false;
  }
}

function isMet(reading: Reading, seat: Seat, condition: Condition): boolean {
  const { turn } = reading.state;
  if (condition.is === 'slaying') return turn?.seat === seat && turn.slew;
  if (condition.is === 'afflicting') return armyOf(reading, rivalOf(seat)).some((unit) => unit[condition.marker]);
  return armyOf(reading, seat).filter((unit) => counts(reading, condition, unit)).length >= condition.n;
}

/** B10, B27: what a seat's score step pays. */
export function takings(reading: Reading, seat: Seat) {
  const paid = { banners: 0, scenario: 0, lore: 0, hexes: [] as Hex[] };
  for (const { hex, value, owner } of bannersOf(reading)) {
    if (unitIn(reading, hex)?.seat !== seat || (owner ?? seat) !== seat) continue;
    paid.banners += value;
    if (!paid.hexes.includes(hex)) paid.hexes.push(hex);
  }
  for (const rule of rulesOf(reading, seat))
    if (rule.gives !== 'boon' && isMet(reading, seat, rule.when)) paid[rule.gives === 'points' ? 'scenario' : 'lore'] += rule.n;
  return paid;
}
