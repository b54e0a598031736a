import { at, must, remove } from '#main/engine/list.ts';
import type { Asset } from '#shared/games/realm/cards.ts';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import { belongings, gainAsset } from './assets.ts';
import { perk } from './hero.ts';
import { discard, drawFrom, review } from './piles.ts';
import {
  asks,
  cardActions,
  DONE,
  heroAt,
  hexActions,
  legal,
  next,
  type Offering,
  type Play,
  type Position,
  type RealmHandlers,
  tell,
  triggered,
} from './play.ts';
import { sitesOf } from './sites.ts';
import type { Hero } from './state.ts';

const MARKET_SIZE = 3;

export const cityName = ({ world }: Position, market: number): string => must(at(world.cities, market).site, 'city').id;
export const openMarket = ({ state }: Position) => at(state.markets, must(state.shopping, 'open market'));

export function priceOf(position: Position, hero: Hero, card: CardId): number {
  return Math.max(0, position.world.the('asset', card).cost - perk(position, hero, 'discount'));
}

/** R2, R12 */
export function refillMarkets(play: Play): void {
  for (const market of play.state.markets) {
    while (market.length < MARKET_SIZE) {
      const card = drawFrom(play, 'asset');
      if (!card) return;
      market.push(card);
    }
  }
}

/** R12 */
export function shop(play: Play, hero: Hero, city: Hex): void {
  play.state.shopping = play.world.cities.findIndex(({ hex }) => hex === city);
  next(play, { step: 'sell', seat: hero.seat });
}

export function offerPurchases(position: Position, hero: Hero, offer: Offering): void {
  for (const card of openMarket(position)) {
    offer({ type: 'buy', card }, priceOf(position, hero, card) > hero.gold ? 'gold' : undefined);
    offer({ type: 'dismiss', card });
  }
}

function stock(play: Play, hero: Hero): void {
  const card = drawFrom(play, 'asset');
  if (card) {
    openMarket(play).push(card);
    tell(play, hero, { type: 'stocked', card, city: cityName(play, must(play.state.shopping, 'open market')) });
  }
  if (openMarket(play).length > 0) next(play, { step: 'buy', seat: hero.seat });
  else play.state.shopping = null;
}

const suits = ({ kind, cost }: Asset, wanted: { kind?: Asset['kind']; maxCost?: number }): boolean =>
  kind === (wanted.kind ?? kind) && cost <= (wanted.maxCost ?? cost);

export const marketSteps = {
  market: {
    skip: (position) => sitesOf(position, 'city').length === 0,
    ask: (position, { seat }) => asks(seat, 'market', hexActions(sitesOf(position, 'city'))),
    answer(play, { seat }, action) {
      if (action.type === 'hex') shop(play, heroAt(play, seat), action.hex);
    },
  },
  sell: {
    ask: (position, { seat }) =>
      asks(seat, 'sell', [
        ...belongings(position, heroAt(position, seat)).map((card) => ({ type: 'sell', card }) as const),
        DONE,
      ]),
    answer(play, step, action) {
      const hero = heroAt(play, step.seat);
      if (action.type !== 'sell') return stock(play, hero);
      const { card } = action;
      const gold = play.world.the('asset', card).cost;
      discard(play, hero.assets, card);
      hero.gold += gold;
      tell(play, hero, { type: 'sold', card, gold });
      next(play, step);
      review(play, hero);
    },
  },
  buy: {
    ask: (position, { seat }) =>
      asks(
        seat,
        'buy',
        legal((offer) => offerPurchases(position, heroAt(position, seat), offer)),
      ),
    answer(play, { seat }, action) {
      const hero = heroAt(play, seat);
      const market = openMarket(play);
      const city = cityName(play, must(play.state.shopping, 'open market'));
      play.state.shopping = null;
      if (action.type === 'dismiss') {
        discard(play, market, action.card);
        tell(play, hero, { type: 'dismissed', card: action.card, city });
      } else if (action.type === 'buy') {
        const gold = priceOf(play, hero, action.card);
        next(play, ...triggered(play, hero, 'bought'));
        remove(market, action.card);
        hero.gold -= gold;
        hero.assets.push(action.card);
        tell(play, hero, { type: 'bought', card: action.card, gold });
        review(play, hero);
      }
      refillMarkets(play);
    },
  },
  takeAsset: {
    ask({ state, world }, step) {
      const cards = state.markets.flat().filter((card) => suits(world.the('asset', card), step));
      return asks(step.seat, 'takeAsset', [...cardActions(cards), DONE]);
    },
    answer(play, { seat }, action) {
      if (action.type !== 'card') return;
      remove(
        must(
          play.state.markets.find((market) => market.includes(action.card)),
          'market with that card',
        ),
        action.card,
      );
      refillMarkets(play);
      gainAsset(play, heroAt(play, seat), action.card);
    },
  },
} satisfies Partial<RealmHandlers>;
