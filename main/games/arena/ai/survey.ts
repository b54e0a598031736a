import { at, best, sum } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { Objective } from '#shared/games/arena/cards.ts';
import { ACTIVATIONS, ROUNDS } from '#shared/games/arena/constants.ts';
import type { Position } from '../rules/play.ts';
import { hopeOf } from './hopes.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { type Sketch, sketchesOf } from './sketch.ts';

/** What anyone can tell from the field. */
export interface Survey extends Position {
  /** The share of the match still to be played. */
  time: number;
  sketches: Sketch[];
  /** Each seat's outlook on the rest of this round, and on the next if there is one. */
  now: Outlook[];
  next: Outlook[];
}

export function surveyOf(position: Position): Survey {
  const { world, state, field } = position;
  const { players, round } = state;
  const left = sum(players, ({ activations }) => activations) / players.length;
  const time = ((ROUNDS - round) * ACTIVATIONS + left) / (ROUNDS * ACTIVATIONS);
  const sketches = sketchesOf(position, time);
  const now = players.map((_, seat) => outlookOf(position, sketches, seat, false));
  const next = round < ROUNDS ? players.map((_, seat) => outlookOf(position, sketches, seat, true)) : now;
  return { world, state, field, time, sketches, now, next };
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
export const chanceIn = (survey: Survey, { own, rival }: Pair, { goal, when }: Objective): number =>
  when === 'final' && survey.state.round + Number(own.fresh) < ROUNDS
    ? 0
    : hopeOf(survey, own, rival, goal, when === 'immediate');
