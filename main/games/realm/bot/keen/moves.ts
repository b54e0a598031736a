import type { Decision } from '../../../../../shared/game';
import type { RealmAction } from '../../../../../shared/games/realm/actions';
import type { Route } from '../../../../../shared/games/realm/advice';
import type { Realm } from '../../../../../shared/games/realm/terms';
import { DIE_FACES, type DieFace } from '../../../../../shared/games/realm/words';
import { at, must, sum } from '../../../../engine/list';
import { type Candidate, type Move, ranked } from '../../../../engine/wits';
import { shows, unspentFaces } from '../../dice';
import { cellOf, perk } from '../../hero';
import { heroAt, type Reading } from '../../play';
import { REST_DICE } from '../../rest';
import { diceRoutes, freeRoutes } from '../../routes';
import type { Hero } from '../../state';
import { roundsLeft } from '../clock';
import type { Goal, Mind, Plan } from '../mind';
import { SCORERS } from '../scores';
import { orStaying, routeMoves } from '../travel';
import { among, pressing } from '../turn';
import { trainingWorth } from './decks';
import { HABITS } from './habits';
import { keenMind } from './judgement';

/** The damage that a rest here can be expected to heal. */
function healing(mind: Mind, hero: Hero): number {
  const { site, terrain } = cellOf(mind, hero);
  const share = DIE_FACES.filter((face) => shows(face, terrain)).length / DIE_FACES.length;
  return site ? hero.damage : Math.min(hero.damage, share * (REST_DICE + perk(mind, hero, 'rest')));
}

function needsRest(mind: Mind, hero: Hero, goal: Goal | undefined): boolean {
  const { site, hex } = cellOf(mind, hero);
  if (goal?.action.type === 'fightVillain') return goal.hex === hex ? hero.damage > Number(!!site) : !!site && hero.damage > 2;
  return site ? hero.damage >= HABITS.hurtAtSite : hero.damage * healing(mind, hero) >= HABITS.hurtInWilds;
}

/** The actions that the hero has a mind to take, the most wanted first. */
function turn(mind: Mind, hero: Hero, actions: RealmAction[]): RealmAction[] {
  const left = must(mind.state.turn, 'turn').actions;
  const { hex } = cellOf(mind, hero);
  const goal = mind.judgement.plan(mind, hero).goalFrom(hex);
  const training = trainingWorth(mind, hero);
  const rest: RealmAction | undefined = hero.damage > 0 ? { type: 'rest' } : undefined;
  const train: RealmAction = { type: 'train' };
  const wishes = [pressing(mind, hero, actions), hero.defeated || needsRest(mind, hero, goal) ? rest : undefined];
  if (goal?.hex === hex) wishes.push(goal.action);
  else if (goal) {
    const haste = (left === 1 ? 2.4 : 1.8) * (goal.action.type === 'fightVillain' ? 1.3 : 1);
    if (roundsLeft(mind) > 1 && training > haste * mind.prices.action) wishes.push(train);
    wishes.push({ type: 'hex', hex: goal.hex }, { type: 'roll' });
  }
  if (mind.prices.damage * healing(mind, hero) > training) wishes.push(rest);
  wishes.push(train, rest, { type: 'end' });
  return [...new Set([...wishes.flatMap((wish) => among(actions, wish) ?? []), ...actions])];
}

const routeWorth = (mind: Mind, { promise }: Plan, { hex, bites }: Route) =>
  promise(hex) - mind.prices.damage * (bites?.damage ?? 0) - (bites?.lethal ? 2 * mind.prices.action : 0);

/** A reroll is weighed by where each of its results would lead. It is kept until the good dice are spent. */
function move(mind: Mind, hero: Hero, actions: RealmAction[]): Move<Realm>[] {
  const plan = mind.judgement.plan(mind, hero);
  const worth = (route: Route) => routeWorth(mind, plan, route);
  const faces = unspentFaces(mind);
  const routes = routeMoves(hero, diceRoutes(mind, hero, faces), plan, worth);
  const reach = (dice: DieFace[]) => Math.max(...orStaying(hero, diceRoutes(mind, hero, dice)).map(worth));
  const { move: steps, worth: sure } = at(routes, 0);
  const last = steps.at(-1);
  const end = last?.type === 'enter' ? last.hex : cellOf(mind, hero).hex;
  const walked = last?.type === 'enter' ? steps.length : 0;
  const arrives = plan.goalFrom(end)?.hex === end;
  const rerolls = actions.flatMap((action): Candidate<Realm>[] => {
    if (action.type === 'rerollAll') return [{ move: [action], worth: sure + (!arrives && walked * 2 < faces.length ? 1 : -1) }];
    if (action.type !== 'reroll') return [];
    const kept = faces.toSpliced(faces.indexOf(action.die), 1);
    const hoped = sum(DIE_FACES, (face) => reach([...kept, face])) / DIE_FACES.length - HABITS.rerolling * mind.prices.card;
    return [{ move: [action], worth: arrives || walked > 0 ? Math.min(hoped, sure) : hoped }];
  });
  return inOrder([...routes, ...rerolls]);
}

const inOrder = (candidates: Candidate<Realm>[]) => candidates.sort((a, b) => b.worth - a.worth).map(({ move }) => move);

/** The moves of `hard`, best first, at a prompt that it works out from expected values. */
export function keenMoves(reading: Reading, decision: Decision<Realm>): Move<Realm>[] {
  const mind = keenMind(reading);
  const hero = heroAt(reading, decision.seat);
  const { prompt, actions } = decision;
  switch (prompt.ask) {
    case 'turn':
      return turn(mind, hero, actions).map((action) => [action]);
    case 'move':
      return move(mind, hero, actions);
    case 'freeMove': {
      const plan = mind.judgement.plan(mind, hero);
      return inOrder(routeMoves(hero, freeRoutes(mind, hero, prompt.count ?? 0), plan, (route) => routeWorth(mind, plan, route)));
    }
    default:
      return inOrder(ranked<Realm>(actions, SCORERS[prompt.ask](mind, hero, decision)));
  }
}
