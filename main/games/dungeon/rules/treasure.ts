import { drawSome } from '#main/engine/deck.ts';
import { remove } from '#main/engine/list.ts';
import { type CardId, SHOP_SIZE } from '#shared/games/dungeon/constants.ts';
import { befall } from './pieces.ts';
import {
  activeHero,
  asks,
  cardActions,
  DONE,
  type DungeonHandlers,
  drawCard,
  drawUntil,
  growthOf,
  heroActions,
  heroAt,
  leader,
  next,
  type Play,
  type Position,
} from './play.ts';
import { isPresent } from './space.ts';
import type { Hero } from './state.ts';

/** What a kill yields the whole party in a campaign of format 1. A 0 is a treasure card in place of gold. */
const SPOILS = [0, 0, 100, 100, 100, 100, 200, 200, 200, 300, 400, 500];

/** D34. */
function spoilsOf(play: Play): number {
  const growth = growthOf(play);
  if (growth) return play.referee.roll(growth.spoils) * play.state.heroes.length;
  return play.world.options.purse ? play.referee.roll(SPOILS) : 0;
}

export const drawItem = (play: Play): CardId | undefined =>
  drawUntil(play, 'treasure', (card) => play.world.traits(card).type === 'item');

/** A campaign of format 1 held its shop as an adventure began. Those adventures must still play, and replay. */
export function stockShop(play: Play): void {
  play.state.shop = play.world.options.purse?.stock?.slice() ?? drawSome(SHOP_SIZE, () => drawItem(play));
}

export const canAfford = ({ world, state }: Position, card: CardId): boolean => world.the(card, 'item').price <= state.gold;

/** D17, D18. */
export function drawTreasure(play: Play, { seat }: Hero): void {
  const { world, state, referee } = play;
  const card = drawCard(play, 'treasure');
  if (!card) return;
  if (world.card(card).type === 'blessing') state.blessings.push({ card, seat, since: state.turns });
  else {
    state.resolving.push(card);
    next(play, { step: 'owner', card });
  }
  referee.report({ type: 'treasure', seat, card });
}

export function endBlessings({ state, referee }: Play): void {
  if (state.blessings.length === 0) return;
  for (const blessing of state.blessings.filter(({ seat, since }) => seat === state.turn.seat && since < state.turns)) {
    remove(state.blessings, blessing);
    state.decks.treasure.discards.push(blessing.card);
    referee.report({ type: 'ended', card: blessing.card });
  }
}

export const treasureSteps: DungeonHandlers<'loot' | 'owner' | 'shop'> = {
  loot: {
    run(play) {
      const hero = activeHero(play);
      const n = spoilsOf(play);
      if (n === 0) return drawTreasure(play, hero);
      play.state.gold += n;
      play.referee.report({ type: 'gold', seat: hero.seat, n });
    },
  },

  owner: {
    ask(position, { card }) {
      const seats = position.state.heroes.filter(isPresent).map(({ seat }) => seat);
      return asks(leader(position), 'owner', heroActions(seats), { card });
    },
    answer(play, { card }, action) {
      if (action.type !== 'hero') return;
      const { seat } = action;
      const treasure = play.world.the(card, 'item', 'fortune');
      if (treasure.type === 'item') {
        remove(play.state.resolving, card);
        heroAt(play, seat).cards.push(card);
        if (play.state.turn.phase === 'shop') play.state.purchases.push({ card, seat });
      } else {
        next(play, { step: 'discard', card });
        befall(play, seat, card, treasure.effects);
      }
      play.referee.report({ type: 'gained', seat, card });
    },
  },

  /** D34. */
  shop: {
    ask: (position) =>
      asks(leader(position), 'shop', [...cardActions(position.state.shop.filter((card) => canAfford(position, card))), DONE]),
    answer(play, step, action) {
      const { world, state, referee } = play;
      if (action.type !== 'card') {
        state.unsold = state.shop.splice(0);
        state.decks.treasure.discards.push(...state.unsold);
        return;
      }
      const { card } = action;
      const { price } = world.the(card, 'item');
      state.gold -= price;
      remove(state.shop, card);
      state.resolving.push(card);
      referee.report({ type: 'bought', card, n: price });
      next(play, { step: 'owner', card }, step);
    },
  },
};
