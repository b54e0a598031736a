// A game's revisions tell whether one file of it was played on from another, whichever computers wrote them.
import { randomBytes } from 'node:crypto';
import { z } from 'zod';

/** Each time that a game is opened is a new writer, which counts the positions that it saves. */
const revisionSchema = z.tuple([z.string().regex(/^[0-9a-f]{8}$/), z.int().positive()]);
export type Revision = z.infer<typeof revisionSchema>;

/** What the library adds to a save that it writes. An exported save has none. */
export const stampSchema = z.strictObject({
  savedAt: z.number(),
  /** The last revision of each writer, the oldest first. */
  revisions: z.array(revisionSchema),
});
export type Stamp = z.infer<typeof stampSchema>;

/** A copy that is more evenings behind than this is listed as a game of its own. */
const MOST_WRITERS = 50;

export const newWriter = (): string => randomBytes(4).toString('hex');

export function nextRevisions(revisions: Revision[], writer: string): Revision[] {
  const count = revisions.find(([each]) => each === writer)?.[1] ?? 0;
  const next: Revision = [writer, count + 1];
  return [...revisions.filter(([each]) => each !== writer), next].slice(-MOST_WRITERS);
}

/** Whether a game is at a revision, or has been played on from it. */
export const includesRevision = (revisions: Revision[], [writer, count]: Revision): boolean =>
  revisions.some(([each, reached]) => each === writer && reached >= count);
