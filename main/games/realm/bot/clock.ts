import { CALENDARS } from '../../../../shared/games/realm/calendar';
import type { Reading } from '../play';

const FULL_ROUNDS = CALENDARS.full.lastRound;

export const roundsLeft = ({ state, world }: Reading): number => world.calendar.lastRound - state.round;

/** The share of a full game in which something gained now can still earn its keep. */
export const timeLeft = (reading: Reading): number => Math.max(0.1, 1 - (FULL_ROUNDS - roundsLeft(reading)) / FULL_ROUNDS);

/** The zombies that there will be by the time of the fight, if nobody destroys any. */
export const zombiesForeseen = (reading: Reading): number =>
  reading.world.scenario.zombies ? reading.state.zombies.length + 0.25 * Math.max(0, roundsLeft(reading) - 2) : 0;
