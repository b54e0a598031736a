import { z } from 'zod';
import type { Table } from './table';

/** The top of each pile is its last card. */
export const deckSchema = z.strictObject({ cards: z.array(z.string()), discards: z.array(z.string()) });
export type Deck = z.infer<typeof deckSchema>;

export function newDeck<Event>(cards: readonly string[], table: Table<Event>): Deck {
  return { cards: table.shuffle([...cards]), discards: [] };
}

/** An empty deck is rebuilt from its discards, which is reported as `reshuffled`. With none, nothing is drawn. */
export function draw<Event>(deck: Deck, table: Table<Event>, reshuffled: Event): string | undefined {
  if (deck.cards.length === 0) {
    if (deck.discards.length === 0) return undefined;
    deck.cards = table.shuffle(deck.discards);
    deck.discards = [];
    table.report(reshuffled);
  }
  table.reveal();
  return deck.cards.pop();
}
