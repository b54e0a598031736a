import type { Seat } from '../../../../shared/game';
import { between, HEXES } from '../../../../shared/games/battle/field';
import { FACES, type Face, type Hex, SEATS } from '../../../../shared/games/battle/words';
import { keep } from '../../../engine/keep';
import { coverOf, diceFor, hittingFaces } from '../combat/dice';
import { type Defence, mean, spreadOf } from '../combat/odds';
import { mayAnswer } from '../combat/resolve';
import { footingOf } from '../combat/retreat';
import type { Reading } from '../play';
import { bannersOf } from '../score';
import { awayFrom, rangeOf, sees } from '../sight';
import type { State, Unit } from '../state';
import { boon, isWeak, kindOf, stands } from '../units';

// Every worth is in victory points.
export const LORE = 0.14;
/** For a unit's end, besides its figures. */
const KILL = 0.7;
/** How many score steps a banner that is won or lost is expected to count for. */
export const TENURE = 1.5;

export function figureWorth(reading: Reading, unit: Unit): number {
  const { cost, health } = kindOf(reading, unit);
  return (0.4 * cost) / health;
}

let surveyed: { state?: State; pays: Uint8Array } = { pays: new Uint8Array() };

/** What a hex pays a seat in each score step. The banners of the latest state are remembered, since they never move. */
export function yieldAt(reading: Reading, seat: Seat, hex: Hex): number {
  if (surveyed.state !== reading.state) {
    const pays = new Uint8Array(SEATS.length * HEXES);
    for (const { hex, value, owner } of bannersOf(reading))
      for (const each of SEATS) if ((owner ?? each) === each) pays[each * HEXES + hex] = (pays[each * HEXES + hex] ?? 0) + value;
    surveyed = { state: reading.state, pays };
  }
  return surveyed.pays[seat * HEXES + hex] as number;
}

export const stakeOf = (reading: Reading, unit: Unit): number => TENURE * yieldAt(reading, unit.seat, unit.hex);

export function damageWorth(reading: Reading, unit: Unit, damage: number): number {
  const lost = Math.min(damage, unit.health) * figureWorth(reading, unit);
  return damage >= unit.health ? lost + KILL + stakeOf(reading, unit) : lost;
}

const facesFor = (reading: Reading, unit: Unit) => hittingFaces(kindOf(reading, unit).range > 0, isWeak(reading, unit));

const outcomes = new Map<number, { lost: number; killed: number; pushed: number; standing: number }>();

/** The few figures of an attack's spread that are weighed. The same attacks come up again and again. */
function outcomeOf(dice: number, faces: Face[], defence: Defence) {
  const { steady, room, supported, shelter, cover, panicked, health } = defence;
  const flags = 8 * faces.length + 4 * shelter + 2 * Number(supported) + Number(panicked);
  const key = ((((dice * 32 + steady) * 32 + cover) * 32 + health) * 16 + room) * 32 + flags;
  const known = outcomes.get(key);
  if (known) return known;
  const { damage, pushed, standing } = spreadOf(dice, faces, defence);
  return keep(outcomes, key, { lost: mean(damage), killed: damage[health] ?? 0, pushed, standing });
}

/** What an attack from a hex is expected to gain, less the counter that it invites. */
export function attackWorth(reading: Reading, unit: Unit, target: Unit, from = unit.hex): number {
  const { range, uses } = kindOf(reading, unit);
  const dice = diceFor(reading, unit, target, from);
  const { steady, room, supported, shelter } = footingOf(reading, target, awayFrom(from, target.hex)[0] as number, unit);
  const defence = {
    steady,
    room,
    supported,
    shelter,
    cover: coverOf(reading, target),
    panicked: target.panic,
    health: target.health,
  };
  const { lost, killed, pushed, standing } = outcomeOf(dice, facesFor(reading, unit), defence);
  // A melee unit can step onto the banner that it has cleared.
  const stake = stakeOf(reading, target) * (range ? 0.5 : 1.3);
  const extras =
    (dice / FACES.length) * (LORE + 0.2 * uses.length + (target.poison ? 0.4 : 0)) + 0.15 * boon(reading, unit, 'rerolls');
  const gain = lost * figureWorth(reading, target) + killed * KILL + (killed + pushed) * stake + extras;
  if (!mayAnswer(reading, unit, target, from)) return gain;
  const answer = Math.max(
    0,
    (diceFor(reading, target, unit) * facesFor(reading, target).length) / FACES.length - 0.6 * coverOf(reading, unit),
  );
  const risk = figureWorth(reading, unit) + (unit.health === 1 ? 0.5 * KILL : 0) + 0.12 * yieldAt(reading, unit.seat, from);
  return gain - 0.6 * standing * answer * risk;
}

/** The best attack that a unit would have from a hex. */
export function bestAttack(reading: Reading, unit: Unit, from = unit.hex): number {
  const most = rangeOf(reading, unit, from);
  let highest = 0;
  for (const target of reading.state.units) {
    if (target.seat === unit.seat || !stands(target)) continue;
    const distance = between(from, target.hex);
    if (distance === 1 || (distance <= most && sees(reading, unit, target.hex, from)))
      highest = Math.max(highest, attackWorth(reading, unit, target, from));
  }
  return highest;
}
