import type { Camp, CampKit } from '#main/engine/campaign/kit.ts';
import { best } from '#main/engine/list.ts';
import { Referee } from '#main/engine/referee.ts';
import { finder } from '#shared/finder.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { allCards } from '#shared/games/arena/content.ts';
import { type ArenaCampaign, CLIMBER, draftSchema, type Ladder, PRIZE_COST } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { botOf } from '../ai/bot.ts';
import { deckWorth } from '../ai/prizes.ts';
import { drawOffers, likesIn } from '../rules/prizes.ts';
import { setup } from '../rules/setup.ts';
import { buildWorld } from '../rules/world.ts';

type Swap = ArenaCampaign['action'];

/** For less than this the computer keeps its silver. */
const LEAST_GAIN = 0.1;

/** Gives the deck these cards. Those that are new to it are prizes. */
export function setCards(carried: Ladder, cards: CardId[]): void {
  const { deck, prizes } = carried;
  carried.prizes = [...prizes.filter((id) => cards.includes(id)), ...cards.filter((id) => !deck.cards.includes(id))];
  deck.cards = cards.toSorted();
}

function swapsIn({ content, carried: { deck, silver }, stock }: Camp<Arena, ArenaCampaign>): Swap[] {
  if (silver < PRIZE_COST) return [];
  const cardOf = finder(allCards(content));
  return stock.cards
    .filter((card) => !deck.cards.includes(card))
    .flatMap((card) => likesIn(deck.cards, card, cardOf).map((dropped): Swap => ({ type: 'swap', card, dropped })));
}

/** A37 */
export const draft: CampKit<Arena, ArenaCampaign> = {
  stockSchema: draftSchema,
  lay: ({ content, carried }, { cards }, random) => ({ cards: drawOffers(content, carried.deck, random, cards).flat() }),
  actions: swapsIn,

  apply({ carried }, { card, dropped }) {
    carried.silver -= PRIZE_COST;
    setCards(carried, [...carried.deck.cards.filter((id) => id !== dropped), card]);
  },

  normal(camp, seats, random) {
    const swaps = seats.includes(CLIMBER) ? swapsIn(camp) : [];
    if (swaps.length === 0) return undefined;
    // A card's worth is read off a match that is about to be set up.
    const { deck } = camp.carried;
    const bot = botOf(setup(buildWorld(camp.content), { sides: [deck, deck], quick: false }, new Referee(random)), CLIMBER);
    const gain = ({ card, dropped }: Swap) => deckWorth(bot, card) - deckWorth(bot, dropped);
    const swap = best(swaps, gain);
    return gain(swap) > LEAST_GAIN ? swap : undefined;
  },
};
