import { at, must } from '#main/engine/list.ts';
import { maskOf } from '#main/engine/mask.ts';
import type { RealmAction, RealmPrompt } from '#shared/games/realm/actions.ts';
import { type CombatEffect, primitivesOf } from '#shared/games/realm/combat-effects.ts';
import { TOKEN_CHOICES } from '#shared/games/realm/combat-primitives.ts';
import { unblocked } from '../../rules/combat/formulas.ts';
import { fighterOn, fightOf, foeOf, healthLeft, heroOn } from '../../rules/combat/sides.ts';
import { poolOn } from '../../rules/combat/tokens.ts';
import { useIn } from '../../rules/combat/verbs.ts';
import { cannotPay } from '../../rules/costs.ts';
import { abilityAt } from '../../rules/hero.ts';
import type { Position } from '../../rules/play.ts';
import type { Side } from '../../rules/state.ts';
import type { Step } from '../../rules/steps.ts';
import type { World } from '../../rules/world.ts';
import { abilityPrimitives, primitivesNow } from '../primitives.ts';
import { abilityOperations, combatantKey, combatantOf, operationsOf } from './combatant.ts';
import { Evaluator } from './evaluator.ts';
import { attacking, invoking, type Move, move, NEXT_ACTION, passing } from './moves.ts';
import { allBefore, before, type FightNode, type Pending, SWAP, swapped } from './node.ts';
import { type SideState, StateTable } from './state.ts';
import { changed, damage, wounded } from './transitions.ts';

/** A fight as the solver sees it. It is kept from one choice to the next, which saves time and changes no choice. */
export interface Model {
  tables: [StateTable, StateTable];
  evaluator: Evaluator;
}

/** A model with more states than this is made afresh. */
const MOST_STATES = 40_000;

/** A discarded card or a counted amount changes a fight's model, and a forecast plays that fight again and again. */
const MOST_MODELS = 12;

const recent = new WeakMap<World, Map<string, Model>>();

export function modelOf(position: Position): Model {
  const key = `${combatantKey(position, 0)};${combatantKey(position, 1)}`;
  const models = recent.get(position.world) ?? new Map<string, Model>();
  const known = models.get(key);
  if (known && known.tables[0].count + known.tables[1].count < MOST_STATES) return known;
  const tables: Model['tables'] = [new StateTable(combatantOf(position, 0)), new StateTable(combatantOf(position, 1))];
  const model = { tables, evaluator: new Evaluator(...tables) };
  if (models.size >= MOST_MODELS) models.clear();
  recent.set(position.world, models.set(key, model));
  return model;
}

function stateOf(position: Position, { tables }: Model, side: Side): SideState {
  const { usedThisFight, usedThisRound, silenced, guard, extraActions, reflecting, passed } = fighterOn(position, side);
  const { loose, up, stacked, empowered } = poolOn(position, side);
  const hero = heroOn(position, side);
  let used = 0;
  for (const [index, { printed }] of tables[side].combatant.abilities.entries()) {
    const { key, does } = printed;
    const barred = does.when === 'combat' ? hero && cannotPay(position, hero, does.cost) : silenced;
    if (barred || usedThisFight.includes(key) || usedThisRound.includes(key)) used |= 1 << index;
  }
  return tables[side].group({ used, empowered, guard, extraActions, reflecting, passed }).get(loose, up, stacked);
}

export const nodeOf = (position: Position, model: Model, side: Side): FightNode => ({
  own: stateOf(position, model, side),
  foe: stateOf(position, model, foeOf(side)),
  health: healthLeft(position, side),
  foeHealth: healthLeft(position, foeOf(side)),
  pending: undefined,
});

/** The part of an ability that a step holds, if any. */
function partOf(position: Position, step: Step) {
  if (step.step === 'combatEffect') return { ...step, primitives: primitivesOf(step.effect).slice(step.part) };
  if (step.step === 'opening') return { ...step, paid: [], surges: 0, primitives: abilityPrimitives(position, step.side, step) };
  if (step.step !== 'effect') return undefined;
  return { ...useIn(position, step.scope), primitives: primitivesNow(position, step.scope, [step.effect as CombatEffect]) };
}

/** What the steps from `index` down still hold of this action, or of the round's opening, starting with `side`. */
function pendingFrom(position: Position, side: Side, index: number): Pending {
  const step = at(position.state.steps, index);
  const by = (user: Side, pending: Pending) => (user === side ? pending : before(pending, SWAP));
  if (step.step === 'initiative') return before(undefined, { op: 'initiative' });
  if (step.step === 'nextAction') return by(fightOf(position).acting, NEXT_ACTION);
  const part = partOf(position, step);
  if (!part) return pendingFrom(position, side, index - 1);
  const operations = operationsOf(position, part.side, part.primitives);
  return by(part.side, allBefore(pendingFrom(position, part.side, index - 1), operations, maskOf(part.paid), part.surges));
}

function moveOf(state: SideState, action: RealmAction): Move {
  switch (action.type) {
    case 'attack':
      return attacking(state, maskOf(action.tokens));
    case 'flip':
    case 'double':
      return move(state.after(action));
    case 'recast':
      return move(state.after(action), { op: 'toss', of: 'foe', tokens: 1 << action.token });
    case 'ability': {
      const index = state.combatant.abilities.findIndex(
        ({ printed }) => printed.card === action.card && printed.ability === action.ability,
      );
      return invoking(state, index, maskOf(action.tokens));
    }
    default:
      return passing(state);
  }
}

/** Where each answer to a prompt about tokens leads, and its price. */
export function outcomes(position: Position, model: Model, { side = 0 }: RealmPrompt) {
  const { steps } = position.state;
  const step = must(steps.at(-1), 'pending step');
  const now = nodeOf(position, model, side);
  const { own } = now;
  const restFor = (user: Side) => pendingFrom(position, user, steps.length - 2);

  function answered(action: RealmAction): FightNode {
    const tokens = 'tokens' in action ? maskOf(action.tokens) : 0;
    if (step.step === 'block')
      return wounded(
        swapped(now),
        own.spend(tokens),
        unblocked(step.damage, own.total(tokens)),
        step.attack,
        restFor(foeOf(side)),
      );
    if (step.step === 'counter')
      return swapped({ ...now, own: own.spend(tokens) }, allBefore(restFor(foeOf(side)), tokens ? [] : [damage(step.surges)]));
    if (step.step === 'borrow' && action.type === 'ability') {
      const { surges } = abilityAt(position, action.card, action.ability, 'surge').does;
      return { ...now, pending: allBefore(restFor(side), abilityOperations(position, side, action), maskOf(step.paid), surges) };
    }
    if (step.step !== 'target') throw new Error(`the step ${step.step} is not about tokens`);
    return changed(now, TOKEN_CHOICES[step.ask].of, TOKEN_CHOICES[step.ask].change, tokens, restFor(side));
  }

  return (action: RealmAction): { node: FightNode; price: number } => {
    if (step.step !== 'combat') return { node: answered(action), price: 0 };
    const { state, pending, price } = moveOf(own, action);
    return { node: { ...now, own: state, pending }, price };
  };
}
