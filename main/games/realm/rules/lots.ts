// R50
import type { Random } from '#main/engine/random.ts';
import type { Referee } from '#main/engine/referee.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import type { CardId, DeckName } from '#shared/games/realm/constants.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';

/** A deck's cards: those that are in every game, and the lots of which a game draws some. */
export interface Lots {
  always: CardId[];
  lots: { cards: CardId[]; draw: number }[];
}

/** A card that a hero brings with it takes the place of one that would be drawn. */
export function lotsOf({ lots }: RealmContent, deck: Card[], brought: CardId[]): Lots {
  const lotOf = (card: Card) => ('lot' in card ? card.lot : undefined);
  const drawn = lots.map(({ id, draw }) => {
    const all = deck.filter((card) => lotOf(card) === id).map((card) => card.id);
    const cards = all.filter((card) => !brought.includes(card));
    return { cards, draw: Math.max(0, Math.min(draw, all.length) - (all.length - cards.length)) };
  });
  return {
    always: deck.filter((card) => !lotOf(card) || brought.includes(card.id)).map(({ id }) => id),
    lots: drawn.filter(({ cards }) => cards.length > 0),
  };
}

export function drawLots(
  world: { lots: Record<DeckName, Lots> },
  deck: DeckName,
  referee: Pick<Referee<unknown>, 'some'>,
): CardId[] {
  const { always, lots } = world.lots[deck];
  return always.concat(...lots.map(({ cards, draw }) => referee.some(cards, draw)));
}

/** Deals a deck's hidden piles anew, from all the cards that could be in them. `seen` are its cards that lie elsewhere. */
export function redealLots({ always, lots }: Lots, hidden: CardId[][], seen: Set<CardId>, random: Pick<Random, 'shuffle'>): void {
  const pool = always.filter((card) => !seen.has(card));
  for (const { cards, draw } of lots) {
    const unseen = cards.filter((card) => !seen.has(card));
    const wanted = draw - (cards.length - unseen.length);
    random.shuffle(unseen);
    for (let index = 0; index < wanted; index++) pool.push(unseen[index] as CardId);
  }
  random.shuffle(pool);
  for (const pile of hidden) pile.splice(0, pile.length, ...pool.splice(0, pile.length));
}
