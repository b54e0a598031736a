import { z } from 'zod';
import type { GameTypes } from './game.ts';

export const pageSchema = z.strictObject({
  /** Its message, in the namespace `<game>-tutorial`. */
  say: z.string(),
  /** A CSS selector for what it outlines, in place of the things that the move is made with. */
  shows: z.string().optional(),
  /** The places on the board that it rings, in place of where the move ends. */
  rings: z.array(z.int()).optional(),
});
export type Page = z.infer<typeof pageSchema>;

/** What a tutorial says at one prompt. The last page asks for the move; the last lesson has none. */
export interface Lesson<T extends GameTypes = GameTypes> {
  /** Counted from 0. */
  number: number;
  count: number;
  pages: Page[];
  move?: T['action'][];
  /** The lessons cannot go on from this position. The page that says so is in the namespace `lessons`. */
  outdated?: true;
}
