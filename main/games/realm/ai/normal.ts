import { best } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import { FACE_TERRAINS } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { unspentFaces } from '../rules/dice.ts';
import { DONE, heroAt, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { diceRoutes, freeRoutes } from '../view/routes.ts';
import type { Bot, Judgement, Plan, Prices } from './bot.ts';
import { scenic } from './callings.ts';
import { roundsLeft } from './clock.ts';
import { planner } from './goals.ts';
import { SCORERS } from './scores.ts';
import { villainEdge } from './strength.ts';
import { mindingCold, orStaying } from './travel.ts';
import { chooseTurnAction } from './turn.ts';

const PRICES: Prices = {
  action: 0.9,
  trophy: 1.3,
  card: 0.3,
  damage: 0.3,
  speed: 5,
  edge: 32,
  weakness: 32,
  savings: 0.75,
  resale: 0.25,
  abilities: 1,
  learning: 0.5,
};

const JUDGEMENT: Judgement = {
  sellsUp: false,
  roundsToGrow: roundsLeft,
  villainEdge,
  delivery: ({ prices }, _, { gold }) => gold - 1.3 * prices.action,
  plan: planner,
};

export const normalBot = ({ world, state }: Position): Bot => ({ world, state, prices: PRICES, judgement: JUDGEMENT });

export const routePromise = ({ promise }: Plan, { hex, harm }: Route): number =>
  promise(hex) * (harm?.lethal ? 0.7 : 1 - 0.05 * (harm?.damage ?? 0));

const bestRoute = (bot: Bot, hero: Hero, routes: Route[], plan: Plan) =>
  best(orStaying(hero, routes), (route) => routePromise(plan, route) * scenic(bot, hero, route));

function move(bot: Bot, hero: Hero, actions: RealmAction[]): RealmAction {
  const faces = unspentFaces(bot);
  const plan = mindingCold(bot, hero, planner(bot, hero));
  const route = bestRoute(bot, hero, diceRoutes(bot, hero, faces), plan);
  const [step] = route.actions;
  if (plan.goalFrom(route.hex)?.hex === route.hex) return step ?? DONE;
  // The free reroll is kept for the dice that the route leaves over, unless those are most of them.
  const free = actions.find(({ type }) => type === 'rerollAll');
  if (step && !(free && route.path.length * 2 < faces.length)) return step;
  const paid = hero.hand.length > 2 ? actions.filter(({ type }) => type === 'reroll') : [];
  return free ?? best([DONE, ...paid], (action) => (action.type === 'reroll' ? 9 - FACE_TERRAINS[action.die].length : 0));
}

/** The rule-based player. It keeps no memory: each choice follows from the table as it stands. */
export function normal(position: Position, decision: Decision<Realm>): RealmAction {
  const bot = normalBot(position);
  const hero = heroAt(position, decision.seat);
  const { prompt, actions } = decision;
  switch (prompt.ask) {
    case 'turn':
      return chooseTurnAction(bot, hero, actions);
    case 'move':
      return move(bot, hero, actions);
    case 'freeMove':
      return bestRoute(bot, hero, freeRoutes(bot, hero, prompt.count ?? 0), planner(bot, hero)).actions[0] ?? DONE;
    default:
      return best(actions, SCORERS[prompt.ask](bot, hero, decision));
  }
}
