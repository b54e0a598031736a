import { z } from 'zod';
import type { Random } from './random.ts';
import type { Referee } from './referee.ts';
import { cards } from './schema.ts';

/** The top of each pile is its last card. */
export const deckSchema = z.strictObject({ cards, discards: cards });
export type Deck = z.infer<typeof deckSchema>;

/** Each card as many times as it is printed. */
export const copiesIn = (printed: readonly { id: string; copies: number }[]): string[] =>
  printed.flatMap(({ id, copies }) => Array<string>(copies).fill(id));

export const copyDeck = ({ cards, discards }: Deck): Deck => ({ cards: cards.slice(), discards: discards.slice() });

export const cardsIn = ({ cards, discards }: Deck): string[] => [...cards, ...discards];

/** As many of each, in any order. */
export const sameCards = (a: readonly string[], b: readonly string[]): boolean => a.toSorted().join() === b.toSorted().join();

export function newDeck<Event>(cards: readonly string[], referee: Referee<Event>): Deck {
  return { cards: referee.shuffle([...cards]), discards: [] };
}

/** An empty deck is rebuilt from its discards, which is reported as `reshuffled`. With none, nothing is drawn. */
export function draw<Event>(deck: Deck, referee: Referee<Event>, reshuffled: Event): string | undefined {
  if (deck.cards.length === 0) {
    if (deck.discards.length === 0) return undefined;
    deck.cards = referee.shuffle(deck.discards);
    deck.discards = [];
    referee.report(reshuffled);
  }
  referee.reveal();
  return deck.cards.pop();
}

export function shuffleIn<Event>(deck: Deck, card: string, referee: Referee<Event>): void {
  deck.cards = referee.shuffle([...deck.cards, card]);
}

/** So many cards, or as many as there are. */
export function drawSome(count: number, drawOne: () => string | undefined): string[] {
  const drawn: string[] = [];
  while (drawn.length < count) {
    const card = drawOne();
    if (card === undefined) break;
    drawn.push(card);
  }
  return drawn;
}

/** Pools hidden piles and deals them anew, each at its old size. Sorting first leaves no trace of how they lay. */
export function redeal(piles: string[][], random: Random): void {
  // `flat` is several times slower, and a bot deals again for every decision.
  const pool = random.shuffle(([] as string[]).concat(...piles).sort());
  for (const pile of piles) pile.splice(0, pile.length, ...pool.splice(0, pile.length));
}
