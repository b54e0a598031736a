import { copiesOf, distinct, must, sum } from '#main/engine/list.ts';
import { same } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { abilityAt, cellOf, stat, without } from '../rules/hero.ts';
import { destroyable } from '../rules/markers.ts';
import { heroAt } from '../rules/play.ts';
import { standing } from '../rules/sites.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot, Goal } from './bot.ts';
import { changingWorth } from './callings.ts';
import { wantOf } from './colours.ts';
import { barterWorth } from './deals.ts';
import { isHoldingOut } from './holding-out.ts';
import { evasion } from './hunted.ts';
import { cardWorth, loadoutWorth } from './loadout.ts';
import { befitting, followingWorth } from './party.ts';
import { contestWorth, duelChance, duelWorth } from './rivalry.ts';
import { dangerWorth, destroyingWorth } from './scenario-goals.ts';
import { restsFirst } from './siege.ts';
import { headingFor } from './travel.ts';
import { costWorth, effectsWorth } from './worth.ts';

/** What a card in the hand is worth keeping: the skill, less the trophies still to be won for it. */
export function handWorth(bot: Bot, hero: Hero, card: CardId, now: number): number {
  const { orbs } = bot.world.the('skill', card);
  const missing = sum(distinct(orbs), (orb) =>
    orb === 'grey' ? 0 : Math.max(0, copiesOf(orbs, orb) - hero.trophies[orb].length),
  );
  return cardWorth(bot, hero, card, now) - 0.4 * bot.prices.trophy * (orbs.length + missing);
}

/** What an action gains over its price, where it needs no journey. */
export function profit(bot: Bot, hero: Hero, action: RealmAction): number {
  if (action.type === 'learn') {
    const price = bot.judgement.roundsToGrow(bot) < 6 ? 0.05 : bot.prices.learning * bot.prices.trophy;
    const spoiled = sum(action.trophies, (colour) => Math.max(0, wantOf(bot, hero, colour) + 1));
    return cardWorth(bot, hero, action.card) - price * action.trophies.length - spoiled / 100;
  }
  if (action.type === 'use') {
    const { does } = abilityAt(bot, action.card, action.ability, 'action');
    const kept = hero.kept.includes(action.card);
    const lost = does.discard && !kept ? loadoutWorth(bot, hero) - loadoutWorth(bot, without(hero, action.card)) : 0;
    const gain = effectsWorth(bot, hero, does.effects) + (kept && !does.discard ? bot.prices.trophy : 0);
    return gain + changingWorth(bot, hero, does) - lost - costWorth(bot, hero, does.cost) - bot.prices.action * does.actions;
  }
  const found = action.type === 'destroy' && destroyable(bot, hero);
  if (found)
    return destroyingWorth(bot, hero, found.marker) + dangerWorth(bot, found.marker) - bot.prices.action * found.action.actions;
  if (action.type === 'challenge') {
    const rival = heroAt(bot, action.rival);
    return action.stake ? duelWorth(bot, hero, rival, action.stake) - bot.prices.action : 5 * duelChance(bot, hero, rival) - 3;
  }
  if (action.type === 'contest') return contestWorth(bot, hero, action.card);
  if (action.type === 'barter') return barterWorth(bot, hero, heroAt(bot, action.rival));
  if (action.type === 'follow') return followingWorth(bot, hero, action.leader);
  return action.type === 'stow' && hero.stowed.includes(action.card) ? 1 : 0;
}

function needsRest(bot: Bot, hero: Hero, goal: Goal | undefined): boolean {
  const cell = cellOf(bot, hero);
  const [site, { hex }] = [standing(bot, cell), cell];
  if (goal?.action.type === 'fightVillain') return hero.damage > (goal.hex === hex ? 1 : site ? 2 : Number.POSITIVE_INFINITY);
  return hero.damage >= stat(bot, hero, 'health') * (site ? 0.3 : 0.6);
}

/** Training pays when trophies lie idle for want of a skill, or the hand is too thin to exert. */
function needsTraining(hero: Hero): boolean {
  const trophies = Object.values(hero.trophies).flat().length;
  return trophies >= 4 || (trophies >= 2 && hero.hand.length <= 1);
}

/** The legal action that is the wanted one. */
export const among = (actions: RealmAction[], wanted: RealmAction | undefined): RealmAction | undefined =>
  wanted && actions.find((action) => action.type === wanted.type && same(action, wanted));

/** What comes before any goal: the last chance at the villain, or an action that gains more than it costs. */
export function pressing(bot: Bot, hero: Hero, actions: RealmAction[]): RealmAction | undefined {
  const isLast = bot.state.turn?.actions === 1 && bot.state.round === bot.world.deadline;
  const lastChance = isLast && among(actions, { type: 'fightVillain' });
  if (lastChance && !isHoldingOut(bot, hero)) return lastChance;
  const forced = evasion(bot, hero, actions) ?? restsFirst(bot, hero, actions);
  if (forced) return forced;
  const profits = actions.map((action) => profit(bot, hero, action));
  const most = Math.max(...profits);
  return most > 0.01 ? actions[profits.indexOf(most)] : undefined;
}

export function chooseTurnAction(bot: Bot, hero: Hero, legal: RealmAction[]): RealmAction {
  const actions = befitting(bot, hero, legal);
  const offered = (wanted: RealmAction | undefined) => among(actions, wanted);
  const left = must(bot.state.turn, 'turn').actions;
  const end = actions.at(-1) ?? { type: 'end' };
  const first = pressing(bot, hero, actions);
  if (first) return first;
  if (left === 0) return end;

  const { hex } = cellOf(bot, hero);
  const goal = bot.judgement.plan(bot, hero).goalFrom(hex);
  const rest = hero.damage > 0 ? offered({ type: 'rest' }) : undefined;
  const train = offered({ type: 'train' });
  if (rest && (hero.defeated || needsRest(bot, hero, goal))) return rest;
  if (!goal || goal.hex === hex) return offered(goal?.action) ?? rest ?? train ?? end;
  // Not every turn, since the next cards may be no better.
  if (train && left === 3 && bot.state.round % 2 === 0 && needsTraining(hero)) return train;
  return offered({ type: 'hex', hex: headingFor(bot.world.board, hex, goal.hex) }) ?? offered({ type: 'roll' }) ?? end;
}
