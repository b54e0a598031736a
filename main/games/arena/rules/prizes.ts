import type { Seat } from '#shared/game.ts';
import { type ArenaAction, PASS } from '#shared/games/arena/actions.ts';
import type { DeckCard } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { deckOf } from '#shared/games/arena/content.ts';
import { type ArenaHandlers, asks, next, type Play, type Position, playerAt } from './play.ts';
import type { Step } from './steps.ts';

const TYPES = ['objective', 'gambit', 'upgrade'] as const;
const OFFERED = 3;

const needsWizard = (card: DeckCard) =>
  card.type !== 'objective' && (card.power?.spell !== undefined || (card.type === 'upgrade' && card.for === 'wizard'));

/** A37. Every offer is drawn at once, so that a choice can be taken back. */
export function prizeOffers(play: Play, seat: Seat): Step[] {
  const { world, referee } = play;
  const player = playerAt(play, seat);
  const casts = world.warband(player.warband).fighters.some(({ level }) => level > 0);
  const fresh = world.content.universal.filter(
    (card) => !player[deckOf(card)].cards.includes(card.id) && (casts || !needsWizard(card)),
  );
  return TYPES.map((type) => {
    const cards = referee.shuffle(fresh.flatMap((card) => (card.type === type ? card.id : [])));
    return { step: 'prize', seat, cards: cards.slice(0, OFFERED) };
  });
}

/** Like is given up for like, which keeps a deck legal. They are sorted, since the deck's order is secret. */
export function replaceable(position: Position, seat: Seat, prize: CardId): CardId[] {
  const { objectives, power } = playerAt(position, seat);
  const typeOf = (card: CardId) => position.world.card(card).type;
  return [...objectives.cards, ...power.cards].filter((card) => typeOf(card) === typeOf(prize)).sort();
}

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
