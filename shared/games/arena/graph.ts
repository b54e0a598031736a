// Arena's words in a campaign's graph.
import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';

/** A named warband; or the Nth of those other than the climber's, the last of them, or the climber's own. */
const playSchema = z.union([
  z.strictObject({ rival: idSchema }),
  z.strictObject({ rung: z.union([z.int().min(1).max(39), z.enum(['last', 'mirror'])]) }),
]);

const offersSchema = z.strictObject({
  /** How many cards of each type are on offer. */
  cards: z.int().min(1).max(5).default(3),
  /** The warbands that the graph has no rung for are met after this camp. */
  further: z.literal(true).optional(),
});

const silverSchema = z.strictObject({ do: z.literal('silver'), n: z.int().min(-20).max(20) });

export const LADDER_MEASURES = ['silver', 'prizes', 'margin'] as const;

export interface ArenaGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: z.infer<typeof silverSchema>;
}

export const campaignSchema = graphSchema<ArenaGraph>({
  play: playSchema,
  offers: offersSchema,
  verbs: [silverSchema],
  measures: LADDER_MEASURES,
});

/** In a picture, these stand for the leaders of those rungs. */
export const PICTURED_RUNGS: Record<string, ArenaGraph['play']> = {
  'first-rival': { rung: 1 },
  'second-rival': { rung: 2 },
  'last-rival': { rung: 'last' },
};
