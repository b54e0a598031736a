import { z } from 'zod';

/** Where a campaign stands. Once a match is over, it counts that match too. */
export const campaignProgressSchema = z.strictObject({
  id: z.string(),
  /** The id of each chapter's scenario, in order. */
  chapters: z.array(z.string()).min(1),
  /** How many chapters lie behind, which is also the place of the one being played or to be played next. */
  passed: z.int().nonnegative(),
  /** Every match that has been finished. */
  results: z.array(z.strictObject({ chapter: z.int().nonnegative(), won: z.boolean(), round: z.number() })),
  status: z.enum(['going', 'won', 'lost']),
});
export type CampaignProgress = z.infer<typeof campaignProgressSchema>;

/** What the window is told: the progress, and the game's own record of what is carried from match to match. */
export interface CampaignView<Carried = unknown> extends CampaignProgress {
  carried: Carried;
}
