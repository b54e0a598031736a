import { at, best, sum } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { Objective } from '#shared/games/arena/cards.ts';
import { ACTIVATIONS, ROUNDS } from '#shared/games/arena/constants.ts';
import type { Position } from '../rules/play.ts';
import { type FighterSummary, summariesOf } from './fighter-summary.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { scoreChance } from './score-chance.ts';

/** What anyone can tell from the field. */
export interface Assessment extends Position {
  /** The share of the match still to be played. */
  time: number;
  summaries: FighterSummary[];
  /** Each seat's outlook on the rest of this round, and on the next if there is one. */
  now: Outlook[];
  next: Outlook[];
}

export function assess(position: Position): Assessment {
  const { world, state, field } = position;
  const { players, round } = state;
  const left = sum(players, ({ activations }) => activations) / players.length;
  const time = ((ROUNDS - round) * ACTIVATIONS + left) / (ROUNDS * ACTIVATIONS);
  const summaries = summariesOf(position, time);
  const now = players.map((_, seat) => outlookOf(position, summaries, seat, false));
  const next = round < ROUNDS ? players.map((_, seat) => outlookOf(position, summaries, seat, true)) : now;
  return { world, state, field, time, summaries, now, next };
}

/** A seat's outlook on one round, and that of its most dangerous rival. */
export interface Pair {
  own: Outlook;
  rival: Outlook;
}

export const pairOf = (outlooks: Outlook[], seat: Seat): Pair => ({
  own: at(outlooks, seat),
  rival: best(outlooks, (each) => (each.seat === seat ? -1 : each.hit)),
});

/** The chance of scoring an objective that is held in that round. */
export const chanceIn = (assessment: Assessment, { own, rival }: Pair, { goal, when }: Objective): number =>
  when === 'final' && assessment.state.round + Number(own.fresh) < ROUNDS
    ? 0
    : scoreChance(assessment, own, rival, goal, when === 'immediate');
