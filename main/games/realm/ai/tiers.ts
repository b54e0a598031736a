import { at } from '#main/engine/list.ts';
import type { Trial } from '#shared/games/realm/cards.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { holderOf } from '../rules/rivalry.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';
import { effectsWorth } from './worth.ts';

export function tierWorth(bot: Bot, hero: Hero, card: CardId, tier: number): number {
  const { trial, lore, allies } = bot.world.the('quest', card);
  const { effects, discard } = at<Trial['tiers'][number]>(trial.tiers, tier);
  const prize =
    bot.world.deckOf(card) === 'story'
      ? effectsWorth(bot, hero, [
          { do: 'lore', n: lore },
          { do: 'allies', n: allies },
        ])
      : discard
        ? 0
        : bot.prices.trophy;
  return prize + (holderOf(bot, card)?.purses[card] ?? 0) + effectsWorth(bot, hero, effects);
}
