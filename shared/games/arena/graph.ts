import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';

const playSchema = z.strictObject({ rival: idSchema });
const offersSchema = z.strictObject({});

export interface ArenaGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: never;
}

export const campaignSchema = graphSchema<ArenaGraph>({ play: playSchema, offers: offersSchema, verbs: [], measures: [] });
