import { type Candidate, type Move, ranked } from '#main/engine/heuristics.ts';
import { at, must, sum } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import { DIE_FACES, type DieFace } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { shows, unspentFaces } from '../../rules/dice.ts';
import { cellOf, perk } from '../../rules/hero.ts';
import { heroAt, type Position } from '../../rules/play.ts';
import { REST_DICE } from '../../rules/rest.ts';
import { standing } from '../../rules/sites.ts';
import type { Hero } from '../../rules/state.ts';
import { diceRoutes, freeRoutes } from '../../view/routes.ts';
import type { Bot, Goal, Plan } from '../bot.ts';
import { roundsLeft } from '../clock.ts';
import { befitting } from '../party.ts';
import { SCORERS } from '../scores.ts';
import { headingFor, mindingCold, orStaying, routeMoves } from '../travel.ts';
import { among, pressing } from '../turn.ts';
import { trainingWorth } from './decks.ts';
import { HABITS } from './habits.ts';
import { hardBot } from './judgement.ts';

/** The damage that a rest here can be expected to heal. */
function healing(bot: Bot, hero: Hero): number {
  const cell = cellOf(bot, hero);
  const [site, { terrain }] = [standing(bot, cell), cell];
  const share = DIE_FACES.filter((face) => shows(face, terrain)).length / DIE_FACES.length;
  return site ? hero.damage : Math.min(hero.damage, share * (REST_DICE + perk(bot, hero, 'rest')));
}

function needsRest(bot: Bot, hero: Hero, goal: Goal | undefined): boolean {
  const cell = cellOf(bot, hero);
  const [site, { hex }] = [standing(bot, cell), cell];
  if (goal?.action.type === 'fightVillain') return goal.hex === hex ? hero.damage > Number(!!site) : !!site && hero.damage > 2;
  return site ? hero.damage >= HABITS.hurtAtSite : hero.damage * healing(bot, hero) >= HABITS.hurtInWilds;
}

/** The actions that the hero has a mind to take, the most wanted first. */
function turn(bot: Bot, hero: Hero, legal: RealmAction[]): RealmAction[] {
  const actions = befitting(bot, hero, legal);
  const left = must(bot.state.turn, 'turn').actions;
  const { hex } = cellOf(bot, hero);
  const goal = bot.judgement.plan(bot, hero).goalFrom(hex);
  const training = trainingWorth(bot, hero);
  const rest: RealmAction | undefined = hero.damage > 0 ? { type: 'rest' } : undefined;
  const train: RealmAction = { type: 'train' };
  const wishes = [pressing(bot, hero, actions), hero.defeated || needsRest(bot, hero, goal) ? rest : undefined];
  if (goal?.hex === hex) wishes.push(goal.action);
  else if (goal) {
    const haste = (left === 1 ? 2.4 : 1.8) * (goal.action.type === 'fightVillain' ? 1.3 : 1);
    if (roundsLeft(bot) > 1 && training > haste * bot.prices.action) wishes.push(train);
    wishes.push({ type: 'hex', hex: headingFor(bot.world.board, hex, goal.hex) }, { type: 'roll' });
  }
  if (bot.prices.damage * healing(bot, hero) > training) wishes.push(rest);
  wishes.push(train, rest, { type: 'end' });
  return [...new Set([...wishes.flatMap((wish) => among(actions, wish) ?? []), ...legal])];
}

const routeWorth = (bot: Bot, { promise }: Plan, { hex, harm }: Route) =>
  promise(hex) - bot.prices.damage * (harm?.damage ?? 0) - (harm?.lethal ? 2 * bot.prices.action : 0);

/** A reroll is weighed by where each of its results would lead. It is kept until the good dice are spent. */
function move(bot: Bot, hero: Hero, actions: RealmAction[]): Move<Realm>[] {
  const plan = mindingCold(bot, hero, bot.judgement.plan(bot, hero));
  const worth = (route: Route) => routeWorth(bot, plan, route);
  const faces = unspentFaces(bot);
  const routes = routeMoves(hero, diceRoutes(bot, hero, faces), plan, worth);
  const reach = (dice: DieFace[]) => Math.max(...orStaying(hero, diceRoutes(bot, hero, dice)).map(worth));
  const { move: steps, worth: sure } = at(routes, 0);
  const last = steps.at(-1);
  const end = last?.type === 'enter' ? last.hex : cellOf(bot, hero).hex;
  const walked = last?.type === 'enter' ? steps.length : 0;
  const arrives = plan.goalFrom(end)?.hex === end;
  const rerolls = actions.flatMap((action): Candidate<Realm>[] => {
    if (action.type === 'rerollAll') return [{ move: [action], worth: sure + (!arrives && walked * 2 < faces.length ? 1 : -1) }];
    if (action.type !== 'reroll') return [];
    const kept = faces.toSpliced(faces.indexOf(action.die), 1);
    const hoped = sum(DIE_FACES, (face) => reach([...kept, face])) / DIE_FACES.length - HABITS.rerolling * bot.prices.card;
    return [{ move: [action], worth: arrives || walked > 0 ? Math.min(hoped, sure) : hoped }];
  });
  return inOrder([...routes, ...rerolls]);
}

const inOrder = (candidates: Candidate<Realm>[]) => candidates.sort((a, b) => b.worth - a.worth).map(({ move }) => move);

/** The moves of `hard`, best first, at a prompt that it works out from expected values. */
export function hardMoves(position: Position, decision: Decision<Realm>): Move<Realm>[] {
  const bot = hardBot(position);
  const hero = heroAt(position, decision.seat);
  const { prompt, actions } = decision;
  switch (prompt.ask) {
    case 'turn':
      return turn(bot, hero, actions).map((action) => [action]);
    case 'move':
      return move(bot, hero, actions);
    case 'freeMove': {
      const plan = bot.judgement.plan(bot, hero);
      return inOrder(routeMoves(hero, freeRoutes(bot, hero, prompt.count ?? 0), plan, (route) => routeWorth(bot, plan, route)));
    }
    default:
      return inOrder(ranked<Realm>(actions, SCORERS[prompt.ask](bot, hero, decision)));
  }
}
