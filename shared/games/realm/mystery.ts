// R66, R67: a villain that hides among suspects.
import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import type { Hex } from './constants.ts';
import { effectsSchema, language } from './language.ts';

/** Its `id` names its figure too. It has the `tells`, and as a witness it says whether the villain has the one that it `knows`. */
const suspectSchema = z.strictObject({ id: idSchema, place: idSchema, tells: z.array(idSchema).max(4), knows: idSchema });
export type Suspect = z.infer<typeof suspectSchema>;

export const mysterySchema = z.strictObject({
  tells: z
    .array(z.strictObject({ id: idSchema, art: z.array(idSchema).min(1).max(3) }))
    .min(1)
    .max(8),
  suspects: z.array(suspectSchema).min(2).max(16),
  /** What questioning a suspect costs besides an action, and what it pays besides the clue. */
  question: z.strictObject({ cost: language.cost.optional(), effects: effectsSchema.default([]) }),
  /** What each suspect knows is dealt anew in each game, and in Act I only those talk who know one of `early` tells. */
  dealt: z.strictObject({ early: z.int().min(0).max(8) }).optional(),
  /** What follows for a hero who accuses the villain, or somebody else. */
  right: effectsSchema.default([]),
  wrong: effectsSchema.default([]),
});
export type Mystery = z.infer<typeof mysterySchema>;

const index = z.int().nonnegative();
/** A question about the villain: whether it has a tell, or hides near a hex. Everyone knows what was asked, and by which seat. */
export const clueSchema = z.union([
  z.strictObject({ seat: index, tell: idSchema, witness: idSchema.optional() }),
  z.strictObject({ seat: index, near: index, within: index }),
]);
export type Clue = z.infer<typeof clueSchema>;

/** `ruledOut`: by the viewer's own clues. `cleared`: before everyone. */
export type Standing = 'suspected' | 'ruledOut' | 'cleared' | 'victim';

export interface MysteryView {
  /** `split` is how many the viewer would still suspect if that witness said yes, and if it said no. A `silent` one waits for Act II. */
  suspects: { id: string; hex: Hex; standing: Standing; knows: string; silent: boolean; split: [yes: number, no: number] }[];
  /** A rival's clue has no `answer`. One that asks of a distance has the suspects who stand `inside` it. */
  clues: (Clue & { answer?: boolean; inside?: string[] })[];
  /** Null until the villain has appeared, or the game is over. */
  culprit: string | null;
}
