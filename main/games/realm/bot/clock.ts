import { CALENDARS } from '../../../../shared/games/realm/calendar';
import type { Reading } from '../play';
import type { Mind } from './mind';

const FULL_ROUNDS = CALENDARS.full.lastRound;

export const roundsLeft = ({ state, world }: Reading): number => world.calendar.lastRound - state.round;

/** The share of a full game in which something gained now can still earn its keep. */
export const timeLeft = (mind: Mind): number =>
  Math.max(0.1, 1 - (FULL_ROUNDS - mind.judgement.roundsToGrow(mind)) / FULL_ROUNDS);

/** The zombies that there will be by the time of the fight, if nobody destroys any. */
export const zombiesForeseen = (mind: Mind): number =>
  mind.world.scenario.zombies ? mind.state.zombies.length + 0.25 * Math.max(0, mind.judgement.roundsToGrow(mind) - 2) : 0;
