import { at, sum, tableOf } from '#main/engine/list.ts';
import { type CardId, COLOURS, type Colour, type Hex } from '#shared/games/realm/constants.ts';
import { stat } from '../rules/hero.ts';
import { friendsOf } from '../rules/party.ts';
import { openQuests, questHexes } from '../rules/quests.ts';
import { colourOf } from '../rules/sequels.ts';
import type { Hero } from '../rules/state.ts';
import { tierChances } from '../view/odds.ts';
import type { Bot, Goal, Plan } from './bot.ts';
import { adventureWorths } from './colours.ts';
import { wary } from './hunted.ts';
import { loadoutWorth } from './loadout.ts';
import { partyGoal, sharedOut } from './party.ts';
import { chanceWanted } from './readiness.ts';
import { duelGoals } from './rivalry.ts';
import { meeting, scenarioGoals, urgentGoals } from './scenario-goals.ts';
import { bestPurchase } from './shopping.ts';
import { slayChance } from './slaying.ts';
import { tierWorth } from './tiers.ts';
import { actionsFor, buyersOf, effortsTo, wayOf } from './travel.ts';
import { twistWorth } from './twists.ts';
import { effectsWorth, sequelWorth } from './worth.ts';

/** What a quest pays when it is finished, and the attempts that this takes. */
export function questWorth(bot: Bot, hero: Hero, card: CardId): { worth: number; attempts: number } {
  const { trial } = bot.world.the('quest', card);
  const chances = tierChances(bot, hero, trial);
  const any = Math.max(0.01, chances.at(-1) ?? 0);
  const tiers = trial.tiers.map((_, tier) => ({ chance: at(chances, tier), worth: tierWorth(bot, hero, card, tier) }));
  if (trial.by === 'explore') tiers.sort((a, b) => a.worth - b.worth);
  const worth = sum(tiers, (tier) => {
    const better = tiers.slice(tiers.indexOf(tier) + 1);
    return tier.worth * Math.max(0, tier.chance - Math.max(0, ...better.map(({ chance }) => chance)));
  });
  // Exerting makes up for some of the bad luck.
  return { worth: worth / any, attempts: 1 / Math.min(1, any + 0.08 * Math.min(3, hero.hand.length)) };
}

const adventureGoals = (bot: Bot, hero: Hero): Goal[] => gemGoals(bot, hero, adventureWorths(bot, hero));

/** What success at each colour's usual card sets off, and about how often it comes. */
const SUCCESSES = { combat: ['won', 0.7], exploration: ['quest', 0.4], social: ['event', 0.6] } as const;

export function gemGoals(bot: Bot, hero: Hero, plain: Record<Colour, number>): Goal[] {
  const { world, state } = bot;
  const worths = tableOf(COLOURS, (colour) => plain[colour] + SUCCESSES[colour][1] * twistWorth(bot, hero, SUCCESSES[colour][0]));
  for (const { card, due } of hero.sequels)
    worths[colourOf(bot, card)] += (due ? 1 : 0.7) * Math.max(0, sequelWorth(bot, hero, card));
  const goals: Goal[] = [];
  for (const { hex, gem } of world.gems)
    if (gem && !state.spentGems.includes(hex)) goals.push({ hex, action: { type: 'adventure' }, actions: 2, worth: worths[gem] });
  return goals;
}

export function questGoals(bot: Bot, hero: Hero): Goal[] {
  return openQuests(bot, hero).flatMap((card) => {
    const { worth, attempts } = questWorth(bot, hero, card);
    const actions = Math.max(0.5, bot.world.the('quest', card).actions) * attempts;
    return questHexes(bot, card).map((hex): Goal => ({ hex, action: { type: 'quest', card }, actions, worth }));
  });
}

/** R53 */
export const unburnt = ({ state: { burnt } }: Bot, goals: Goal[]): Goal[] =>
  burnt.length === 0 ? goals : goals.filter(({ hex }) => !burnt.includes(hex));

function shopGoals(bot: Bot, hero: Hero): Goal[] {
  const now = loadoutWorth(bot, hero);
  const shops = bot.world.cities.map(({ hex }, market): Goal => {
    const { gain } = bestPurchase(bot, hero, at(bot.state.markets, market), now);
    // A full purse is worth the look at a fourth card.
    return { hex, action: { type: 'shop' }, actions: 1, worth: gain + Math.min(1.2, 0.12 * hero.gold) - 0.3 };
  });
  return unburnt(bot, shops);
}

export function tradeGoals(bot: Bot, hero: Hero): Goal[] {
  return hero.assets.flatMap((card) => {
    const { trade, cost } = bot.world.the('asset', card);
    if (!trade) return [];
    const worth = trade.gold - cost / 2 + effectsWorth(bot, hero, trade.effects);
    const buyers = buyersOf(bot.world.board, trade);
    return unburnt(
      bot,
      buyers.map((hex): Goal => ({ hex, action: { type: 'trade', card }, actions: trade.actions, worth })),
    );
  });
}

/** The hero goes for the villain once it likes its chance, and is less choosy as the rounds run out. */
function villainGoal(bot: Bot, hero: Hero): Goal | undefined {
  const { state } = bot;
  const hex = state.villain.hex;
  if (hex === null) return undefined;
  const arrival = state.round + wayOf(bot, hero, hex) / 3;
  return slayChance(bot, hero) >= chanceWanted(bot, hero, arrival)
    ? { hex, action: { type: 'fightVillain' }, actions: 1, worth: 100 }
    : undefined;
}

function goalsOf(bot: Bot, hero: Hero): Goal[] {
  const urgent = urgentGoals(bot, hero);
  if (urgent.length > 0) return urgent;
  const villain = friendsOf(bot, hero).length > 0 ? partyGoal(bot, hero, 100) : villainGoal(bot, hero);
  if (villain) return [villain];
  const errands = questGoals(bot, hero).concat(shopGoals(bot, hero), tradeGoals(bot, hero), scenarioGoals(bot, hero));
  return sharedOut(bot, hero, meeting(bot, hero, adventureGoals(bot, hero).concat(errands, duelGoals(bot, hero))));
}

/** Ranks goals by their worth for each action, from any hex. */
export function planner(bot: Bot, hero: Hero): Plan {
  const goals = goalsOf(bot, hero);
  const speed = stat(bot, hero, 'speed');
  const efforts = goals.map(({ hex }) => effortsTo(bot.world.board, hex));
  const choice = (from: Hex) => {
    let goal: Goal | undefined;
    let highest = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < goals.length; index++) {
      const each = goals[index] as Goal;
      const rate = each.worth / (actionsFor(efforts[index]?.[from] ?? 0, speed) + each.actions + 1);
      if (rate <= highest) continue;
      goal = each;
      highest = rate;
    }
    return { goal, rate: highest };
  };
  const plan = { goalFrom: (from: Hex) => choice(from).goal, promise: (from: Hex) => Math.max(0, choice(from).rate) };
  // A goal takes about five actions.
  return wary(bot, hero, plan, 1 / 5);
}
