import { z } from 'zod';
import { abilitiesSchema, pictured } from './cards.ts';
import { type CardId, DECKS } from './constants.ts';
import { language } from './language.ts';

/** A38. Each warband that it is `for` has it as a card of its own, which belongs to no fighter. */
export const twistSchema = z.strictObject({
  ...pictured,
  for: z.enum(['you', 'rivals', 'everyone']).default('you'),
  /** They happen as the first round begins. */
  opening: language.effects.optional(),
  abilities: abilitiesSchema.default([]),
  /** What is added to the size of a full hand. */
  hand: z.partialRecord(z.enum(DECKS), z.literal([-2, -1, 1, 2])).optional(),
});
export type Twist = z.infer<typeof twistSchema>;

const MARK = 'twist:';

/** What a twist goes by in events and prompts. No card's id has a colon, so a pack's card and a twist never clash. */
export const twistCard = (id: string): CardId => MARK + id;
export const twistIdOf = (card: CardId): string | undefined => (card.startsWith(MARK) ? card.slice(MARK.length) : undefined);
