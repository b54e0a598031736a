import type { Seat } from '../../../shared/game';
import { type ArenaAction, PASS } from '../../../shared/games/arena/actions';
import type { DeckCard } from '../../../shared/games/arena/cards';
import { deckOf } from '../../../shared/games/arena/content';
import type { CardId } from '../../../shared/games/arena/words';
import { type ArenaHandlers, asks, next, type Play, playerAt, type Reading } from './play';
import type { State } from './state';
import type { Step } from './steps';

const TYPES = ['objective', 'gambit', 'upgrade'] as const;
const OFFERED = 3;

const needsWizard = (card: DeckCard) =>
  card.type !== 'objective' && (card.power?.spell !== undefined || (card.type === 'upgrade' && card.for === 'wizard'));

/** A37. Every offer is drawn at once, so that a choice can be taken back. */
export function prizeOffers(play: Play, seat: Seat): Step[] {
  const { world, table } = play;
  const player = playerAt(play, seat);
  const casts = world.warband(player.warband).fighters.some(({ level }) => level > 0);
  const fresh = world.content.universal.filter(
    (card) => !player[deckOf(card)].cards.includes(card.id) && (casts || !needsWizard(card)),
  );
  return TYPES.map((type) => {
    const cards = table.shuffle(fresh.flatMap((card) => (card.type === type ? card.id : [])));
    return { step: 'prize', seat, cards: cards.slice(0, OFFERED) };
  });
}

/** Like is given up for like, which keeps a deck legal. They are sorted, since the deck's order is secret. */
export function replaceable(reading: Reading, seat: Seat, prize: CardId): CardId[] {
  const { objectives, power } = playerAt(reading, seat);
  const typeOf = (card: CardId) => reading.world.card(card).type;
  return [...objectives.cards, ...power.cards].filter((card) => typeOf(card) === typeOf(prize)).sort();
}

export const choosingPrizes = ({ steps }: State): boolean => steps.some(({ step }) => step === 'prize' || step === 'swap');

export const prizeSteps = {
  prize: {
    // A deck may be built with no gambit to give up.
    moot: (reading, { seat, cards }) => cards.every((card) => replaceable(reading, seat, card).length === 0),
    ask: (_, { seat, cards }) => asks(seat, 'prize', [PASS, ...cards.map((card): ArenaAction => ({ type: 'take', card }))]),
    answer(play, { seat }, action) {
      if (action.type === 'take') next(play, { step: 'swap', seat, card: action.card });
    },
  },

  swap: {
    ask(reading, { seat, card }) {
      const actions = replaceable(reading, seat, card).map((old): ArenaAction => ({ type: 'drop', card: old }));
      return asks(seat, 'swap', actions, { card });
    },
    answer(play, { seat, card }, action) {
      if (action.type !== 'drop') return;
      const { objectives, power } = playerAt(play, seat);
      for (const deck of [objectives, power]) deck.cards = deck.cards.map((each) => (each === action.card ? card : each));
      play.table.report({ type: 'swapped', seat, card, dropped: action.card });
    },
  },
} satisfies Partial<ArenaHandlers>;
