// R51: what a bot expects of a sequel. Like a player who has seen the card before, it knows what the card says.
import { at } from '#main/engine/list.ts';
import type { Cost } from '#shared/cards/effects.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { Effect } from '#shared/games/realm/language.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';

interface Scales {
  effectsWorth(bot: Bot, hero: Hero, effects: readonly Effect[]): number;
  costWorth(bot: Bot, hero: Hero, cost: Cost | undefined): number;
}

/** What the card whose place it takes would have paid, besides a trophy. */
const USUAL_PAY = 2;
/** Of a test, a fight or a quest that lies too far ahead to work out. */
const USUAL_CHANCE = 0.6;

function payOf(bot: Bot, hero: Hero, card: Card, { effectsWorth, costWorth }: Scales): number {
  const sure = (effects: readonly Effect[]) => effectsWorth(bot, hero, effects);
  const risked = (won: Effect[], lost: Effect[]) => USUAL_CHANCE * sure(won) + (1 - USUAL_CHANCE) * sure(lost);
  switch (card.type) {
    case 'event':
      return Math.max(
        ...card.options.map(
          ({ test, reward, failure, cost }) => (test ? risked(reward, failure) : sure(reward)) - costWorth(bot, hero, cost),
        ),
      );
    case 'enemy':
      return risked(card.reward, card.defeat) - bot.prices.action;
    case 'quest':
      return risked(at<{ effects: Effect[] }>(card.trial.tiers, 0).effects, []);
    default:
      return USUAL_PAY;
  }
}

/** How much more than a usual adventure it pays. */
export function sequelGain(bot: Bot, hero: Hero, sequel: CardId, scales: Scales): number {
  // As if it were already told, so that the weighing of a ring of sequels ends.
  const state = { ...bot.state, foreshadowed: [...bot.state.foreshadowed, sequel] };
  return payOf({ ...bot, state }, hero, bot.world.card(sequel), scales) - USUAL_PAY;
}
