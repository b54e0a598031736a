import { sum } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { LoreCard, PlayerEffect, UnitEffect } from '#shared/games/battle/cards.ts';
import { type Face, type Hex, LORE_HAND, type Stat } from '#shared/games/battle/constants.ts';
import { coverOf, facesOf, showing } from '../rules/combat/dice.ts';
import { fallBack, footingOf } from '../rules/combat/retreat.ts';
import { moveValue, reach } from '../rules/movement.ts';
import { combatOf, type Position, rivalOf, sideOf, turnOf } from '../rules/play.ts';
import { awayFrom } from '../rules/sight.ts';
import type { Unit } from '../rules/state.ts';
import { affects, ambushes, targetsOf } from '../rules/targets.ts';
import { kindOf, nextTo, unitOf } from '../rules/units.ts';
import type { Outlook } from './outlook.ts';
import { attackWorth, bestAttack, damageWorth, figureWorth, LORE, stakeOf } from './worth.ts';

/** How much `measure` grows while a unit has a boon. */
function withBoon(position: Position, unit: Unit, stat: Stat, n: number, measure: () => number): number {
  const { boons } = turnOf(position);
  const before = measure();
  boons.push({ unit: unit.id, stat, n });
  const after = measure();
  boons.pop();
  return after - before;
}

/** What the dice on the table are about to cost their target. */
function rollWorth(position: Position): number {
  const combat = combatOf(position);
  const target = unitOf(position, combat.target);
  const hits = sum(facesOf(position, combat), (face) => showing(combat, face));
  const footing = footingOf(position, target, awayFrom(combat.from, combat.at)[0] as number);
  const { steps, damage } = fallBack(footing, showing(combat, 'morale'), 0);
  const lost = Math.max(0, hits + damage - coverOf(position, target));
  return damageWorth(position, target, lost) + (steps > 0 && lost < target.health ? 0.15 + stakeOf(position, target) : 0);
}

/** What a seat gains, on average, by throwing again a die that shows this face. */
export function rerollWorth(position: Position, seat: Seat, face: Face): number {
  const combat = combatOf(position);
  const [unit, target] = [unitOf(position, combat.attacker), unitOf(position, combat.target)];
  const hitting = facesOf(position, combat);
  const hit = 1.3 * figureWorth(position, target);
  const morale = 0.15 + stakeOf(position, target) / Math.max(1, showing(combat, 'morale'));
  const used = kindOf(position, unit).uses.some((use) => use.face === face);
  const now = hitting.includes(face) ? hit : face === 'morale' ? morale : used ? 0.35 : face === 'lore' ? LORE : 0;
  const gain = (hitting.length * hit + morale + LORE) / 6 - now;
  return seat === unit.seat ? gain : -gain;
}

function boonWorth(position: Position, view: Outlook, seat: Seat, unit: Unit, stat: Stat, n: number): number {
  const turn = turnOf(position);
  const combat = position.state.combats.at(-1);
  const tried = (measure: () => number) => withBoon(position, unit, stat, n, measure);
  if (combat && !combat.gone.includes(combat.attacker) && !combat.gone.includes(combat.target)) {
    const [attacker, target] = [unitOf(position, combat.attacker), unitOf(position, combat.target)];
    const change = tried(() => (combat.dice.length > 0 ? rollWorth(position) : attackWorth(position, attacker, target)));
    return attacker.seat === seat ? change : -change;
  }
  if (turn.seat !== seat) return Math.abs(n) * (nextTo(position, unit.hex, rivalOf(unit.seat)) ? 0.16 : 0.03);
  if (!turn.armed.includes(unit.id)) return 0;
  if (stat === 'pursue') return 0.3 * bestAttack(position, unit);
  if (stat !== 'move') return tried(() => bestAttack(position, unit));
  const bestMove = () =>
    Math.max(...[unit.hex, ...reach(position, unit, moveValue(position, unit))].map((hex) => view.stand(unit, hex, true)));
  return turn.moved.includes(unit.id) ? 0 : tried(bestMove);
}

function effectWorth(position: Position, view: Outlook, seat: Seat, effect: UnitEffect, unit: Unit, fallen: Hex | null): number {
  const missing = kindOf(position, unit).health - unit.health;
  const bestOf = (hexes: Hex[], armed: boolean) =>
    Math.max(...hexes.map((hex) => view.stand(unit, hex, armed))) - view.post(unit, unit.hex);
  switch (effect.does) {
    case 'boon':
      return boonWorth(position, view, seat, unit, effect.stat, effect.n);
    case 'heal':
      return Math.min(effect.n, missing) * (figureWorth(position, unit) + 0.1 * stakeOf(position, unit));
    case 'damage':
      return damageWorth(position, unit, effect.n);
    case 'blast':
      return (
        0.4 * damageWorth(position, unit, 1) +
        0.1 * effect.n * damageWorth(position, unit, 2) +
        0.03 * effect.n * damageWorth(position, unit, 3)
      );
    case 'mark':
      return (effect.marker === 'stun' ? 0.6 : 0.2) + 0.03 * unit.health + 0.1 * stakeOf(position, unit);
    case 'cleanse':
      return 0.25;
    case 'order':
      return 0.8 * view.gain(unit);
    case 'shift':
      return bestOf([unit.hex, ...reach(position, unit, effect.n)], false);
    case 'strike':
      return bestAttack(position, unit);
    case 'raise':
      return missing * figureWorth(position, unit) + bestOf([fallen ?? unit.hex], false);
    case 'assault':
      return 0.4 + bestOf(ambushes(position, unit), true) - (turnOf(position).armed.includes(unit.id) ? view.gain(unit) : 0);
  }
}

export const targetWorth = (
  position: Position,
  view: Outlook,
  seat: Seat,
  card: LoreCard,
  unit: Unit,
  fallen: Hex | null,
): number =>
  sum(card.target?.effects ?? [], (effect) =>
    affects(position, effect, unit, fallen) ? effectWorth(position, view, seat, effect, unit, fallen) : 0,
  );

const topSum = (values: number[], count: number) =>
  sum(values.sort((a, b) => b - a).slice(0, count), (value) => Math.max(0, value));

function playerWorth(position: Position, seat: Seat, { does, n }: PlayerEffect): number {
  if (does === 'reroll')
    return topSum(
      combatOf(position).dice.map(({ face }) => rerollWorth(position, seat, face)),
      n,
    );
  return LORE * (does === 'drainLore' ? Math.min(n, sideOf(position, rivalOf(seat)).lore) : does === 'drawLore' ? 1.5 * n : n);
}

/** What playing a lore card gains over keeping it and its price. Both count for less when there is more than can be spent. */
export function spellWorth(position: Position, view: Outlook, seat: Seat, card: LoreCard, fallen: Hex | null): number {
  const { target, effects = [], cost } = card;
  const { lore, loreHand } = sideOf(position, seat);
  const each = target
    ? targetsOf(position, seat, target, fallen).map((unit) => targetWorth(position, view, seat, card, unit, fallen))
    : [];
  const count = target?.count === 'all' ? each.length : (target?.count ?? 1);
  const price = cost * LORE * (lore - cost >= 4 ? 0.5 : 1) + (loreHand.length >= LORE_HAND ? 0 : 0.1);
  return topSum(each, count) + sum(effects, (effect) => playerWorth(position, seat, effect)) - price;
}
