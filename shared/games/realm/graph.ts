import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';

const playSchema = z.strictObject({ scenario: idSchema });
const offersSchema = z.strictObject({});

export interface RealmGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: never;
}

export const campaignSchema = graphSchema<RealmGraph>({ play: playSchema, offers: offersSchema, verbs: [], measures: [] });
