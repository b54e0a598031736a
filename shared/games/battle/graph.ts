import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';

const playSchema = z.strictObject({ battle: idSchema });
const offersSchema = z.strictObject({});

export interface BattleGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: never;
}

export const campaignSchema = graphSchema<BattleGraph>({ play: playSchema, offers: offersSchema, verbs: [], measures: [] });
