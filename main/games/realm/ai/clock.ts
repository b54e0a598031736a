import { CALENDARS } from '#shared/games/realm/calendar.ts';
import type { Position } from '../rules/play.ts';
import type { Bot } from './bot.ts';
import { growthOf, readingOf } from './gauges.ts';

const FULL_ROUNDS = CALENDARS.full.lastRound;

/** The last round that the heroes can count on. */
function lastRound(position: Position): number {
  const { world, state } = position;
  let last = Math.min(world.calendar.lastRound, world.deadline ?? Number.POSITIVE_INFINITY);
  for (const { of, n, sign } of readingOf(position).clocks) {
    const growth = growthOf(position, of);
    if (sign * growth <= 0) continue;
    const gap = world.cards.amount(position, n, world.scope) - world.cards.amount(position, of, world.scope);
    last = Math.min(last, state.round + Math.ceil(gap / growth) - 1);
  }
  return last;
}

export const roundsLeft = (position: Position): number => lastRound(position) - position.state.round;

/** A further phase of the villain takes about this many rounds: a rest, and another fight. */
const PHASE_ROUNDS = 2;

/** The last round in which to begin on the villain. */
export const lastRoundToFight = (position: Position): number =>
  lastRound(position) - PHASE_ROUNDS * (position.world.scenario.villain.phases.length - 1 - position.state.villain.phase);

/** The share of a full game in which something gained now can still earn its keep. */
export const timeLeft = (bot: Bot): number => Math.max(0.1, 1 - (FULL_ROUNDS - bot.judgement.roundsToGrow(bot)) / FULL_ROUNDS);
