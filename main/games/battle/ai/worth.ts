import { remember } from '#main/engine/remember.ts';
import type { Seat } from '#shared/game.ts';
import { FACES, type Face, type Hex, SEATS } from '#shared/games/battle/constants.ts';
import { between, HEXES, neighbours } from '#shared/games/battle/field.ts';
import { coverOf, diceFor, hittingFaces } from '../rules/combat/dice.ts';
import { mayAnswer } from '../rules/combat/resolve.ts';
import { footingOf } from '../rules/combat/retreat.ts';
import { modifier } from '../rules/modifiers.ts';
import type { Position } from '../rules/play.ts';
import { bannersOf, paysTo } from '../rules/score.ts';
import { awayFrom, rangeOf, sees } from '../rules/sight.ts';
import type { State, Unit } from '../rules/state.ts';
import { isWeak, kindOf, stands, unitIn } from '../rules/units.ts';
import { type Defence, mean, spreadOf } from '../view/odds.ts';

// Every worth is in victory points.
export const LORE = 0.14;
/** For a unit's end, besides its figures. */
const KILL = 0.7;
/** How many score steps a banner that is won or lost is expected to count for. */
export const TENURE = 1.5;

export function figureWorth(position: Position, unit: Unit): number {
  const { cost, health } = kindOf(position, unit);
  return (0.4 * cost) / health;
}

let surveyed: { state?: State; pays: Uint8Array } = { pays: new Uint8Array(SEATS.length * HEXES) };

/** What a hex pays a seat in each score step. The banners of the latest state are remembered, since they never move. */
export function yieldAt(position: Position, seat: Seat, hex: Hex): number {
  if (surveyed.state !== position.state) {
    const pays = surveyed.pays.fill(0);
    for (const banner of bannersOf(position))
      for (const each of SEATS) {
        const place = each * HEXES + banner.hex;
        if (paysTo(banner, each)) pays[place] = (pays[place] ?? 0) + banner.value;
      }
    surveyed = { state: position.state, pays };
  }
  return surveyed.pays[seat * HEXES + hex] as number;
}

export const stakeOf = (position: Position, unit: Unit): number => TENURE * yieldAt(position, unit.seat, unit.hex);

export function damageWorth(position: Position, unit: Unit, damage: number): number {
  const lost = Math.min(damage, unit.health) * figureWorth(position, unit);
  return damage >= unit.health ? lost + KILL + stakeOf(position, unit) : lost;
}

const facesFor = (position: Position, unit: Unit) => hittingFaces(kindOf(position, unit).range > 0, isWeak(position, unit));

const outcomes = new Map<number, { lost: number; killed: number; pushed: number; standing: number }>();

/** The few figures of an attack's spread that are weighed. The same attacks come up again and again. */
function outcomeOf(dice: number, faces: Face[], defence: Defence) {
  const { steady, room, supported, shelter, cover, panicked, health } = defence;
  const flags = 8 * faces.length + 4 * shelter + 2 * Number(supported) + Number(panicked);
  const key = ((((dice * 32 + steady) * 32 + cover) * 32 + health) * 16 + room) * 32 + flags;
  const known = outcomes.get(key);
  if (known) return known;
  const { damage, pushed, standing } = spreadOf(dice, faces, defence);
  return remember(outcomes, key, { lost: mean(damage), killed: damage[health] ?? 0, pushed, standing });
}

/** What an attack from a hex is expected to gain, less the counter that it invites. */
export function attackWorth(position: Position, unit: Unit, target: Unit, from = unit.hex): number {
  const { range, uses } = kindOf(position, unit);
  const dice = diceFor(position, unit, target, from);
  const { steady, room, supported, shelter } = footingOf(position, target, awayFrom(from, target.hex)[0] as number, unit);
  const defence = {
    steady,
    room,
    supported,
    shelter,
    cover: coverOf(position, target),
    panicked: target.panic,
    health: target.health,
  };
  const { lost, killed, pushed, standing } = outcomeOf(dice, facesFor(position, unit), defence);
  // A melee unit can step onto the banner that it has cleared.
  const stake = stakeOf(position, target) * (range ? 0.5 : 1.3);
  const extras =
    (dice / FACES.length) * (LORE + 0.2 * uses.length + (target.poison ? 0.4 : 0)) + 0.15 * modifier(position, unit, 'rerolls');
  const gain = lost * figureWorth(position, target) + killed * KILL + (killed + pushed) * stake + extras;
  if (!mayAnswer(position, unit, target, from)) return gain;
  const answer = Math.max(
    0,
    (diceFor(position, target, unit) * facesFor(position, target).length) / FACES.length - 0.6 * coverOf(position, unit),
  );
  const risk = figureWorth(position, unit) + (unit.health === 1 ? 0.5 * KILL : 0) + 0.12 * yieldAt(position, unit.seat, from);
  return gain - 0.6 * standing * answer * risk;
}

/** The best attack that a unit would have from a hex. */
export function bestAttack(position: Position, unit: Unit, from = unit.hex): number {
  const most = rangeOf(position, unit, from);
  let highest = 0;
  if (most === 1) {
    for (const hex of neighbours(from)) {
      const target = unitIn(position, hex);
      if (target && target.seat !== unit.seat) highest = Math.max(highest, attackWorth(position, unit, target, from));
    }
    return highest;
  }
  for (const target of position.state.units) {
    if (target.seat === unit.seat || !stands(target)) continue;
    const distance = between(from, target.hex);
    if (distance === 1 || (distance <= most && sees(position, unit, target.hex, from)))
      highest = Math.max(highest, attackWorth(position, unit, target, from));
  }
  return highest;
}
