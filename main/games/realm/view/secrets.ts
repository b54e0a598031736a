import type { Decision, Seat } from '#shared/game.ts';
import type { Ask } from '#shared/games/realm/actions.ts';
import type { RealmAdvice } from '#shared/games/realm/advice.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { trophyCount } from '../rules/hero.ts';
import { heroAt, type Position } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { explain } from './explain.ts';
import { spareCards } from './spare.ts';

const FROM_THE_HAND: Ask[] = ['test', 'exert', 'discard', 'learnFree'];

export const inTheOpen = (state: State, { prompt: { ask } }: Decision<Realm>): boolean =>
  ask === 'answer' || ask === 'follow' || (state.fight !== null && !FROM_THE_HAND.includes(ask));

/** Whether, for all that its rivals know, a hero who can only decline could have learned a skill instead. */
function mayLearn(position: Position, { seat, prompt: { ask }, actions }: Decision<Realm>): boolean {
  if (actions.length > 1 || (ask !== 'learnFree' && ask !== 'turn')) return false;
  const hero = heroAt(position, seat);
  return hero.hand.length > 0 && (ask === 'learnFree' || (actions[0]?.type === 'end' && trophyCount(hero) > 0));
}

/** A prompt that answered itself would show that the hand holds no skill to learn, so that prompt is a window. */
export function decisionOf(position: Position): Decision<Realm> {
  const decision = rules.ask(position);
  return mayLearn(position, decision) ? { ...decision, window: 'play' } : decision;
}

/** While rivals look on, it leaves out what tells of the hand: the chance of a quest's test counts the cards held, too. */
export function adviceOf(position: Position, seat: Seat): RealmAdvice {
  const advice = explain(position, seat);
  if (position.state.outcome) return advice;
  const decision = rules.ask(position);
  if (inTheOpen(position.state, decision)) return { ...advice, tiers: {}, replacing: [] };
  return decision.seat === seat ? { ...advice, spare: spareCards(position, decision) } : advice;
}
