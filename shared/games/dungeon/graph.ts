// Dungeon's words in a campaign's graph.
import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';
import { SHOP_SIZE } from './constants.ts';

const playSchema = z.strictObject({ adventure: idSchema });

const offersSchema = z.strictObject({
  /** How many items are drawn for sale, beside the `wares` that it always has. */
  items: z.int().min(0).max(6).default(SHOP_SIZE),
  wares: z.array(idSchema).max(6).optional(),
  /** It buys the party's items. */
  buys: z.boolean().optional(),
  /** The price at which a hero reaches level 2. */
  training: z.int().min(1).max(9999).optional(),
});

const verbs = [
  z.strictObject({ do: z.literal('gold'), n: z.int().min(-9999).max(9999) }),
  /** For every later adventure. */
  z.strictObject({ do: z.literal('surges'), n: z.int().min(-2).max(2) }),
  /** With no `card`, or one that the party has, it is drawn. */
  z.strictObject({ do: z.literal('item'), card: idSchema.optional() }),
  /** The dearest. */
  z.strictObject({ do: z.literal('loseItem') }),
] as const;

const MEASURES = ['gold', 'items', 'heroes', 'veterans', 'surges'] as const;
export type CampaignMeasure = (typeof MEASURES)[number];

export interface DungeonGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: z.infer<(typeof verbs)[number]>;
}

export const campaignSchema = graphSchema<DungeonGraph>({ play: playSchema, offers: offersSchema, verbs, measures: MEASURES });
