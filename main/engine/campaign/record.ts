import { z } from 'zod';
import { type Graph, nodeOf } from '#shared/campaign/graph.ts';
import { campaignSettingsSchema, type Visit, visitSchema } from '#shared/campaign/progress.ts';
import { idSchema } from '#shared/id.ts';
import type { CampaignKit } from './kit.ts';

export const campaignRecordSchema = campaignSettingsSchema.extend({
  run: z.uuid(),
  graph: z.unknown(),
  journal: z.array(visitSchema).min(1),
  carried: z.unknown(),
  flags: z.record(idSchema, z.int()),
  /** Those that the story has laid on the next match, or until the end. `aside` ones were laid on the present side trip. */
  twists: z.array(z.strictObject({ id: idSchema, until: z.literal('end').optional(), aside: z.literal(true).optional() })),
  /** By the id of each camp that has been visited. */
  stocks: z.record(idSchema, z.unknown()),
  /** On a side trip: the node that it left from. */
  base: idSchema.optional(),
  random: z.array(z.int()).length(4),
});

/** All of a campaign that a save keeps. While the save holds a match, it is the campaign as that match began. */
export interface CampaignRecord extends Omit<z.infer<typeof campaignRecordSchema>, 'journal'> {
  graph: Graph;
  journal: Visit[];
}

/** Throws unless the data is a campaign of this game. */
export function parseCampaign(kit: CampaignKit, data: unknown): CampaignRecord {
  const record = campaignRecordSchema.parse(data);
  const graph = kit.graphSchema.parse(record.graph);
  const stocks = z.record(idSchema, kit.camp.stockSchema).parse(record.stocks);
  for (const id of [...record.journal.map(({ node }) => node), record.base ?? []].flat())
    if (nodeOf(graph, id).type === 'camp' && id === record.journal.at(-1)?.node && !(id in stocks))
      throw new Error(`the camp "${id}" has no stock`);
  return { ...record, graph, stocks, carried: kit.carriedSchema.parse(record.carried) };
}
