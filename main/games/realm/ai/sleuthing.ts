// R66, R67: whom to question, and when to accuse. It reads only what the hero's own clues tell.
import { TURN_ACTIONS } from '#shared/games/realm/constants.ts';
import type { Suspect } from '#shared/games/realm/mystery.ts';
import { cannotQuestion, hexOfSuspect, isUnsolved, knownBy, suspectedBy } from '../rules/mystery.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot, Goal } from './bot.ts';
import { lastRoundToFight } from './clock.ts';
import { halvings, halvingWorth, spareRounds, toldBy } from './clues.ts';
import { chanceWanted } from './readiness.ts';
import { slayChance } from './slaying.ts';
import { slackOf } from './stakes.ts';
import { wayOf } from './travel.ts';
import { costWorth, effectsWorth } from './worth.ts';

/** Of naming the villain when the hero is ready for it. */
const NAMING = 12;
/** Naming cannot be taken back as a fight can be left, so it asks for this much better a chance. */
const CAUTION = 1.2;

function questions(bot: Bot, hero: Hero, suspected: Suspect[]): Goal[] {
  const { suspects = [], question } = bot.world.scenario.mystery ?? {};
  const net = effectsWorth(bot, hero, question?.effects ?? []) - costWorth(bot, hero, question?.cost);
  return suspects
    .filter((witness) => !bot.state.mystery?.victims.includes(witness.id) && !cannotQuestion(bot, hero, witness))
    .map((witness) => {
      const told = toldBy(bot, suspected, { seat: hero.seat, tell: knownBy(bot, witness), witness: witness.id });
      const worth = net + halvingWorth(bot, suspected) * told;
      return { hex: hexOfSuspect(bot, witness), action: { type: 'question' }, actions: 1, worth };
    });
}

/** Naming the villain begins the end, so the hero must be a match for each of its phases. */
function isReady(bot: Bot, hero: Hero, suspect: Suspect): boolean {
  const { world, state } = bot;
  const way = wayOf(bot, hero, hexOfSuspect(bot, suspect));
  const wanted = CAUTION * chanceWanted(bot, hero, state.round + (way + 1) / TURN_ACTIONS);
  return world.scenario.villain.phases.every(
    (_, phase) => slayChance({ world, state: { ...state, villain: { ...state.villain, phase } } }, hero) >= wanted,
  );
}

function accusations(bot: Bot, hero: Hero, suspected: Suspect[]): Goal[] {
  const chance = 1 / suspected.length;
  const couldLose = chance < 1 && slackOf(bot, { measure: 'victims' }) <= 1;
  if (couldLose && lastRoundToFight(bot) > bot.state.round) return [];
  const wrong = effectsWorth(bot, hero, bot.world.scenario.mystery?.wrong ?? []);
  const worth = Math.max(0.1, chance * NAMING + (1 - chance) * wrong + halvingWorth(bot, suspected) * halvings(chance));
  return suspected
    .filter((suspect) => isReady(bot, hero, suspect))
    .map((suspect) => ({ hex: hexOfSuspect(bot, suspect), action: { type: 'accuse' }, actions: 1, worth }));
}

export function inquiryGoals(bot: Bot, hero: Hero): Goal[] {
  if (!isUnsolved(bot)) return [];
  const suspected = suspectedBy(bot, hero.seat);
  return [...questions(bot, hero, suspected), ...accusations(bot, hero, suspected)];
}

/** A villain that the hero knows and is ready for or, when time is short, whatever comes nearer to that. */
export function pressingInquiries(bot: Bot, hero: Hero): Goal[] {
  if (!isUnsolved(bot)) return [];
  const suspected = suspectedBy(bot, hero.seat);
  if (suspected.length === 1) return accusations(bot, hero, suspected);
  return spareRounds(bot, suspected) > 0 ? [] : inquiryGoals(bot, hero);
}
