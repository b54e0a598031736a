import { z } from 'zod';
import { graphSchema } from '#shared/campaign/graph.ts';
import { idSchema } from '#shared/id.ts';

const upTo = (most: number) => z.int().min(0).max(most);

/** B40, B41: what a battle's winner gains, and what the winner of the one before it musters beyond the usual. */
const playSchema = z.strictObject({ honours: upTo(9).default(1), spoils: upTo(20).default(0), levy: upTo(20).optional() });

/** B43: a twist that one side has gained. Without `until`, it is used up in the next battle for honours. */
export const stratagemSchema = z.strictObject({ twist: idSchema, until: z.literal('end').optional() });

export const offerSchema = stratagemSchema.extend({ cost: z.int().min(1).max(20) });
export type Offer = z.infer<typeof offerSchema>;

/** With `drawn`, a council has only so many of its stratagems, by chance. */
const offersSchema = z.strictObject({
  stratagems: z.array(offerSchema).min(1).max(30),
  drawn: z.int().min(1).max(30).optional(),
});

/** An effect is the first seat's, unless it says otherwise. */
const whose = { for: z.literal('rival').optional() };
const verbs = [
  z.strictObject({ do: z.literal('spoils'), n: z.int().min(-20).max(20), ...whose }),
  stratagemSchema.extend({ do: z.literal('stratagem'), ...whose }),
] as const;

/** `lead` is how many victory points a side is ahead by in the whole war, or 0. */
export const WAR_MEASURES = [
  'honours',
  'rivalHonours',
  'points',
  'rivalPoints',
  'lead',
  'rivalLead',
  'spoils',
  'rivalSpoils',
] as const;

/** What a picture may show besides `party` and units: each side's troops and its champion. */
export const WAR_FIGURES = ['troops', 'champion', 'rival-troops', 'rival-champion'] as const;

export interface BattleGraph {
  play: z.infer<typeof playSchema>;
  offers: z.infer<typeof offersSchema>;
  verb: z.infer<(typeof verbs)[number]>;
}

export const campaignSchema = graphSchema<BattleGraph>({ play: playSchema, offers: offersSchema, verbs, measures: WAR_MEASURES });
