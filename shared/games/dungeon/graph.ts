// Dungeon's words in a campaign's graph.
import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';
import { DELVE, MOST_DANGER, MOST_HEROES, SHOP_SIZE } from './constants.ts';
import type { DungeonContent } from './content.ts';
import type { Reward } from './growth.ts';

/** How many heroes an adventure has room for. */
export const roomOf = ({ adventures }: DungeonContent, id: string | undefined): number | undefined =>
  id === DELVE ? MOST_HEROES : adventures.find((adventure) => adventure.id === id)?.mostHeroes;

const playSchema = z.strictObject({
  adventure: idSchema,
  /** D39, D45. A number, or a point for each `per` of a flag. */
  danger: z
    .union([z.int().min(0).max(MOST_DANGER), z.strictObject({ counter: idSchema, per: z.int().min(1).max(99).default(1) })])
    .optional(),
  /** D38. Where a random delve lies. */
  region: idSchema.optional(),
});

export function dangerOf({ danger }: z.infer<typeof playSchema>, flags: Record<string, number>): number | undefined {
  if (typeof danger !== 'object') return danger;
  return Math.min(Math.max(0, Math.floor((flags[danger.counter] ?? 0) / danger.per)), MOST_DANGER);
}

const offersSchema = z.strictObject({
  /** How many items are drawn for sale, beside the `wares` that it always has. */
  items: z.int().min(0).max(6).default(SHOP_SIZE),
  /** The most that a drawn item costs. */
  upTo: z.int().min(1).max(9999).optional(),
  wares: z.array(idSchema).max(6).optional(),
  /** It buys the party's items. */
  buys: z.boolean().optional(),
  /** Heroes may gain levels here, and change their powers. */
  training: z.boolean().optional(),
});

const verbs = [
  /** With `each`, so much for each hero. */
  z.strictObject({ do: z.literal('gold'), n: z.int().min(-9999).max(9999), each: z.boolean().optional() }),
  z.strictObject({ do: z.literal('renown'), n: z.int().min(-99).max(99) }),
  /** For every later adventure. */
  z.strictObject({ do: z.literal('surges'), n: z.int().min(-2).max(2) }),
  /** With no `card`, or one that the party has, it is drawn. */
  z.strictObject({ do: z.literal('item'), card: idSchema.optional() }),
  /** With no `card`, the dearest. */
  z.strictObject({ do: z.literal('loseItem'), card: idSchema.optional() }),
] as const;

/** D43, D44. What an adventure brought, as the journal keeps it. No author writes these. `gold` is the whole party's. */
export type Earning =
  { do: 'reward'; for: Reward | 'spoils'; renown: number; gold: number; card?: string } | { do: 'stash'; card: string };

const MEASURES = ['gold', 'share', 'items', 'heroes', 'veterans', 'level', 'renown', 'surges', 'villains', 'sideGoals'] as const;
export type CampaignMeasure = (typeof MEASURES)[number];

export interface DungeonGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: z.infer<(typeof verbs)[number]> | Earning;
}

export const campaignSchema = graphSchema<DungeonGraph>({ play: playSchema, offers: offersSchema, verbs, measures: MEASURES });
