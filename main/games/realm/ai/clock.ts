import { CALENDARS } from '#shared/games/realm/calendar.ts';
import type { Position } from '../rules/play.ts';
import type { Bot } from './bot.ts';

const FULL_ROUNDS = CALENDARS.full.lastRound;

export const roundsLeft = ({ state, world }: Position): number => world.calendar.lastRound - state.round;

/** The share of a full game in which something gained now can still earn its keep. */
export const timeLeft = (bot: Bot): number => Math.max(0.1, 1 - (FULL_ROUNDS - bot.judgement.roundsToGrow(bot)) / FULL_ROUNDS);

/** The zombies that there will be by the time of the fight, if nobody destroys any. */
export const zombiesForeseen = (bot: Bot): number =>
  bot.world.scenario.zombies ? bot.state.zombies.length + 0.25 * Math.max(0, bot.judgement.roundsToGrow(bot) - 2) : 0;
