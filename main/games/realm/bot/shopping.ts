import type { CardId } from '../../../../shared/games/realm/words';
import { subsets, sum } from '../../../engine/list';
import { without } from '../hero';
import { priceOf } from '../market';
import type { Hero } from '../state';
import type { Mind } from './mind';
import { cardWorth, outfitWorth, sameKind } from './worth';

export interface Purchase {
  /** An asset to be sold first. */
  selling?: CardId;
  gain: number;
}

/** A sale is made before the market's fourth card is seen, and may be regretted. */
const HASTE = 0.3;

/** Gold is kept only to be spent, so it counts for less than it buys, and for nothing at the end. */
const goldWorth = (mind: Mind) => Math.max(0.05, mind.prices.savings * Math.min(1, (mind.judgement.roundsToGrow(mind) - 3) / 8));

export const purchaseGain = (mind: Mind, hero: Hero, card: CardId, outlay: number, now: number): number =>
  cardWorth(mind, hero, card, now) - outlay * (mind.world.the('asset', card).trade ? 1 : goldWorth(mind));

/** The best that the hero can afford in a market, selling the asset that it would displace. */
export function bestPurchase(mind: Mind, hero: Hero, market: readonly CardId[], now = outfitWorth(mind, hero)): Purchase {
  const costOf = (card: CardId) => mind.world.the('asset', card).cost;
  let bargain: Purchase = { gain: 0 };
  const consider = (selling: CardId | undefined, gain: number) => {
    if (gain > bargain.gain) bargain = { selling, gain };
  };
  for (const card of market) {
    const displaced = sameKind(mind, hero, card);
    const outlay = priceOf(mind, hero, card) - (displaced ? costOf(displaced) : 0);
    if (outlay <= hero.gold) consider(displaced, purchaseGain(mind, hero, card, outlay, now));
    else if (mind.judgement.sellsUp) {
      for (const sold of subsets(hero.assets.filter((each) => each !== displaced))) {
        const rest = outlay - sum(sold, costOf);
        if (sold.length > 2 || rest > hero.gold) continue;
        consider(sold[0], purchaseGain(mind, sold.reduce(without, hero), card, rest, now) - HASTE);
      }
    }
  }
  return bargain;
}
