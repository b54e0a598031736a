import type { CardId } from '../../../../shared/games/realm/words';
import { priceOf } from '../market';
import type { Reading } from '../play';
import type { Hero } from '../state';
import { roundsLeft } from './clock';
import { cardWorth, outfitWorth, sameKind } from './worth';

export interface Purchase {
  card?: CardId;
  /** The asset of the same kind, to be sold first. */
  selling?: CardId;
  gain: number;
}

/** Gold is kept only to be spent, so it counts for less than it buys, and for nothing at the end. */
const goldWorth = (reading: Reading) => Math.max(0.05, 0.75 * Math.min(1, (roundsLeft(reading) - 3) / 8));

export function bestPurchase(
  reading: Reading,
  hero: Hero,
  market: readonly CardId[],
  canSell: boolean,
  now = outfitWorth(reading, hero),
): Purchase {
  let bargain: Purchase = { gain: 0 };
  for (const card of market) {
    const selling = canSell ? sameKind(reading, hero, card) : undefined;
    const outlay = priceOf(reading, hero, card) - (selling ? reading.world.the('asset', selling).cost : 0);
    if (outlay > hero.gold) continue;
    const gain = cardWorth(reading, hero, card, now) - outlay * (reading.world.the('asset', card).trade ? 1 : goldWorth(reading));
    if (gain > bargain.gain) bargain = { card, selling, gain };
  }
  return bargain;
}
