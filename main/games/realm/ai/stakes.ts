// What markers, counters, lore and allies are worth, by what the scenario's villain and goals make of them.
import type { Variable } from '#shared/cards/terms.ts';
import { scaleOf } from '#shared/games/realm/scenario.ts';
import { heroScope, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { villainHealth } from '../rules/villain.ts';
import type { Bot } from './bot.ts';
import { growthOf, readingOf, type Source, weightIn } from './gauges.ts';

/** In gold, twice what the last step to a goal is worth. */
const GOAL = 20;

/** The logarithm of how many times over the change lowers the villain's health, as that will be by the time of the fight. */
function weakening(bot: Bot, hero: Hero, source: Source, change: number): number {
  const { phases } = bot.world.scenario.villain;
  const rounds = Math.max(0, bot.judgement.roundsToGrow(bot) - 2);
  const foreseen = (counted: Variable) => growthOf(bot, counted) * rounds;
  const changed = (counted: Variable) => foreseen(counted) + change * weightIn(counted, source);
  const ahead = phases.slice(bot.state.villain.phase);
  let total = 0;
  for (const phase of ahead)
    total += Math.log(villainHealth(bot, hero, phase, foreseen) / villainHealth(bot, hero, phase, changed));
  return total / ahead.length;
}

/** What the change does for the scenario's goals. A step counts for more the nearer its goal is. */
export function goalWorth(bot: Bot, hero: Hero, source: Source, change: number): number {
  const { world } = bot;
  let total = 0;
  for (const { of, n, sign, isWanted } of readingOf(bot).gauges) {
    const progress = sign * change * weightIn(of, source) * (of.times ?? 1);
    if (progress === 0) continue;
    const scope = heroScope(hero, world.scenario.id);
    const gap = sign * (world.cards.amount(bot, n, scope) - world.cards.amount(bot, of, scope));
    if (gap > 0 || progress < 0) total += ((isWanted ? GOAL : -GOAL) * progress) / (1 + Math.max(1, gap));
  }
  return total;
}

/** How much more of something would lose the game. */
export function slackOf(position: Position, source: Source): number {
  const { cards, scope } = position.world;
  const losses = readingOf(position).gauges.filter(({ of, sign, isWanted }) => !isWanted && sign > 0 && weightIn(of, source));
  return Math.min(...losses.map(({ of, n }) => cards.amount(position, n, scope) - cards.amount(position, of, scope)));
}

/** Of so much more of something. What is on the map helps the rivals as much, so it counts for less in a race. */
export function changeWorth(bot: Bot, hero: Hero, source: Source, change: number): number {
  const share = 'marker' in source && bot.state.heroes.length > 1 ? 0.9 : 1;
  // R61: a villain with more health is no less worth weakening.
  return (
    share * scaleOf(bot.world.scenario, bot.world.options).health * bot.prices.weakness * weakening(bot, hero, source, change) +
    goalWorth(bot, hero, source, change)
  );
}
