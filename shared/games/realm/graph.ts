import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';
import { LENGTHS } from './calendar.ts';

/** With no `length`, it is the one chosen for the saga. */
const playSchema = z.strictObject({ scenario: idSchema, length: z.enum(LENGTHS).optional() });

/** R48: a hero's renown, what it begins each game with, and how many skills and assets it keeps. */
export const MEANS = ['renown', 'gold', 'lore', 'allies', 'keepSkills', 'keepAssets'] as const;
const verbSchema = z.strictObject({ do: z.enum(MEANS), n: z.int().min(-20).max(20).default(1) });
export type SagaVerb = z.infer<typeof verbSchema>;

/** Each hero may buy each favour once, for its `price` in renown. */
const favourSchema = verbSchema.extend({
  do: z.enum(MEANS).exclude(['renown']),
  n: z.int().min(1).max(20).default(1),
  price: z.int().min(1).max(20),
});
export type Favour = z.infer<typeof favourSchema>;
const offersSchema = z.strictObject({ favours: z.array(favourSchema).max(8).default([]) });

export const SAGA_MEASURES = ['heroes', 'renown', 'slayers'] as const;

export interface RealmGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: SagaVerb;
}

export const campaignSchema = graphSchema<RealmGraph>({
  play: playSchema,
  offers: offersSchema,
  verbs: [verbSchema],
  measures: SAGA_MEASURES,
});
