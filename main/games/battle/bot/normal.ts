import type { Decision, Seat } from '../../../../shared/game';
import type { BattleAction } from '../../../../shared/games/battle/actions';
import type { CommandCard } from '../../../../shared/games/battle/cards';
import type { Battle } from '../../../../shared/games/battle/terms';
import { CURE_COSTS, LORE_HAND, type UnitId, type Use } from '../../../../shared/games/battle/words';
import { best, must, sum } from '../../../engine/list';
import type { Random } from '../../../engine/random';
import { committed, coverOf, facesOf, showing } from '../combat/dice';
import { pursuitOf } from '../combat/resolve';
import { fallBack, footingOf } from '../combat/retreat';
import { reach } from '../movement';
import { mayOrder, playedAs } from '../orders';
import { combatOf, type Reading, rivalOf, sideOf, turnOf } from '../play';
import type { Unit } from '../state';
import { nextTo, unitOf } from '../units';
import { type Outlook, outlook } from './position';
import { prepare } from './prepare';
import { rerollWorth, spellWorth, targetWorth } from './spells';
import { attackWorth, bestAttack, damageWorth, figureWorth, LORE, stakeOf } from './worth';

/** A stunned unit's order is lost unless lore is paid. */
const orderWorth = (reading: Reading, view: Outlook, unit: Unit): number =>
  0.02 + (unit.stun && sideOf(reading, unit.seat).lore < CURE_COSTS.stun ? 0.2 : view.gain(unit));

function commandWorth(reading: Reading, view: Outlook, card: CommandCard | undefined): number {
  const named: UnitId[] = [];
  let total = 0;
  const candidates = view.army.filter((unit) => mayOrder(reading, card, [], unit));
  for (const unit of candidates.sort((a, b) => view.gain(b) - view.gain(a))) {
    if (!mayOrder(reading, card, named, unit)) continue;
    // Later units often want the hex or the target that an earlier one has taken.
    total += (orderWorth(reading, view, unit) + 0.15 * (card?.boons?.length ?? 0)) * 0.85 ** named.length;
    named.push(unit.id);
  }
  return total;
}

function commitWorth(reading: Reading, view: Outlook, use: Use, minion: UnitId | undefined): number {
  const combat = combatOf(reading);
  const [unit, target] = [unitOf(reading, combat.attacker), unitOf(reading, combat.target)];
  const rolled = sum(facesOf(reading, combat), (face) => showing(combat, face));
  const hits = rolled + committed(combat, 'frenzy') + committed(combat, 'venom') - coverOf(reading, target);
  const worthOf = (damage: number) => damageWorth(reading, target, Math.max(0, damage));
  switch (use) {
    case 'venom':
      return worthOf(hits + 1) - worthOf(hits) - LORE;
    case 'frenzy':
      return worthOf(hits + 1) - worthOf(hits) - 0.9 * damageWorth(reading, unit, 1) - 3 * committed(combat, 'frenzy') * LORE;
    case 'regenerate':
      return (
        1.2 * figureWorth(reading, unit) + 0.1 * stakeOf(reading, unit) - (combat.weak ? 0 : worthOf(hits) - worthOf(hits - 1))
      );
    case 'influence':
      return 0.1 + view.gain(unitOf(reading, must(minion, 'minion')));
    default:
      return 0.3;
  }
}

function sideWorth(reading: Reading, direction: number): number {
  const { target, retreats, cover } = combatOf(reading);
  const unit = unitOf(reading, target);
  const { steps, damage } = fallBack(footingOf(reading, unit, direction), retreats, cover);
  return damageWorth(reading, unit, damage) + (steps > 0 ? 0.1 + stakeOf(reading, unit) : 0);
}

function incomeWorth(reading: Reading, seat: Seat, income: string): number {
  const { lore, loreHand } = sideOf(reading, seat);
  const short = loreHand.some((card) => reading.world.lore(card).cost > lore + 1);
  if (income === 'lore') return loreHand.length >= LORE_HAND - 1 || (short && loreHand.length >= 2) ? 2 : 0;
  return income === 'both' ? 1 : lore >= 7 ? 3 : 0;
}

