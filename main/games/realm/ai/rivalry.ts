// R62, R63: when a rival's quest is worth contesting, and a challenge worth fighting.

import { highest, sum } from '#main/engine/list.ts';
import type { Stake } from '#shared/games/realm/actions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { hexOf, stat } from '../rules/hero.ts';
import { questHexes } from '../rules/quests.ts';
import { holderOf, rivalryOf, rivalsOf, stakesBetween } from '../rules/rivalry.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot, Goal } from './bot.ts';
import { roundsLeft } from './clock.ts';
import { cardWorth } from './loadout.ts';
import { edge, heroStrength, winChance } from './strength.ts';
import { tierWorth } from './tiers.ts';
import { wayOf } from './travel.ts';
import { effectsWorth } from './worth.ts';

const wayToQuest = (bot: Bot, hero: Hero, card: CardId) => -highest(questHexes(bot, card), (hex) => -wayOf(bot, hero, hex));

/** The actions that a quest takes once the hero is there. */
const TRIES = 1.5;
/** The share of the way to a quest that is spent on it alone. */
const DETOUR = 0.8;

/** What holding a quest is worth from where the hero stands, by open facts alone. */
export function errandWorth(bot: Bot, hero: Hero, card: CardId): number {
  const { tiers } = bot.world.the('quest', card).trial;
  const pays = sum([...tiers.keys()], (tier) => tierWorth(bot, { ...hero, hand: [] }, card, tier)) / tiers.length;
  return Math.max(0, pays - bot.prices.action * (TRIES + DETOUR * wayToQuest(bot, hero, card)));
}

/** What a rival's loss is worth beside one's own gain. */
const SPITE = 0.5;
/** A quest is contested only from within so many actions of its place, and with so many in hand over its holder. */
const RACE = { within: 3.5, lead: 1 };

export function contestWorth(bot: Bot, hero: Hero, card: CardId): number {
  const holder = holderOf(bot, card);
  const way = wayToQuest(bot, hero, card);
  if (!holder || hero.contests !== null || way > RACE.within || roundsLeft(bot) < 3) return 0;
  if (wayToQuest(bot, holder, card) < way + RACE.lead) return 0;
  return errandWorth(bot, hero, card) + SPITE * errandWorth(bot, holder, card) - rivalryOf(bot).price;
}

function stakeWorth(bot: Bot, hero: Hero, stake: Stake): number {
  if ('boon' in stake) return (1 + SPITE) * effectsWorth(bot, hero, [{ do: stake.boon, n: 1 }]);
  return holderOf(bot, stake.card) ? SPITE * errandWorth(bot, hero, stake.card) : (1 + SPITE) * cardWorth(bot, hero, stake.card);
}

/** The chance that a hero beats a rival whom it challenges. */
export function duelChance(bot: Bot, hero: Hero, rival: Hero): number {
  const left = (each: Hero) => stat(bot, each, 'health') - each.damage;
  return winChance(edge(heroStrength(bot, hero), left(hero), heroStrength(bot, rival), left(rival)));
}

/** A hero picks no fight that it is less likely than this to win. */
const LEAST_CHANCE = 0.45;

/** What a challenge gains, apart from its action. */
export function duelWorth(bot: Bot, hero: Hero, rival: Hero, stake: Stake): number {
  const chance = duelChance(bot, hero, rival);
  if (chance < LEAST_CHANCE) return 0;
  const worth = stakeWorth(bot, hero, stake);
  const risked = Math.min(hero.gold, rivalryOf(bot).forfeit) + ('card' in stake && holderOf(bot, stake.card) ? worth : 0);
  return chance * worth - (1 - chance) * risked;
}

/** A rival moves on, so only one that can be reached this turn is worth going after. */
const CHASE = 2;

export function duelGoals(bot: Bot, hero: Hero): Goal[] {
  return rivalsOf(bot, hero)
    .filter((rival) => wayOf(bot, hero, hexOf(rival)) <= CHASE)
    .flatMap((rival) =>
      stakesBetween(bot, hero, rival).map(
        (stake): Goal => ({
          hex: hexOf(rival),
          action: { type: 'challenge', rival: rival.seat, stake },
          actions: 0.5,
          worth: duelWorth(bot, hero, rival, stake),
        }),
      ),
    )
    .filter(({ worth }) => worth > 2 * bot.prices.action);
}
