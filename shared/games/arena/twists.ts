import { z } from 'zod';
import { prefixedIds } from '#shared/id.ts';
import { abilitiesSchema, pictured } from './cards.ts';
import { DECKS } from './constants.ts';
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

/** What a twist goes by in events and prompts. */
export const [twistCard, twistIdOf] = prefixedIds('twist');