/** What each action of a decision in battle is worth, in victory points, beside ending the step. */
export function scorer(reading: Reading, { seat, prompt }: Decision<Battle>): (action: BattleAction) => number {
  const { state, world } = reading;
  const view = outlook(reading, seat);
  const step = state.steps.at(-1);
  const fallen = step && 'hex' in step ? step.hex : null;
  const staying = new Map<Unit, number>();

  function moveWorth(unit: Unit, hex: number): number {
    const following = state.steps.at(-2);
    const armed = turnOf(reading).armed.includes(unit.id) || (following?.step === 'strike' && following.unit === unit.id);
    if (!staying.has(unit)) staying.set(unit, view.stand(unit, unit.hex, armed));
    return view.stand(unit, hex, armed) - (staying.get(unit) ?? 0) - (prompt.ask === 'compel' ? 1.3 * LORE : 0);
  }

  return (action) => {
    switch (action.type) {
      case 'command':
        return commandWorth(reading, view, playedAs(reading, seat, action.card));
      case 'improvise':
        return (
          commandWorth(reading, view, undefined) - 0.1 * commandWorth(reading, view, playedAs(reading, seat, action.card)) - 0.01
        );
      case 'order':
        return 10 + orderWorth(reading, view, unitOf(reading, action.unit));
      case 'cure': {
        const unit = unitOf(reading, action.unit);
        if (action.marker === 'stun') return view.gain(unit) - LORE;
        return (nextTo(reading, unit.hex, rivalOf(seat)) ? 0.12 * unit.health : 0) - CURE_COSTS[action.marker] * LORE;
      }
      case 'move':
        return moveWorth(unitOf(reading, action.unit), action.hex);
      case 'attack':
        return 0.1 + attackWorth(reading, unitOf(reading, action.unit), unitOf(reading, action.target));
      case 'pursue': {
        const unit = unitOf(reading, combatOf(reading).attacker);
        const hexes = [unit.hex, ...reach(reading, unit, pursuitOf(reading, unit))];
        return Math.max(...hexes.map((hex) => view.stand(unit, hex, true))) - view.post(unit, unit.hex) + 0.01;
      }
      case 'lore': {
        const worth = spellWorth(reading, view, seat, world.lore(action.card), fallen);
        // A card that helps with moves or attacks comes before them; one that gives orders, after the command card's.
        return worth > 0 && prompt.ask !== 'order' ? 20 + worth : worth;
      }
      case 'unit':
        return (
          0.01 + targetWorth(reading, view, seat, world.lore(must(prompt.card, 'card')), unitOf(reading, action.unit), fallen)
        );
      case 'hex': {
        const unit = unitOf(reading, must(prompt.unit, 'unit'));
        return prompt.ask === 'rise'
          ? 20 + view.post(unit, action.hex)
          : view.post(unit, action.hex) + bestAttack(reading, unit, action.hex);
      }
      case 'reroll':
        return rerollWorth(reading, seat, action.face);
      case 'commit':
        return commitWorth(reading, view, action.use, action.unit);
      case 'side':
        return sideWorth(reading, action.direction);
      case 'income':
        return incomeWorth(reading, seat, action.income);
      case 'card': {
        if (prompt.ask !== 'openingCommand') return world.lore(action.card).cost;
        const { orders } = world.command(action.card);
        return -view.army.filter((unit) => orders.by === 'copy' || mayOrder(reading, world.command(action.card), [], unit))
          .length;
      }
      case 'accept':
        return 1;
      default:
        return 0;
    }
  };
}

export function normal(reading: Reading, decision: Decision<Battle>, random: Random): BattleAction {
  return prepare(reading, decision, random) ?? best(decision.actions, scorer(reading, decision));
}
