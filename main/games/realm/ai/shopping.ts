import { subsets, sum } from '#main/engine/list.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { belongings } from '../rules/assets.ts';
import { without } from '../rules/hero.ts';
import { priceOf } from '../rules/market.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';
import { cardWorth, loadoutWorth, sameKind } from './loadout.ts';

export interface Purchase {
  /** An asset to be sold first. */
  selling?: CardId;
  gain: number;
}

/** A sale is made before the market's fourth card is seen, and may be regretted. */
const HASTE = 0.3;

/** Gold is kept only to be spent, so it counts for less than it buys, and for nothing at the end. */
const goldWorth = (bot: Bot) => Math.max(0.05, bot.prices.savings * Math.min(1, (bot.judgement.roundsToGrow(bot) - 3) / 8));

export const purchaseGain = (bot: Bot, hero: Hero, card: CardId, outlay: number, now: number): number =>
  cardWorth(bot, hero, card, now) - outlay * (bot.world.the('asset', card).trade ? 1 : goldWorth(bot));

/** The best that the hero can afford in a market, selling the asset that it would displace. */
export function bestPurchase(bot: Bot, hero: Hero, market: readonly CardId[], now = loadoutWorth(bot, hero)): Purchase {
  const costOf = (card: CardId) => bot.world.the('asset', card).cost;
  let bargain: Purchase = { gain: 0 };
  const consider = (selling: CardId | undefined, gain: number) => {
    if (gain > bargain.gain) bargain = { selling, gain };
  };
  for (const card of market) {
    const displaced = sameKind(bot, hero, card);
    const outlay = priceOf(bot, hero, card) - (displaced ? costOf(displaced) : 0);
    if (outlay <= hero.gold) consider(displaced, purchaseGain(bot, hero, card, outlay, now));
    else if (bot.judgement.sellsUp) {
      for (const sold of subsets(belongings(bot, hero).filter((each) => each !== displaced))) {
        const rest = outlay - sum(sold, costOf);
        if (sold.length > 2 || rest > hero.gold) continue;
        consider(sold[0], purchaseGain(bot, sold.reduce(without, hero), card, rest, now) - HASTE);
      }
    }
  }
  return bargain;
}
