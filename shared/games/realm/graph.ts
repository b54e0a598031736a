import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';
import { LENGTHS } from './calendar.ts';

/** In the place of a land's id: one that is generated for each run of the campaign. */
export const NEW_LAND = 'new';

/** With no `length`, it is the one chosen for the saga. R73: only a game that names its `land` finds and leaves scars. */
const playSchema = z.strictObject({ scenario: idSchema, length: z.enum(LENGTHS).optional(), land: idSchema.optional() });

/** R73: one site of one land. */
export const scarSchema = z.strictObject({ land: idSchema, place: idSchema });
export type Scar = z.infer<typeof scarSchema>;
/** As a node's `site` names it. */
export const siteName = ({ land, place }: Scar): string => `${land}/${place}`;

/** R48: a hero's renown, what it begins each game with, and how many skills and assets it keeps. */
export const MEANS = ['renown', 'gold', 'lore', 'allies', 'keepSkills', 'keepAssets'] as const;
const verbSchema = z.strictObject({ do: z.enum(MEANS), n: z.int().min(-20).max(20).default(1) });
export type MeansVerb = z.infer<typeof verbSchema>;

/** R72: for the champion of the last game that was won. */
const prizeVerbSchema = z.strictObject({ do: z.literal('prize'), prize: idSchema });
const scarVerbSchema = scarSchema.extend({ do: z.enum(['burn', 'rebuild']) });
export type SagaVerb = MeansVerb | z.infer<typeof prizeVerbSchema> | z.infer<typeof scarVerbSchema>;
export const isMeans = (verb: SagaVerb): verb is MeansVerb => 'n' in verb;

/** Each hero may buy each favour once, for its `price` in renown. */
const favourSchema = verbSchema.extend({
  do: z.enum(MEANS).exclude(['renown']),
  n: z.int().min(1).max(20).default(1),
  price: z.int().min(1).max(20),
});
export type Favour = z.infer<typeof favourSchema>;
const offersSchema = z.strictObject({
  favours: z.array(favourSchema).max(8).default([]),
  /** R72: twists, of which each hero takes one for good. */
  knacks: z.array(idSchema).min(2).max(4).optional(),
  /** R73: the price in renown of rebuilding a burnt site. */
  rebuild: z.int().min(1).max(20).optional(),
});

export const SAGA_MEASURES = ['heroes', 'renown', 'slayers', 'outdone', 'burnt'] as const;

export interface RealmGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: SagaVerb;
}

export const campaignSchema = graphSchema<RealmGraph>({
  play: playSchema,
  offers: offersSchema,
  verbs: [verbSchema, prizeVerbSchema, scarVerbSchema],
  measures: SAGA_MEASURES,
});
