import type { Seat } from '#shared/game.ts';
import { type ArenaAction, PASS } from '#shared/games/arena/actions.ts';
import type { Card, DeckCard } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import type { ArenaContent, DeckList } from '#shared/games/arena/content.ts';
import { type ArenaHandlers, asks, next, type Play, type Position, playerAt } from './play.ts';
import type { Step } from './steps.ts';

const TYPES = ['objective', 'gambit', 'upgrade'] as const;
const OFFERED = 3;

const needsWizard = (card: DeckCard) =>
  card.type !== 'objective' && (card.power?.spell !== undefined || (card.type === 'upgrade' && card.for === 'wizard'));

/** A37: for each type of card, some universal ones that the deck lacks and its warband could use. */
export function drawOffers(
  { warbands, universal }: ArenaContent,
  deck: DeckList,
  random: { shuffle(cards: CardId[]): CardId[] },
  count: number,
): CardId[][] {
  const casts = warbands.some(({ id, fighters }) => id === deck.warband && fighters.some(({ level }) => level > 0));
  const fresh = universal.filter((card) => !deck.cards.includes(card.id) && (casts || !needsWizard(card)));
  return TYPES.map((type) => random.shuffle(fresh.flatMap((card) => (card.type === type ? card.id : []))).slice(0, count));
}

/** Like is given up for like, which keeps a deck legal. They are sorted, since a deck's order is secret. */
export const likesIn = (cards: CardId[], prize: CardId, cardOf: (id: CardId) => Card): CardId[] =>
  cards.filter((card) => cardOf(card).type === cardOf(prize).type).sort();

function deckIn(position: Position, seat: Seat): DeckList {
  const { warband, objectives, power } = playerAt(position, seat);
  return { warband, cards: [...objectives.cards, ...power.cards] };
}

export const replaceable = (position: Position, seat: Seat, prize: CardId): CardId[] =>
  likesIn(deckIn(position, seat).cards, prize, position.world.card);

/** Every offer is drawn at once, so that a choice can be taken back. */
export const prizeOffers = (play: Play, seat: Seat): Step[] =>
  drawOffers(play.world.content, deckIn(play, seat), play.referee, OFFERED).map((cards) => ({ step: 'prize', seat, cards }));

/** Only a match of a ladder of format 1 has these steps. A camp has taken their place. */
export const prizeSteps = {
  prize: {
    // A deck may be built with no gambit to give up.
    skip: (position, { seat, cards }) => cards.every((card) => replaceable(position, seat, card).length === 0),
    ask: (_, { seat, cards }) => asks(seat, 'prize', [PASS, ...cards.map((card): ArenaAction => ({ type: 'take', card }))]),
    answer(play, { seat }, action) {
      if (action.type === 'take') next(play, { step: 'swap', seat, card: action.card });
    },
  },

  swap: {
    ask(position, { seat, card }) {
      const actions = replaceable(position, seat, card).map((old): ArenaAction => ({ type: 'drop', card: old }));
      return asks(seat, 'swap', actions, { card });
    },
    answer(play, { seat, card }, action) {
      if (action.type !== 'drop') return;
      const { objectives, power } = playerAt(play, seat);
      for (const deck of [objectives, power]) deck.cards = deck.cards.map((each) => (each === action.card ? card : each));
      play.referee.report({ type: 'swapped', seat, card, dropped: action.card });
    },
  },
} satisfies Partial<ArenaHandlers>;
