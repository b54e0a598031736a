// R66: what a clue is worth. It reads only what the hero's own clues tell.
import { sum } from '#main/engine/list.ts';
import type { Clue, Suspect } from '#shared/games/realm/mystery.ts';
import { answerIf, isUnsolved, suspectedBy, unheardTells } from '../rules/mystery.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';
import { lastRoundToFight } from './clock.ts';

/** The rounds that it takes to halve the suspects. */
const HALVING_ROUNDS = 1.5;
/** In gold, halving them: with time to spare, and how much more for each round by which that falls short of `AT_LEISURE`. */
const HALVING = { least: 3, each: 0.9 };
const AT_LEISURE = 9;

/** How many times over an answer that is yes with this chance may be expected to halve the suspects. */
export const halvings = (chance: number): number =>
  -sum([chance, 1 - chance], (share) => (share > 0 ? share * Math.log2(share) : 0));

export const toldBy = (bot: Bot, suspected: Suspect[], clue: Clue): number =>
  halvings(sum(suspected, (suspect) => Number(answerIf(bot, clue, suspect))) / suspected.length);

export const spareRounds = (bot: Bot, suspected: Suspect[]): number =>
  lastRoundToFight(bot) - bot.state.round - HALVING_ROUNDS * Math.log2(suspected.length) - 1;

export const halvingWorth = (bot: Bot, suspected: Suspect[]): number =>
  HALVING.least + HALVING.each * Math.max(0, AT_LEISURE - spareRounds(bot, suspected));

/** Of a clue that a card gives. */
export function clueWorth(bot: Bot, { seat, hex }: Hero, { tell, within }: { tell?: string; within?: number }): number {
  if (!isUnsolved(bot)) return 0;
  const suspected = suspectedBy(bot, seat);
  const tells = tell ? [tell] : unheardTells(bot, seat);
  const clues: Clue[] = within ? [{ seat, near: hex ?? 0, within }] : tells.map((each) => ({ seat, tell: each }));
  return (halvingWorth(bot, suspected) * sum(clues, (clue) => toldBy(bot, suspected, clue))) / Math.max(1, clues.length);
}
