import { at, best } from '#main/engine/list.ts';
import { type Hex, TURN_ACTIONS } from '#shared/games/realm/constants.ts';
import { hexOf, stat } from '../../rules/hero.ts';
import { friendsOf } from '../../rules/party.ts';
import type { Hero } from '../../rules/state.ts';
import type { Bot, Goal, Plan } from '../bot.ts';
import { gemGoals, questGoals, tradeGoals, unburnt } from '../goals.ts';
import { wary } from '../hunted.ts';
import { partyGoal, sharedOut } from '../party.ts';
import { chanceWanted } from '../readiness.ts';
import { duelGoals } from '../rivalry.ts';
import { meeting, scenarioGoals, urgentGoals } from '../scenario-goals.ts';
import { bestPurchase } from '../shopping.ts';
import { slayChance } from '../slaying.ts';
import { actionsBetween } from '../travel.ts';
import { deckWorth } from './decks.ts';
import { HABITS } from './habits.ts';

/** It is the only goal when it is one, so this need only be of a size with the others. */
const VILLAIN = 6;
/** What is expected after a goal that has no other near it. */
const DEAD_END = -2;

type Way = (from: Hex, to: Hex) => number;

const scaled = (goals: Goal[], by: number) => goals.map((goal) => ({ ...goal, worth: by * goal.worth }));

function errands(bot: Bot, hero: Hero): Goal[] {
  const shops = bot.world.cities.map(({ hex }, market): Goal => {
    // From there, since goods are worth less the farther they have to go.
    const { gain } = bestPurchase(bot, { ...hero, hex }, at(bot.state.markets, market));
    const worth = HABITS.shopping * gain + Math.min(1.5, HABITS.browsing * hero.gold) - (gain > 0 ? 0 : 0.3);
    return { hex, action: { type: 'shop' }, actions: 1, worth };
  });
  return [
    ...scaled(questGoals(bot, hero), HABITS.quests),
    ...unburnt(bot, shops),
    ...scaled(tradeGoals(bot, hero), HABITS.trades),
  ];
}

/** A hero that is ready sets out to arrive with the villain. */
function villainGoal(bot: Bot, hero: Hero, way: Way): Goal | undefined {
  const { state, world } = bot;
  const hex = state.villain.hex ?? at(world.villainPath, 0);
  const actions = way(hexOf(hero), hex);
  const arrival = state.round + actions / TURN_ACTIONS;
  const isComing = !world.scenario.appearsIf && state.round <= world.calendar.actRounds;
  if (state.villain.hex === null && (!isComing || actions === 0 || arrival < world.calendar.actRounds + 1)) return undefined;
  const wanted = chanceWanted(bot, hero, arrival);
  return slayChance(bot, hero) >= wanted ? { hex, action: { type: 'fightVillain' }, actions: 1, worth: VILLAIN } : undefined;
}

function goalsOf(bot: Bot, hero: Hero, way: Way): Goal[] {
  const urgent = urgentGoals(bot, hero);
  if (urgent.length > 0) return urgent;
  const gathering = friendsOf(bot, hero).length > 0 && partyGoal(bot, hero, VILLAIN);
  if (gathering) return [gathering];
  const villain = gathering === false && villainGoal(bot, hero, way);
  const paying = (goals: Goal[]) => goals.filter(({ worth, actions }) => worth > bot.prices.action * actions);
  if (villain) {
    const here = hexOf(hero);
    const detour = ({ hex, actions }: Goal) => way(here, hex) + actions + way(hex, villain.hex) - way(here, villain.hex);
    const first = paying(errands(bot, hero)).filter((goal) => goal.worth > HABITS.detour * detour(goal));
    return first.length > 0 ? first : [villain];
  }
  const gems = gemGoals(bot, hero, {
    combat: deckWorth(bot, hero, 'combat'),
    exploration: deckWorth(bot, hero, 'exploration'),
    social: deckWorth(bot, hero, 'social'),
  });
  const goals = paying(
    sharedOut(
      bot,
      hero,
      meeting(bot, hero, [...gems, ...errands(bot, hero), ...scenarioGoals(bot, hero), ...duelGoals(bot, hero)]),
    ),
  );
  return goals.length > 0 ? goals : gems;
}

/** One purse pays for one visit to a market, and a quest or a trade is done only once. */
function canFollow({ action: first }: Goal, { action: second }: Goal): boolean {
  if (first.type !== second.type || first.type === 'adventure' || first.type === 'destroy') return true;
  return 'card' in first && 'card' in second && first.card !== second.card;
}

/** Ranks goals by their worth less their actions, with the best goal that could follow each. */
export function plan(bot: Bot, hero: Hero): Plan {
  const { state, world, prices } = bot;
  const speed = stat(bot, hero, 'speed');
  const way: Way = (from, to) => actionsBetween(world.board, from, to, speed);
  const goals = goalsOf(bot, hero, way);
  const profit = (from: Hex, goal: Goal) => goal.worth - prices.action * (way(from, goal.hex) + goal.actions);
  const pull = state.round > world.calendar.actRounds ? HABITS.lair : 0;

  const prospects = goals.map((goal) => {
    let following = DEAD_END;
    for (const other of goals)
      if (other !== goal && canFollow(goal, other)) following = Math.max(following, profit(goal.hex, other));
    const remoteness = pull * way(goal.hex, at(world.villainPath, 0)) + HABITS.purse * hero.gold * at(world.toCity, goal.hex);
    return { goal, after: HABITS.foresight * following - remoteness };
  });

  // An adventure takes two actions of one turn, so a hero who arrives with one left has to wait.
  const left = state.turn?.seat === hero.seat ? state.turn.actions : TURN_ACTIONS;
  const waits = (spent: number) => Number((left - spent + TURN_ACTIONS) % TURN_ACTIONS === 1);
  const waiting = (from: Hex, goal: Goal) => {
    const actions = way(from, goal.hex);
    if (goal.actions !== 2 || actions >= 2) return 0;
    const second = Math.max(0, actions - 1);
    return (actions === 0 ? waits(0) : (1 - second) * waits(1) + second * waits(2)) - 1 / TURN_ACTIONS;
  };

  const value = (from: Hex, { goal, after }: (typeof prospects)[number]) =>
    profit(from, goal) + after - HABITS.waiting * prices.action * waiting(from, goal);
  const choice = (from: Hex) => best(prospects, (prospect) => value(from, prospect));
  const planned: Plan = {
    goalFrom: (from) => (goals.length > 0 ? choice(from).goal : undefined),
    promise: (from) => (goals.length > 0 ? value(from, choice(from)) : 0),
  };
  return wary(bot, hero, planned, 1);
}
