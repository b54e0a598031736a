import type { Seat } from '../../../../shared/game';
import { between } from '../../../../shared/games/battle/field';
import { FACES, type Hex } from '../../../../shared/games/battle/words';
import { sum } from '../../../engine/list';
import { coverOf, diceFor, hittingFaces } from '../combat/dice';
import { mean, spreadOf } from '../combat/odds';
import { mayAnswer } from '../combat/resolve';
import { footingOf } from '../combat/retreat';
import { halfOfSeat, pointsOf, type Reading, rivalOf, sideOf } from '../play';
import { takings } from '../score';
import { awayFrom, rangeOf, sees } from '../sight';
import type { Unit } from '../state';
import { armyOf, boon, isWeak, kindOf, stands } from '../units';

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

/** What a hex pays a seat in each score step. */
export function yieldAt(reading: Reading, seat: Seat, hex: Hex): number {
  let total = 0;
  for (let half = 0; half < 2; half++)
    for (const banner of halfOfSeat(reading, half).banners)
      if (banner.hex === hex && (banner.owner ?? seat) === seat) total += banner.value;
  return total;
}

export const stakeOf = (reading: Reading, unit: Unit): number => TENURE * yieldAt(reading, unit.seat, unit.hex);

export function damageWorth(reading: Reading, unit: Unit, damage: number): number {
  const lost = Math.min(damage, unit.health) * figureWorth(reading, unit);
  return damage >= unit.health ? lost + KILL + stakeOf(reading, unit) : lost;
}

const facesFor = (reading: Reading, unit: Unit) => hittingFaces(kindOf(reading, unit).range > 0, isWeak(reading, unit));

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
  const { damage, pushed } = spreadOf(dice, facesFor(reading, unit), defence);
  const killed = damage[target.health] ?? 0;
  // A melee unit can step onto the banner that it has cleared.
  const stake = stakeOf(reading, target) * (range ? 0.5 : 1.3);
  const extras =
    (dice / FACES.length) * (LORE + 0.2 * uses.length + (target.poison ? 0.4 : 0)) + 0.15 * boon(reading, unit, 'rerolls');
  const gain = mean(damage) * figureWorth(reading, target) + killed * KILL + (killed + pushed) * stake + extras;
  if (!mayAnswer(reading, unit, target, from)) return gain;
  const answer = Math.max(
    0,
    (diceFor(reading, target, unit) * facesFor(reading, target).length) / FACES.length - 0.6 * coverOf(reading, unit),
  );
  const risk = figureWorth(reading, unit) + (unit.health === 1 ? 0.5 * KILL : 0) + 0.12 * yieldAt(reading, unit.seat, from);
  return gain - 0.6 * (1 - killed - pushed) * answer * risk;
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

function standing(reading: Reading, seat: Seat): number {
  const side = sideOf(reading, seat);
  const { banners, scenario } = takings(reading, seat);
  const army = sum(armyOf(reading, seat), (unit) => KILL + unit.health * figureWorth(reading, unit));
  return pointsOf(side) + TENURE * (banners + scenario) + army + LORE * (side.lore + side.loreHand.length);
}

/** How far a seat is ahead in a battle under way. */
export const evaluate = (reading: Reading, seat: Seat): number => standing(reading, seat) - standing(reading, rivalOf(seat));
