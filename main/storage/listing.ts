import { z } from 'zod';
import { campaignProgressSchema } from '../../shared/campaign';
import { GAME_IDS, isOutcome } from '../../shared/game';
import { playerSchema, type SaveSummary } from '../../shared/ipc';
import { campaignOf, type Save } from './save';

const summarySchema = z.object({
  id: z.string(),
  game: z.enum(GAME_IDS),
  players: z.array(playerSchema),
  sides: z.array(z.string()),
  scenario: z.string(),
  round: z.number(),
  outcome: z.object({ winners: z.array(z.int()), ending: z.string() }).nullable(),
  campaign: campaignProgressSchema.optional(),
  savedAt: z.number(),
}) satisfies z.ZodType<SaveSummary>;

/** The summary of each save that was found whole, under a stamp that changes whenever its file does. */
export const listingSchema = z.record(z.string(), summarySchema);
export type Listing = z.infer<typeof listingSchema>;

export function summarise(id: string, save: Save, savedAt: number): SaveSummary {
  const { game, players, match } = save;
  const outcome = isOutcome(match.next) ? match.next : null;
  const summary = { id, game, players, ...match.game.summary(match.state), outcome, savedAt };
  const campaign = campaignOf(save);
  if (!campaign) return summary;
  const { carried: _, ...progress } = campaign;
  return { ...summary, campaign: progress };
}
