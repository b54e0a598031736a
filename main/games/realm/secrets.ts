import type { Decision, Seat } from '../../../shared/game';
import type { Ask } from '../../../shared/games/realm/actions';
import type { RealmAdvice } from '../../../shared/games/realm/advice';
import type { Realm } from '../../../shared/games/realm/terms';
import { explain } from './explain';
import { heroAt, type Reading } from './play';
import { rules } from './rules';
import type { State } from './state';
import { trophyCount } from './triggers';

const FROM_THE_HAND: Ask[] = ['test', 'exert', 'discard', 'learnFree'];

export const inTheOpen = (state: State, { prompt: { ask } }: Decision<Realm>): boolean =>
  ask === 'answer' || (state.fight !== null && !FROM_THE_HAND.includes(ask));

/** Whether, for all that its rivals know, a hero who can only decline could have learned a skill instead. */
function mayLearn(reading: Reading, { seat, prompt: { ask }, actions }: Decision<Realm>): boolean {
  if (actions.length > 1 || (ask !== 'learnFree' && ask !== 'turn')) return false;
  const hero = heroAt(reading, seat);
  return hero.hand.length > 0 && (ask === 'learnFree' || (actions[0]?.type === 'end' && trophyCount(hero) > 0));
}

/** A prompt that answered itself would show that the hand holds no skill to learn, so that prompt is a window. */
export function decisionOf(reading: Reading): Decision<Realm> {
  const decision = rules.ask(reading);
  return mayLearn(reading, decision) ? { ...decision, window: 'play' } : decision;
}

/** While rivals look on, it leaves out what tells of the hand: the chance of a quest's test counts the cards held, too. */
export function adviceOf(reading: Reading, seat: Seat): RealmAdvice {
  const advice = explain(reading, seat);
  return !reading.state.outcome && inTheOpen(reading.state, rules.ask(reading))
    ? { ...advice, tiers: {}, replacing: [] }
    : advice;
}
