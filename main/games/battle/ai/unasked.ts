// What a person is not asked. docs/playing/battle.md says the same in words.
import { at } from '#main/engine/list.ts';
import type { Asking, AskingOf } from '#shared/asking.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { BattleAction, Income } from '#shared/games/battle/actions.ts';
import { LORE_HAND } from '#shared/games/battle/constants.ts';
import { type Topic, topicOf } from '#shared/games/battle/topics.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { mayAnswer } from '../rules/combat/resolve.ts';
import { ACCEPT, combatOf, DONE, type Position, sideOf } from '../rules/play.ts';
import { unitOf } from '../rules/units.ts';
import { freeCommits, isWasted, weightyCommits } from '../view/dice.ts';
import { forecast } from '../view/forecast.ts';
import { ordersLeft } from '../view/orders.ts';
import { PLENTY, scorer } from './normal.ts';
import { LORE, yieldAt } from './worth.ts';

/** A reaction comes up again and again, and a step of one's own only once a turn, so that is given the benefit of more doubt. */
const DOUBT = { reaction: 0, own: 2 * LORE };

/** The lore cards and other purchases on offer that are worth their price to the computer, or nearly. */
export function worthAsking<Offer extends BattleAction>(position: Position, decision: Decision<Battle>, among: Offer[]): Offer[] {
  if (among.length === 0) return [];
  const worth = scorer(position, decision);
  return among.filter((action) => worth(action) > -DOUBT[decision.window === 'reaction' ? 'reaction' : 'own']);
}

type Answer = (position: Position, decision: Decision<Battle>, asking: Exclude<Asking, 'always'>) => BattleAction | undefined;

function obviousIncome(position: Position, seat: Seat): Income | undefined {
  const { lore, loreHand } = sideOf(position, seat);
  if (lore >= PLENTY) return undefined;
  if (loreHand.length >= LORE_HAND) return 'lore';
  const short = loreHand.some((card) => position.world.lore(card).cost > lore + 1);
  return short || loreHand.length === LORE_HAND - 1 ? undefined : 'both';
}

/** For the prompts that are a topic of their own, unless that is always asked. */
const ANSWERS = {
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

  income(position, { seat }) {
    const income = obviousIncome(position, seat);
    return income && { type: 'income', income };
  },
} satisfies Partial<Record<Topic, Answer>>;

const hasAnswer = (ask: string): ask is keyof typeof ANSWERS => Object.hasOwn(ANSWERS, ask);

/** The topic of an action that is bought with lore; none for any other. */
function purchaseOf({ prompt }: Decision<Battle>, action: BattleAction): string | undefined {
  if (action.type === 'lore') return action.card;
  if (action.type === 'cure') return topicOf('cure');
  return prompt.ask === 'compel' ? topicOf('compel') : undefined;
}

/** A prompt that offers nothing but purchases is passed, unless one of them is to be asked about. */
function passed(position: Position, decision: Decision<Battle>, askingOf: AskingOf): BattleAction | undefined {
  const [pass, ...offers] = decision.actions;
  if (pass?.type !== 'done') return undefined;
  const weighed: BattleAction[] = [];
  for (const action of offers) {
    const topic = purchaseOf(decision, action);
    if (topic === undefined || askingOf(topic) === 'always') return undefined;
    if (askingOf(topic) === 'matters') weighed.push(action);
  }
  return worthAsking(position, decision, weighed).length > 0 ? undefined : pass;
}

export function unasked(position: Position, decision: Decision<Battle>, askingOf: AskingOf): BattleAction | undefined {
  const { ask } = decision.prompt;
  if (hasAnswer(ask)) {
    const asking = askingOf(topicOf(ask));
    return asking === 'always' ? undefined : ANSWERS[ask](position, decision, asking);
  }
  const order = decision.actions.find(({ type }) => type === 'order');
  if (!order) return passed(position, decision, askingOf);
  return askingOf(topicOf('orders')) !== 'always' && ordersLeft(position, decision).forAll ? order : undefined;
}
