import type { Seat } from '../../../../shared/game';
import type { LoreCard, PlayerEffect, UnitEffect } from '../../../../shared/games/battle/cards';
import { type Face, type Hex, LORE_HAND, type Stat } from '../../../../shared/games/battle/words';
import { sum } from '../../../engine/list';
import { coverOf, facesOf, showing } from '../combat/dice';
import { fallBack, footingOf } from '../combat/retreat';
import { moveValue, reach } from '../movement';
import { combatOf, type Reading, rivalOf, sideOf, turnOf } from '../play';
import { awayFrom } from '../sight';
import type { Unit } from '../state';
import { affects, ambushes, targetsOf } from '../targets';
import { kindOf, nextTo, unitOf } from '../units';
import type { Outlook } from './position';
import { attackWorth, bestAttack, damageWorth, figureWorth, LORE, stakeOf } from './worth';

/** How much `measure` grows while a unit has a boon. */
function withBoon(reading: Reading, unit: Unit, stat: Stat, n: number, measure: () => number): number {
  const { boons } = turnOf(reading);
  const before = measure();
  boons.push({ unit: unit.id, stat, n });
  const after = measure();
  boons.pop();
  return after - before;
}

/** What the dice on the table are about to cost their target. */
function rollWorth(reading: Reading): number {
  const combat = combatOf(reading);
  const target = unitOf(reading, combat.target);
  const hits = sum(facesOf(reading, combat), (face) => showing(combat, face));
  const footing = footingOf(reading, target, awayFrom(combat.from, combat.at)[0] as number);
  const { steps, damage } = fallBack(footing, showing(combat, 'morale'), 0);
  const lost = Math.max(0, hits + damage - coverOf(reading, target));
  return damageWorth(reading, target, lost) + (steps > 0 && lost < target.health ? 0.15 + stakeOf(reading, target) : 0);
}

/** What a seat gains, on average, by throwing again a die that shows this face. */
export function rerollWorth(reading: Reading, seat: Seat, face: Face): number {
  const combat = combatOf(reading);
  const [unit, target] = [unitOf(reading, combat.attacker), unitOf(reading, combat.target)];
  const hitting = facesOf(reading, combat);
  const hit = 1.3 * figureWorth(reading, target);
  const morale = 0.15 + stakeOf(reading, target) / Math.max(1, showing(combat, 'morale'));
  const used = kindOf(reading, unit).uses.some((use) => use.face === face);
  const now = hitting.includes(face) ? hit : face === 'morale' ? morale : used ? 0.35 : face === 'lore' ? LORE : 0;
  const gain = (hitting.length * hit + morale + LORE) / 6 - now;
  return seat === unit.seat ? gain : -gain;
}

function boonWorth(reading: Reading, view: Outlook, seat: Seat, unit: Unit, stat: Stat, n: number): number {
  const turn = turnOf(reading);
  const combat = reading.state.combats.at(-1);
  const tried = (measure: () => number) => withBoon(reading, unit, stat, n, measure);
  if (combat && !combat.gone.includes(combat.attacker) && !combat.gone.includes(combat.target)) {
    const [attacker, target] = [unitOf(reading, combat.attacker), unitOf(reading, combat.target)];
    const change = tried(() => (combat.dice.length > 0 ? rollWorth(reading) : attackWorth(reading, attacker, target)));
    return attacker.seat === seat ? change : -change;
  }
  if (turn.seat !== seat) return Math.abs(n) * (nextTo(reading, unit.hex, rivalOf(unit.seat)) ? 0.16 : 0.03);
  if (!turn.armed.includes(unit.id)) return 0;
  if (stat === 'pursue') return 0.3 * bestAttack(reading, unit);
  if (stat !== 'move') return tried(() => bestAttack(reading, unit));
  const bestMove = () =>
    Math.max(...[unit.hex, ...reach(reading, unit, moveValue(reading, unit))].map((hex) => view.stand(unit, hex, true)));
  return turn.moved.includes(unit.id) ? 0 : tried(bestMove);
}

function effectWorth(reading: Reading, view: Outlook, seat: Seat, effect: UnitEffect, unit: Unit, fallen: Hex | null): number {
  const missing = kindOf(reading, unit).health - unit.health;
  const bestOf = (hexes: Hex[], armed: boolean) =>
    Math.max(...hexes.map((hex) => view.stand(unit, hex, armed))) - view.post(unit, unit.hex);
  switch (effect.does) {
    case 'boon':
      return boonWorth(reading, view, seat, unit, effect.stat, effect.n);
    case 'heal':
      return Math.min(effect.n, missing) * (figureWorth(reading, unit) + 0.1 * stakeOf(reading, unit));
    case 'damage':
      return damageWorth(reading, unit, effect.n);
    case 'blast':
      return (
        0.4 * damageWorth(reading, unit, 1) +
        0.1 * effect.n * damageWorth(reading, unit, 2) +
        0.03 * effect.n * damageWorth(reading, unit, 3)
      );
    case 'mark':
      return (effect.marker === 'stun' ? 0.6 : 0.2) + 0.03 * unit.health + 0.1 * stakeOf(reading, unit);
    case 'cleanse':
      return 0.25;
    case 'order':
      return 0.8 * view.gain(unit);
    case 'shift':
      return bestOf([unit.hex, ...reach(reading, unit, effect.n)], false);
    case 'strike':
      return bestAttack(reading, unit);
    case 'raise':
      return missing * figureWorth(reading, unit) + bestOf([fallen ?? unit.hex], false);
    case 'assault':
      return 0.4 + bestOf(ambushes(reading, unit), true) - (turnOf(reading).armed.includes(unit.id) ? view.gain(unit) : 0);
  }
}

export const targetWorth = (
  reading: Reading,
  view: Outlook,
  seat: Seat,
  card: LoreCard,
  unit: Unit,
  fallen: Hex | null,
): number =>
  sum(card.target?.effects ?? [], (effect) =>
    affects(reading, effect, unit, fallen) ? effectWorth(reading, view, seat, effect, unit, fallen) : 0,
  );

const topSum = (values: number[], count: number) =>
  sum(values.sort((a, b) => b - a).slice(0, count), (value) => Math.max(0, value));

function playerWorth(reading: Reading, seat: Seat, { does, n }: PlayerEffect): number {
  if (does === 'reroll')
    return topSum(
      combatOf(reading).dice.map(({ face }) => rerollWorth(reading, seat, face)),
      n,
    );
  return LORE * (does === 'drainLore' ? Math.min(n, sideOf(reading, rivalOf(seat)).lore) : does === 'drawLore' ? 1.5 * n : n);
}

/** What playing a lore card gains over keeping it and its price. Both count for less when there is more than can be spent. */
export function spellWorth(reading: Reading, view: Outlook, seat: Seat, card: LoreCard, fallen: Hex | null): number {
  const { target, effects = [], cost } = card;
  const { lore, loreHand } = sideOf(reading, seat);
  const each = target
    ? targetsOf(reading, seat, target, fallen).map((unit) => targetWorth(reading, view, seat, card, unit, fallen))
    : [];
  const count = target?.count === 'all' ? each.length : (target?.count ?? 1);
  const price = cost * LORE * (lore - cost >= 4 ? 0.5 : 1) + (loreHand.length >= LORE_HAND ? 0 : 0.1);
  return topSum(each, count) + sum(effects, (effect) => playerWorth(reading, seat, effect)) - price;
}
