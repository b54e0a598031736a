// D43, D44. How a party grows in a campaign. Content of format 1 has none of this.
import { z } from 'zod';
import { LEVELS } from './constants.ts';

const gold = z.int().min(0).max(9999);
const renown = z.int().min(0).max(999);

/** `gold` is for each hero. */
const rewardSchema = z.strictObject({ renown, gold });

const REWARDS = ['win', 'villain', 'sideGoal', 'loss'] as const;
export type Reward = (typeof REWARDS)[number];

export const growthSchema = z.strictObject({
  /** For each level from the second: the renown that the party needs, and one hero's fee. */
  levels: z.array(z.strictObject({ renown, fee: gold })).length(LEVELS.length - 1),
  rewards: z.record(z.enum(REWARDS), rewardSchema),
  /** One is drawn for a kill, and paid for each hero. A 0 is a treasure card in place of gold. */
  spoils: z.array(gold).min(1).max(20),
  /** The most items that a hero takes into an adventure. */
  pack: z.int().min(1).max(20),
});
