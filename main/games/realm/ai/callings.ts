// What a second shape, a pack and flasks are worth.
import type { CardAction } from '#shared/games/realm/abilities.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import { packWithBeaten, roomForFlasks, shapeForbids, terrainsOn } from '../rules/callings.ts';
import { cellOf, trophyCount } from '../rules/hero.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';
import { readyToFight } from './strength.ts';

/** So much that the shape comes before anything else that an action could buy. */
const NEEDED = 4;
/** Trophies that lie idle in a shape that cannot train. */
const IDLE_TROPHIES = 4;

/** Of changing shape now: into the stronger one just before a fight, and out of one that forbids what the hero came for. */
export function changingWorth(bot: Bot, hero: Hero, { effects, actions }: CardAction): number {
  if (!effects.some((effect) => effect.do === 'changeShape')) return 0;
  const { hex, gem } = cellOf(bot, hero);
  const goal = bot.judgement.plan(bot, hero).goalFrom(hex);
  const here = goal?.hex === hex ? goal.action : undefined;
  if (here && shapeForbids(bot, hero, here)) return NEEDED;
  const isFight = here?.type === 'fightVillain' || here?.type === 'destroy' || (here?.type === 'adventure' && gem === 'combat');
  const left = (bot.state.turn?.actions ?? 0) - actions;
  if (isFight) return readyToFight(bot, hero) !== hero && left >= (goal?.actions ?? 1) ? NEEDED : -NEEDED;
  const mustTrain = trophyCount(hero) >= IDLE_TROPHIES && goal?.action.type !== 'fightVillain';
  return mustTrain && left > 0 && shapeForbids(bot, hero, { type: 'train' }) ? NEEDED : -NEEDED;
}

const packWorth = (bot: Bot, hero: Hero, followers: Hero['followers']): number =>
  bot.prices.edge * (bot.judgement.villainEdge(bot, { ...hero, followers }) - bot.judgement.villainEdge(bot, hero));

export const tamingWorth = (bot: Bot, hero: Hero): number => packWorth(bot, hero, packWithBeaten(bot, hero) ?? hero.followers);
export const partingWorth = (bot: Bot, hero: Hero): number => packWorth(bot, hero, hero.followers.slice(0, -1));

/** A flask that is kept for a fight, and one that would leave no room for the next. */
const FLASK = { kept: 0.4, spare: 0.1 };
/** About what a turn gathers. */
const ROOM_WANTED = 2;

/** Of the flasks that the hero would gain or, with a negative change, spend. */
export function flasksWorth(bot: Bot, hero: Hero, change: number): number {
  const room = roomForFlasks(bot, hero);
  return change > 0 ? FLASK.kept * Math.min(change, room) : change * (room < ROOM_WANTED ? FLASK.spare : FLASK.kept);
}

/** What a route's promise is multiplied by for each new terrain on it, for a hero who gathers flasks. */
const NEW_TERRAIN = 0.04;

export function scenic(bot: Bot, hero: Hero, { path }: Route): number {
  if (roomForFlasks(bot, hero) === 0) return 1;
  return 1 + NEW_TERRAIN * (terrainsOn(bot, [...hero.trail, ...path]).length - terrainsOn(bot, hero.trail).length);
}
