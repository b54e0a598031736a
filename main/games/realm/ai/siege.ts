// R70: the errands that marching markers, fought markers and a scenario's own actions give a hero.
import type { Marker } from '#main/engine/cards/markers.ts';
import { splitWord } from '#shared/cards/terms.ts';
import { stringsIn } from '#shared/cards/validate.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Enemy } from '#shared/games/realm/cards.ts';
import { cannotPay } from '../rules/costs.ts';
import { stat } from '../rules/hero.ts';
import { lineOf } from '../rules/marches.ts';
import { destroyable, rulesOf } from '../rules/markers.ts';
import { heroScope } from '../rules/play.ts';
import { standing } from '../rules/sites.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot, Goal } from './bot.ts';
import { isSpent } from './holding-out.ts';
import { edge, enemyStrength, heroStrength, winChance } from './strength.ts';
import { costWorth, effectsWorth } from './worth.ts';

/** One that stays where it has come to is taken to do its harm for no more rounds than this. */
const LONGEST = 4;
/** Of keeping a site from a marker's line. */
const SITE = 1;
/** A threat that is this many rounds off counts for half, since it can be met later. */
const PATIENCE = 5;

/** What it gains that a marker never ends its march. */
function threatWorth(bot: Bot, hero: Hero, marker: Marker): number {
  const { world, state } = bot;
  const { march } = rulesOf(bot, marker);
  if (!march) return 0;
  const line = lineOf(bot, marker.cell, march);
  const wait = Math.max(0, Math.ceil(line.length / march.n) - 1);
  const harms = march.there.filter((effect) => effect.do !== 'remove');
  const rounds = (world.deadline ?? Number.POSITIVE_INFINITY) + 1 - state.round - wait;
  const times = Math.max(0, Math.min(rounds, isSpent(march) ? 1 : LONGEST));
  const sites = line.filter((hex) => standing(bot, world.board.cell(hex))).length;
  return (SITE * sites - times * effectsWorth(bot, hero, harms)) / (1 + wait / PATIENCE);
}

/** With the damage that the hero has now. */
function chanceAgainst(bot: Bot, hero: Hero, enemy: Enemy): number {
  const health = stat(bot, hero, 'health') - hero.damage;
  return health > 0 ? winChance(edge(heroStrength(bot, hero), health, enemyStrength(bot, enemy, hero), enemy.health)) : 0;
}

/** What going for a marker gains, where `bounty` is what its removal pays. */
export function assaultWorth(bot: Bot, hero: Hero, marker: Marker, bounty: number): number {
  const { enemy } = rulesOf(bot, marker);
  const gain = bounty + threatWorth(bot, hero, marker);
  if (!enemy) return gain;
  // There is time to rest on the way to one.
  const chance = chanceAgainst(bot, marker.cell === hero.hex ? hero : { ...hero, damage: hero.damage / 2 }, enemy);
  return chance * (gain + effectsWorth(bot, hero, enemy.reward)) - (2 - chance) * bot.prices.action;
}

/** A hero that is badly hurt rests before it fights the marker in its hex, while it has the actions for both. */
export function restsFirst(bot: Bot, hero: Hero, actions: RealmAction[]): RealmAction | undefined {
  const found = hero.damage > 0 && (bot.state.turn?.actions ?? 0) > 1 && destroyable(bot, hero);
  const enemy = found && rulesOf(bot, found.marker).enemy;
  const helps = enemy && chanceAgainst(bot, { ...hero, damage: 0 }, enemy) - chanceAgainst(bot, hero, enemy) > 0.15;
  return helps ? actions.find(({ type }) => type === 'rest') : undefined;
}

/** The scenario's actions that are taken at a place, where they would pay. */
export function actionGoals(bot: Bot, hero: Hero): Goal[] {
  const { world, state } = bot;
  return world.actions.flatMap(({ card, ability, does }) => {
    if (does.when !== 'action' || cannotPay(bot, hero, does.cost)) return [];
    const places = stringsIn(does.if).flatMap(([text]) => (splitWord(text)[0] === 'at:' ? splitWord(text)[1] : []));
    return places
      .flatMap((place) => world.board.places.get(place) ?? [])
      .flatMap((hex): Goal[] => {
        const there = { world, state: { ...state, heroes: state.heroes.with(hero.seat, { ...hero, hex }) } };
        if (!world.cards.holds(there, does.if, heroScope(hero, card))) return [];
        const worth = effectsWorth(bot, hero, does.effects) - costWorth(bot, hero, does.cost);
        const isDone = hex === hero.hex && hero.used.includes(`${card}:${ability}`);
        return worth > 0 && !isDone ? [{ hex, action: { type: 'use', card, ability }, actions: does.actions, worth }] : [];
      });
  });
}
