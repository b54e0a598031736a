import type { CardId } from '../../../shared/games/dungeon/words';
import { drawSome } from '../../engine/deck';
import { remove } from '../../engine/list';
import {
  activeHero,
  asks,
  befall,
  cardActions,
  DONE,
  type DungeonHandlers,
  drawCard,
  drawUntil,
  heroActions,
  heroAt,
  leader,
  next,
  type Play,
  type Reading,
} from './play';
import { isPresent } from './space';
import type { Hero } from './state';

/** D34. A 0 is a treasure card in place of gold. */
const SPOILS = [0, 0, 100, 100, 100, 100, 200, 200, 200, 300, 400, 500];
const SHOP_SIZE = 3;

export const drawItem = (play: Play): CardId | undefined =>
  drawUntil(play, 'treasure', (card) => play.world.traits(card).type === 'item');

/** D34, D35. */
export function stockShop(play: Play): void {
  play.state.shop = play.world.options.purse?.stock?.slice() ?? drawSome(SHOP_SIZE, () => drawItem(play));
}

export const canAfford = ({ world, state }: Reading, card: CardId): boolean => world.the(card, 'item').price <= state.gold;

/** D17, D18. */
export function drawTreasure(play: Play, { seat }: Hero): void {
  const { world, state, table } = play;
  const card = drawCard(play, 'treasure');
  if (!card) return;
  if (world.card(card).type === 'blessing') state.blessings.push({ card, seat, since: state.turns });
  else {
    state.resolving.push(card);
    next(play, { step: 'owner', card });
  }
  table.report({ type: 'treasure', seat, card });
}

export function endBlessings({ state, table }: Play): void {
  if (state.blessings.length === 0) return;
  for (const blessing of state.blessings.filter(({ seat, since }) => seat === state.turn.seat && since < state.turns)) {
    remove(state.blessings, blessing);
    state.decks.treasure.discards.push(blessing.card);
    table.report({ type: 'ended', card: blessing.card });
  }
}

export const treasureSteps: DungeonHandlers<'loot' | 'owner' | 'shop'> = {
  loot: {
    run(play) {
      const hero = activeHero(play);
      const n = play.world.options.purse ? play.table.roll(SPOILS) : 0;
      if (n === 0) return drawTreasure(play, hero);
      play.state.gold += n;
      play.table.report({ type: 'gold', seat: hero.seat, n });
    },
  },

  owner: {
    ask(reading, { card }) {
      const seats = reading.state.heroes.filter(isPresent).map(({ seat }) => seat);
      return asks(leader(reading), 'owner', heroActions(seats), { card });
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
      play.table.report({ type: 'gained', seat, card });
    },
  },

  /** D34. */
  shop: {
    ask: (reading) =>
      asks(leader(reading), 'shop', [...cardActions(reading.state.shop.filter((card) => canAfford(reading, card))), DONE]),
    answer(play, step, action) {
      const { world, state, table } = play;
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
      table.report({ type: 'bought', card, n: price });
      next(play, { step: 'owner', card }, step);
    },
  },
};
