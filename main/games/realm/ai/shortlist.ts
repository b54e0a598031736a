import { type Candidate, ranked, type Shortlist } from '#main/engine/heuristics.ts';
import { at } from '#main/engine/list.ts';
import { type Decision, same } from '#shared/game.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { unspentFaces } from '../rules/dice.ts';
import { cellOf } from '../rules/hero.ts';
import { heroAt, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { diceRoutes, freeRoutes } from '../view/routes.ts';
import type { Bot } from './bot.ts';
import { planner } from './goals.ts';
import { normal, normalBot, routePromise } from './normal.ts';
import { SCORERS, UNTHINKABLE } from './scores.ts';
import { routeMoves } from './travel.ts';
import { profit } from './turn.ts';

/** The choices whose outcome is known by the hero's next action, which a look-ahead can therefore judge. */
export const UNCERTAINTIES: Partial<Record<Ask, number>> = {
  event: 0.8,
  test: 0.5,
  explore: 0.6,
  otherQuest: 0.8,
  trigger: 0.5,
  option: 0.5,
  strike: 0.3,
  nextRound: 0.8,
};

/** `normal` measures a hex by the worth that it promises for each action, and a goal takes about this many. */
const GOAL_ACTIONS = 5;

/** What a combat action loses for each that should have come before it. */
const OUT_OF_TURN = 0.4;

/** What brings a prompt's scores to gold, where they are in other units. */
const SCALES: Partial<Record<Ask, number>> = { start: GOAL_ACTIONS, travel: GOAL_ACTIONS, nextRound: 4, block: 2 };

/** What another action would lose, beside the one that `normal` takes. Each of them spends something, so none goes in circles. */
function temptation(bot: Bot, hero: Hero, action: RealmAction): number {
  const { action: wasted, card, damage } = bot.prices;
  switch (action.type) {
    case 'learn':
    case 'use':
    case 'destroy':
    case 'challenge':
      return profit(bot, hero, action) - card;
    case 'adventure':
    case 'quest':
    case 'trade':
      return damage * -hero.damage;
    case 'rest':
      return damage * Math.min(hero.damage, cellOf(bot, hero).site ? hero.damage : 2) - 2 * wasted;
    case 'train':
      return -wasted - card * hero.hand.length;
    case 'shop':
      return card * Math.min(hero.gold, 5) - 2 * wasted;
    case 'roll':
    case 'fightVillain':
      return -wasted;
    default:
      return -UNTHINKABLE;
  }
}

function ideas(bot: Bot, hero: Hero, decision: Decision<Realm>): Candidate<Realm>[] {
  const { ask, count = 0 } = decision.prompt;
  if (ask === 'turn') return ranked<Realm>(decision.actions, (action) => Math.min(0, temptation(bot, hero, action)));
  if (ask === 'move' || ask === 'freeMove') {
    const plan = planner(bot, hero);
    const routes = ask === 'move' ? diceRoutes(bot, hero, unspentFaces(bot)) : freeRoutes(bot, hero, count);
    return routeMoves(hero, routes, plan, (route) => GOAL_ACTIONS * routePromise(plan, route));
  }
  const score = SCORERS[ask](bot, hero, decision);
  const candidates = ranked<Realm>(decision.actions, (action) => (SCALES[ask] ?? 1) * score(action));
  if (ask !== 'combat') return candidates;
  // These scores are only an order. Whatever is better than passing may be done out of its turn.
  return candidates.map(({ move, worth }, place) => ({
    move,
    worth: -OUT_OF_TURN * place - (place > 0 && worth <= 0 ? UNTHINKABLE : 0),
  }));
}

export function shortlist(position: Position, decision: Decision<Realm>): Shortlist<Realm> {
  const usual = normal(position, decision);
  const all = ideas(normalBot(position), heroAt(position, decision.seat), decision);
  const own = all.find(({ move }) => same(move[0], usual));
  const first = { move: own?.move ?? [usual], worth: decision.prompt.ask === 'turn' ? 0 : at(all, 0).worth };
  const others = all.filter((each) => each !== own);
  const spare = decision.actions.find((action) => !same(action, usual));
  if (others.length === 0 && spare) others.push({ move: [spare], worth: first.worth - UNTHINKABLE });
  return { candidates: [first, ...others], uncertainty: UNCERTAINTIES[decision.prompt.ask] ?? 0 };
}
