// A twist is a special rule laid over one match, written in the card language. Trials, difficulties and stories are made of them.
import { type ZodType, z } from 'zod';
import { idSchema, idsOf } from './id.ts';
import { MOST_CARDS } from './validate.ts';

export const MOST_TRIALS = 20;

/** A game's content has these. `trials` is its ladder: trial N is played with the first N twists of it. */
export const twistContent = <Twist extends { id: string }>(twist: ZodType<Twist>) => ({
  twists: z.array(twist).max(MOST_CARDS).default([]),
  trials: z.array(idSchema).max(MOST_TRIALS).default([]),
});

export interface TwistContent {
  twists: { id: string }[];
  trials: string[];
}

/** `seats` are the player's side, which the twist calls "you". */
const laidTwistSchema = z.strictObject({ id: idSchema, seats: z.array(z.int().nonnegative()).min(1) });
export type LaidTwist = z.infer<typeof laidTwistSchema>;

/** A game's options have these. `flags` are a campaign's, and are the counters with which the match begins. */
export const twistOptions = {
  twists: z.array(laidTwistSchema).max(60).optional(),
  flags: z.record(idSchema, z.int()).optional(),
};

export interface TwistOptions {
  twists?: LaidTwist[];
  flags?: Record<string, number>;
}

/** How high on the ladder of trials a match with these options is; 0 for an ordinary one. */
export function trialOf({ trials }: TwistContent, { twists = [] }: TwistOptions): number {
  const laid = idsOf(twists);
  const missing = trials.findIndex((id) => !laid.includes(id));
  return missing < 0 ? trials.length : missing;
}

/** The options of a trial, in which these seats are the player's side. */
export function withTrial(trials: string[], options: unknown, trial: number, seats: number[]): unknown {
  return trial === 0 ? options : Object.assign({}, options, { twists: trials.slice(0, trial).map((id) => ({ id, seats })) });
}
