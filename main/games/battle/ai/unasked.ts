// What a person is not asked. docs/playing/battle.md says the same in words.
import { passUnlessWanted } from '#main/engine/asking.ts';
import { at, best } from '#main/engine/list.ts';
import type { Asking, AskingOf } from '#shared/asking.ts';
import type { Decision } from '#shared/game.ts';
import type { Ask, BattleAction } from '#shared/games/battle/actions.ts';
import { LAST_ROUND } from '#shared/games/battle/constants.ts';
import { TOPICS, topicOf } from '#shared/games/battle/topics.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { mayAnswer } from '../rules/combat/resolve.ts';
import { ACCEPT, combatOf, DONE, type Position, winningSeat } from '../rules/play.ts';
import { unitOf } from '../rules/units.ts';
import { freeCommits, isWasted, weightyCommits } from '../view/dice.ts';
import { forecast } from '../view/forecast.ts';
import { ordersLeft } from '../view/orders.ts';
import { scorer } from './normal.ts';
import { LORE, yieldAt } from './worth.ts';

/** A reaction comes up again and again, and a step of one's own only once a turn, so that is given the benefit of some doubt. */
const DOUBT = { reaction: 0, own: LORE };

/** Whether a lore card, or another purchase on offer, is worth its price to the computer, or nearly. */
export function mattering(position: Position, decision: Decision<Battle>): (action: BattleAction) => boolean {
  const worth = scorer(position, decision);
  return (action) => worth(action) > -DOUBT[decision.window === 'reaction' ? 'reaction' : 'own'];
}

type Answer = (position: Position, decision: Decision<Battle>, asking: Exclude<Asking, 'always'>) => BattleAction | undefined;

/** Each holds unless its topic is always asked: the one of its own name, or else `routine`. */
const ANSWERS = {
  order(position, decision) {
    return ordersLeft(position, decision).forAll ? decision.actions.find(({ type }) => type === 'order') : undefined;
  },

  pick(position, decision) {
    const step = position.state.steps.at(-1);
    const units = decision.actions.filter(({ type }) => type === 'unit');
    if (step?.step !== 'chooseTarget' || units.length > (step.effect.count ?? 1) - step.picked.length) return undefined;
    const worth = scorer(position, decision);
    return units.every((action) => worth(action) > 0) ? units[0] : undefined;
  },

  strike(position, { actions: [, only, other] }) {
    if (only?.type !== 'attack' || other) return undefined;
    return mayAnswer(position, unitOf(position, only.unit), unitOf(position, only.target)) ? undefined : only;
  },

  reroll(position, { seat, actions }) {
    const own = unitOf(position, combatOf(position).attacker).seat === seat;
    return own ? actions.find((action) => action.type === 'reroll' && isWasted(position, action.face)) : undefined;
  },

  commit: (position) => (weightyCommits(position).length > 0 ? undefined : (freeCommits(position)[0] ?? DONE)),

  counter(position, _, asking) {
    if (asking === 'hold') return DONE;
    const { attacker, target } = combatOf(position);
    const foe = unitOf(position, attacker);
    const hexes = forecast(position, unitOf(position, target), foe).retreats.flatMap(({ path }) => path);
    return hexes.some((hex) => yieldAt(position, foe.seat, hex) > yieldAt(position, foe.seat, foe.hex)) ? undefined : ACCEPT;
  },

  advance(position, { seat, actions }, asking) {
    if (actions.some(({ type }) => type === 'pursue')) return undefined;
    const { from, at: hex } = combatOf(position);
    const gain = yieldAt(position, seat, hex) - yieldAt(position, seat, from);
    return asking === 'hold' || gain < 0 ? DONE : gain > 0 ? at(actions, 1) : undefined;
  },

  income(position, decision, asking) {
    const { first, round } = position.state;
    const endsGame = decision.seat !== first && (round === LAST_ROUND || winningSeat(position) !== null);
    if (endsGame) return { type: 'income', income: 'lore' };
    return asking === 'hold' ? best(decision.actions, scorer(position, decision)) : undefined;
  },
} satisfies Partial<Record<Ask, Answer>>;

const hasAnswer = (ask: string): ask is keyof typeof ANSWERS => Object.hasOwn(ANSWERS, ask);

export function unasked(position: Position, decision: Decision<Battle>, askingOf: AskingOf): BattleAction | undefined {
  const { ask } = decision.prompt;
  const [pass, ...offers] = decision.actions;
  const onlyPurchases = ask === 'compel' || offers.every(({ type }) => type === 'lore' || type === 'cure');
  if (pass?.type === 'done' && onlyPurchases) {
    const topic = (action: BattleAction) => (action.type === 'lore' ? action.card : topicOf('spending'));
    return passUnlessWanted(decision, askingOf, topic, mattering(position, decision));
  }
  if (!hasAnswer(ask)) return undefined;
  const asking = askingOf(topicOf(TOPICS.find((topic) => topic === ask) ?? 'routine'));
  return asking === 'always' ? undefined : ANSWERS[ask](position, decision, asking);
}
