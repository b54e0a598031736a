import { at, must } from '#main/engine/list.ts';
import type { RealmAction, RealmPrompt } from '#shared/games/realm/actions.ts';
import { borrowable, TARGETS } from '../../rules/combat/effects.ts';
import { fighterOn, fightOf, foeOf, healthLeft, heroOn } from '../../rules/combat/sides.ts';
import { abilityAt } from '../../rules/hero.ts';
import type { Position } from '../../rules/play.ts';
import type { Side } from '../../rules/state.ts';
import { cannotPay } from '../../rules/costs.ts';
import type { World } from '../../rules/world.ts';
import { swapped, wounded } from './forks.ts';
import { Judge } from './judge.ts';
import { blow, deedsOf, kitOf } from './kit.ts';
import { attacking, type FightNode, invoking, only, type Ploy, passing, ploy, type Task, tasks } from './node.ts';
import { maskOf, SIGN, type Stand, Stands } from './stand.ts';

/** A fight as the solver sees it. It is kept from one choice to the next, which saves time and changes no choice. */
export interface Model {
  stands: [Stands, Stands];
  judge: Judge;
}

/** A model with more stands than this is made afresh. */
const MOST_STANDS = 40_000;

/** A card that is discarded in a fight changes its model, and a forecast plays that fight again and again. */
const MOST_MODELS = 4;

const recent = new WeakMap<World, Map<string, Model>>();

/** All that a side's kit is made from. */
function keyOf(position: Position, side: Side): string {
  const { card, health, tokens } = fighterOn(position, side);
  const hero = heroOn(position, side);
  const held = hero ? `${hero.hex} ${hero.skills} ${hero.assets} ${hero.kept}` : borrowable(position).length > 0;
  return `${card} ${health} ${tokens.map(({ token }) => token)} ${held};`;
}

export function modelOf(position: Position): Model {
  const key = keyOf(position, 0) + keyOf(position, 1);
  const models = recent.get(position.world) ?? new Map<string, Model>();
  const known = models.get(key);
  if (known && known.stands[0].count + known.stands[1].count < MOST_STANDS) return known;
  const stands: Model['stands'] = [new Stands(kitOf(position, 0)), new Stands(kitOf(position, 1))];
  const model = { stands, judge: new Judge(...stands) };
  if (models.size >= MOST_MODELS) models.clear();
  recent.set(position.world, models.set(key, model));
  return model;
}

function standOf(position: Position, { stands }: Model, side: Side): Stand {
  const { tokens, usedThisFight, usedThisRound, silenced, empowered, guard, extraActions, reflecting, passed } = fighterOn(
    position,
    side,
  );
  const hero = heroOn(position, side);
  let [unspent, beneath, up, onTop, used] = [0, 0, 0, 0, 0];
  for (const [index, token] of tokens.entries()) {
    if (!token.spent) unspent |= 1 << index;
    up |= token.up << index;
    if (token.on === null) continue;
    onTop |= 1 << index;
    beneath |= 1 << token.on;
  }
  for (const [index, { printed }] of stands[side].kit.powers.entries()) {
    const { key, does } = printed;
    const barred = does.when === 'combat' ? hero && cannotPay(position, hero, does.cost) : silenced;
    if (barred || usedThisFight.includes(key) || usedThisRound.includes(key)) used |= 1 << index;
  }
  const symbols = maskOf(empowered.map((symbol) => SIGN[symbol]));
  const cache = stands[side].cache({ used, empowered: symbols, guard, extraActions, reflecting, passed });
  return cache.get(unspent & ~beneath, up, onTop | beneath);
}

export const nodeOf = (position: Position, model: Model, side: Side, task?: Task): FightNode => ({
  own: standOf(position, model, side),
  foe: standOf(position, model, foeOf(side)),
  health: healthLeft(position, side),
  foeHealth: healthLeft(position, foeOf(side)),
  task,
});

/** What the steps from `index` down still hold of this action, or of the round's opening, starting with `side`. */
function pending(position: Position, side: Side, index: number): Task {
  const step = at(position.state.steps, index);
  const by = (doer: Side, task: Task) => (doer === side ? task : tasks([{ do: 'swap' }], task));
  if (step.step === 'initiative') return only({ do: 'initiative' });
  if (step.step === 'nextAction') return by(fightOf(position).acting, only({ do: 'nextAction' }));
  if (step.step !== 'combatEffect' && step.step !== 'opening') return pending(position, side, index - 1);
  const rest = pending(position, step.side, index - 1);
  if (step.step === 'combatEffect')
    return by(step.side, tasks(deedsOf(position, step.side, [step.effect]), rest, maskOf(step.paid), step.surges));
  const { effects } = abilityAt(position, step.card, step.ability, 'firstRound', 'eachRound').does;
  return by(step.side, tasks(deedsOf(position, step.side, effects), rest));
}

function ployOf(stand: Stand, action: RealmAction): Ploy {
  switch (action.type) {
    case 'attack':
      return attacking(stand, maskOf(action.tokens));
    case 'flip':
      return ploy(stand.spend(1 << action.agility).turn(1 << action.token));
    case 'recast':
      return ploy(stand.spend(1 << action.agility), { do: 'tossFoe', tokens: 1 << action.token });
    case 'double':
      return ploy(stand.double(1 << action.token, 1 << action.onto));
    case 'ability': {
      const index = stand.kit.powers.findIndex(
        ({ printed }) => printed.card === action.card && printed.ability === action.ability,
      );
      return invoking(stand, index, maskOf(action.tokens));
    }
    default:
      return passing(stand);
  }
}

/** Where each answer to a prompt about tokens leads, and its price. */
export function outcomes(position: Position, model: Model, { side = 0 }: RealmPrompt) {
  const { steps } = position.state;
  const step = must(steps.at(-1), 'pending step');
  const now = nodeOf(position, model, side);
  const { own, foe } = now;
  const restFor = (doer: Side) => pending(position, doer, steps.length - 2);

  function answered(action: RealmAction): FightNode {
    const tokens = 'tokens' in action ? maskOf(action.tokens) : 0;
    if (step.step === 'block') {
      const damage = Math.max(0, step.damage - own.total(tokens));
      return wounded(swapped(now, undefined), own.spend(tokens), damage, step.attack, restFor(foeOf(side)));
    }
    if (step.step === 'counter')
      return swapped({ ...now, own: own.spend(tokens) }, tasks(tokens ? [] : [blow(step.surges)], restFor(foeOf(side))));
    const rest = restFor(side);
    if (step.step === 'borrow' && action.type === 'ability') {
      const { effects, surges } = abilityAt(position, action.card, action.ability, 'surge').does;
      return { ...now, task: tasks(deedsOf(position, side, effects), rest, maskOf(step.paid), surges) };
    }
    if (step.step !== 'target') throw new Error(`the step ${step.step} is not about tokens`);
    const { type, own: mine } = TARGETS[step.ask];
    if (type === 'recast') return { ...now, task: tasks([{ do: mine ? 'toss' : 'tossFoe', tokens }], rest) };
    if (mine) return { ...now, own: own.turn(tokens), task: rest };
    return { ...now, foe: type === 'removed' ? foe.spend(tokens) : foe.turn(tokens), task: rest };
  }

  return (action: RealmAction): { node: FightNode; price: number } => {
    if (step.step !== 'combat') return { node: answered(action), price: 0 };
    const { stand, task, price } = ployOf(own, action);
    return { node: { ...now, own: stand, task }, price };
  };
}
