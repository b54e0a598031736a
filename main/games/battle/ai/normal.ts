import { best, must } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { CommandCard } from '#shared/games/battle/cards.ts';
import { CURE_COSTS, LORE_HAND, type UnitId, type Use } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { committed, coverOf, hitsOf } from '../rules/combat/dice.ts';
import { pursuitOf } from '../rules/combat/resolve.ts';
import { fallBack, footingOf } from '../rules/combat/retreat.ts';
import { reach } from '../rules/movement.ts';
import { mayOrder, playedAs } from '../rules/orders.ts';
import { combatOf, type Position, rivalOf, sideOf, turnOf } from '../rules/play.ts';
import type { Unit } from '../rules/state.ts';
import { nextTo, unitOf } from '../rules/units.ts';
import { cardWorth, loreWorth, rerollWorth } from './cards.ts';
import { type Outlook, outlook } from './outlook.ts';
import { prepare } from './prepare.ts';
import { attackWorth, bestAttack, damageWorth, figureWorth, LORE, stakeOf } from './worth.ts';

/** A stunned unit's order is lost unless lore is paid. */
const orderWorth = (position: Position, view: Outlook, unit: Unit): number =>
  0.02 + (unit.stun && sideOf(position, unit.seat).lore < CURE_COSTS.stun ? 0.2 : view.gain(unit));

function commandWorth(position: Position, view: Outlook, card: CommandCard | undefined): number {
  const named: UnitId[] = [];
  let total = 0;
  const candidates = view.army.filter((unit) => mayOrder(position, card, [], unit));
  for (const unit of candidates.sort((a, b) => view.gain(b) - view.gain(a))) {
    if (!mayOrder(position, card, named, unit)) continue;
    const effects = card?.effects ? cardWorth.effects(view, card.effects, scopeOf(unit.seat, card.id, unit.id, unit.id)) : 0;
    // Later units often want the hex or the target that an earlier one has taken.
    total += (orderWorth(position, view, unit) + effects) * 0.85 ** named.length;
    named.push(unit.id);
  }
  return total;
}

function commitWorth(position: Position, view: Outlook, use: Use, minion: UnitId | undefined): number {
  const combat = combatOf(position);
  const [unit, target] = [unitOf(position, combat.attacker), unitOf(position, combat.target)];
  const hits = hitsOf(position, combat) - coverOf(position, target);
  const worthOf = (damage: number) => damageWorth(position, target, Math.max(0, damage));
  switch (use) {
    case 'venom':
      return worthOf(hits + 1) - worthOf(hits) - LORE;
    case 'frenzy':
      return worthOf(hits + 1) - worthOf(hits) - 0.9 * damageWorth(position, unit, 1) - 3 * committed(combat, 'frenzy') * LORE;
    case 'regenerate':
      return (
        1.2 * figureWorth(position, unit) + 0.1 * stakeOf(position, unit) - (combat.weak ? 0 : worthOf(hits) - worthOf(hits - 1))
      );
    case 'influence':
      return 0.1 + view.gain(unitOf(position, must(minion, 'minion')));
    default:
      return 0.3;
  }
}

function sideWorth(position: Position, direction: number): number {
  const { target, retreats, cover } = combatOf(position);
  const unit = unitOf(position, target);
  const { steps, damage } = fallBack(footingOf(position, unit, direction), retreats, cover);
  return damageWorth(position, unit, damage) + (steps > 0 ? 0.1 + stakeOf(position, unit) : 0);
}

/** So much lore that cards are worth more. */
const PLENTY = 7;

function incomeWorth(position: Position, seat: Seat, income: string): number {
  const { lore, loreHand } = sideOf(position, seat);
  const short = loreHand.some((card) => position.world.lore(card).cost > lore + 1);
  if (income === 'lore') return loreHand.length >= LORE_HAND - 1 || (short && loreHand.length >= 2) ? 2 : 0;
  return income === 'both' ? 1 : lore >= PLENTY ? 3 : 0;
}

/** What each action of a decision in battle is worth, in victory points, beside ending the step. */
export function scorer(position: Position, { seat, prompt }: Decision<Battle>): (action: BattleAction) => number {
  const { state, world } = position;
  const view = outlook(position, seat);
  const step = state.steps.at(-1);
  const fallen = step && 'hex' in step ? step.hex : null;
  const staying = new Map<Unit, number>();

  function moveWorth(unit: Unit, hex: number): number {
    const following = state.steps.at(-2);
    const armed = turnOf(position).armed.includes(unit.id) || (following?.step === 'strike' && following.unit === unit.id);
    if (!staying.has(unit)) staying.set(unit, view.stand(unit, unit.hex, armed));
    return view.stand(unit, hex, armed) - (staying.get(unit) ?? 0) - (prompt.ask === 'compel' ? 1.3 * LORE : 0);
  }

  return (action) => {
    switch (action.type) {
      case 'command':
        return commandWorth(position, view, playedAs(position, seat, action.card));
      case 'improvise':
        return (
          commandWorth(position, view, undefined) -
          0.1 * commandWorth(position, view, playedAs(position, seat, action.card)) -
          0.01
        );
      case 'order':
        return 10 + orderWorth(position, view, unitOf(position, action.unit));
      case 'cure': {
        const unit = unitOf(position, action.unit);
        if (action.marker === 'stun') return view.gain(unit) - LORE;
        return (nextTo(position, unit.hex, rivalOf(seat)) ? 0.12 * unit.health : 0) - CURE_COSTS[action.marker] * LORE;
      }
      case 'move':
        return moveWorth(unitOf(position, action.unit), action.hex);
      case 'attack':
        return 0.1 + attackWorth(position, unitOf(position, action.unit), unitOf(position, action.target));
      case 'pursue': {
        const unit = unitOf(position, combatOf(position).attacker);
        const hexes = [unit.hex, ...reach(position, unit, pursuitOf(position, unit))];
        return Math.max(...hexes.map((hex) => view.stand(unit, hex, true))) - view.post(unit, unit.hex) + 0.01;
      }
      case 'lore': {
        const worth = loreWorth(view, action.card, fallen);
        // A card that helps with moves or attacks comes before them; one that gives orders, after the command card's.
        return worth > 0 && prompt.ask !== 'order' ? 20 + worth : worth;
      }
      case 'unit':
        return 0.01 + cardWorth.answer(view, action);
      case 'option':
        return cardWorth.answer(view, action);
      case 'hex': {
        const unit = unitOf(position, must(prompt.unit, 'unit'));
        return prompt.ask === 'rise'
          ? 20 + view.post(unit, action.hex)
          : view.post(unit, action.hex) + bestAttack(position, unit, action.hex);
      }
      case 'reroll':
        return rerollWorth(position, seat, action.face);
      case 'commit':
        return commitWorth(position, view, action.use, action.unit);
      case 'side':
        return sideWorth(position, action.direction);
      case 'income':
        return incomeWorth(position, seat, action.income);
      case 'card': {
        if (prompt.ask !== 'openingCommand') return world.lore(action.card).cost;
        const { orders } = world.command(action.card);
        return -view.army.filter((unit) => orders.by === 'copy' || mayOrder(position, world.command(action.card), [], unit))
          .length;
      }
      case 'accept':
        return 1;
      default:
        return 0;
    }
  };
}

export function normal(position: Position, decision: Decision<Battle>, random: Random): BattleAction {
  return prepare(position, decision, random) ?? best(decision.actions, scorer(position, decision));
}
