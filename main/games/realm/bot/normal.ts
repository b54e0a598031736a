import type { Decision } from '../../../../shared/game';
import type { RealmAction } from '../../../../shared/games/realm/actions';
import type { Route } from '../../../../shared/games/realm/advice';
import type { Realm } from '../../../../shared/games/realm/terms';
import { FACE_TERRAINS } from '../../../../shared/games/realm/words';
import { best } from '../../../engine/list';
import { unspentFaces } from '../dice';
import { DONE, heroAt, type Reading } from '../play';
import { diceRoutes, freeRoutes } from '../routes';
import type { Hero } from '../state';
import { roundsLeft } from './clock';
import { planner } from './goals';
import type { Judgement, Mind, Plan, Prices } from './mind';
import { SCORERS } from './scores';
import { villainEdge } from './strength';
import { orStaying } from './travel';
import { chooseTurnAction } from './turn';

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

export const usualMind = ({ world, state }: Reading): Mind => ({ world, state, prices: PRICES, judgement: JUDGEMENT });

export const routePromise = ({ promise }: Plan, { hex, bites }: Route): number =>
  promise(hex) * (bites?.lethal ? 0.7 : 1 - 0.05 * (bites?.damage ?? 0));

const bestRoute = (hero: Hero, routes: Route[], plan: Plan) =>
  best(orStaying(hero, routes), (route) => routePromise(plan, route));

function move(mind: Mind, hero: Hero, actions: RealmAction[]): RealmAction {
  const faces = unspentFaces(mind);
  const plan = planner(mind, hero);
  const route = bestRoute(hero, diceRoutes(mind, hero, faces), plan);
  const [step] = route.actions;
  if (plan.goalFrom(route.hex)?.hex === route.hex) return step ?? DONE;
  // The free reroll is kept for the dice that the route leaves over, unless those are most of them.
  const free = actions.find(({ type }) => type === 'rerollAll');
  if (step && !(free && route.path.length * 2 < faces.length)) return step;
  const paid = hero.hand.length > 2 ? actions.filter(({ type }) => type === 'reroll') : [];
  return free ?? best([DONE, ...paid], (action) => (action.type === 'reroll' ? 9 - FACE_TERRAINS[action.die].length : 0));
}

/** The rule-based player. It keeps no memory: each choice follows from the table as it stands. */
export function normal(reading: Reading, decision: Decision<Realm>): RealmAction {
  const mind = usualMind(reading);
  const hero = heroAt(reading, decision.seat);
  const { prompt, actions } = decision;
  switch (prompt.ask) {
    case 'turn':
      return chooseTurnAction(mind, hero, actions);
    case 'move':
      return move(mind, hero, actions);
    case 'freeMove':
      return bestRoute(hero, freeRoutes(mind, hero, prompt.count ?? 0), planner(mind, hero)).actions[0] ?? DONE;
    default:
      return best(actions, SCORERS[prompt.ask](mind, hero, decision));
  }
}
