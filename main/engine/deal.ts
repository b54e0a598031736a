import { z } from 'zod';
import { same } from '#shared/game.ts';

/** Chance as a tutorial arranges it. */
export const dealSchema = z.strictObject({
  /** The faces of the next rolls, in order. */
  rolls: z.array(z.json()).optional(),
  /** Each lies, its first card uppermost, on the next pile to be shuffled that holds them all. */
  piles: z.array(z.array(z.json())).optional(),
});
export type Deal = z.infer<typeof dealSchema>;

/** A deal as a match's record keeps it. It holds for the move after that many actions, or for the set-up. */
export const recordedDealSchema = dealSchema.extend({ after: z.union([z.int().nonnegative(), z.literal('setup')]) });
export type RecordedDeal = z.infer<typeof recordedDealSchema>;

/** Uses up a deal. What it does not name is left to the generator. */
export class Dealer {
  readonly left: Required<Deal>;

  constructor({ rolls = [], piles = [] }: Deal) {
    this.left = { rolls: [...rolls], piles: [...piles] };
  }

  roll<Face>(faces: readonly Face[]): Face | undefined {
    const face = faces.find((each) => same(each, this.left.rolls[0]));
    if (face !== undefined) this.left.rolls.shift();
    return face;
  }

  /** Puts first the cards that a pile is still to hold. */
  favour<Card>(cards: Card[]): void {
    const wanted = this.left.piles.flat();
    const rank = (card: Card) => (wanted.some((each) => same(each, card)) ? 0 : 1);
    cards.sort((a, b) => rank(a) - rank(b));
  }

  /** The top of a pile is its last card. */
  stack<Card>(pile: Card[]): void {
    for (const [index, wanted] of this.left.piles.entries()) {
      const rest = [...pile];
      const top = wanted.flatMap((card) => {
        const place = rest.findIndex((each) => same(each, card));
        return place < 0 ? [] : rest.splice(place, 1);
      });
      if (top.length < wanted.length) continue;
      pile.splice(0, pile.length, ...rest, ...top.reverse());
      this.left.piles.splice(index, 1);
      return;
    }
  }
}
