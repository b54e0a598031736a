// Content packs: what the window may ask about them, and the replies.
import { z } from 'zod';
import { GAME_IDS } from './game.ts';
import {
  type AddedPack,
  type CombinedContent,
  type Mistakes,
  NAME_ANSWERS,
  type PackEntry,
  packIdSchema,
  packIdsSchema,
} from './pack.ts';
import type { Repertoire } from './repertoire.ts';

const name = z.string().min(1).max(1000);
const bytes = z.instanceof(Uint8Array);

export const packRequestSchemas = {
  packs: z.undefined(),
  /** What the player picks in the system's dialog. If another pack has its name, the fault is `packNameTaken`. */
  addPack: z.enum(['folder', 'zip']).default('folder'),
  /** As `addPack`, for a zip or a folder that the page has read. */
  dropPack: z.union([
    z.strictObject({ name, zip: bytes }),
    z.strictObject({ name, files: z.array(z.strictObject({ path: z.string(), bytes })) }),
  ]),
  /** Adds the pack that was last refused because this name is taken. */
  settlePack: z.strictObject({ name: z.string(), answer: z.enum(NAME_ANSWERS) }),
  removePack: packIdSchema,
  /** Writes the schemas and the built-in content into a folder, and shows it. */
  showAuthorFiles: z.undefined(),
  combinePacks: z.strictObject({ game: z.enum(GAME_IDS), packs: packIdsSchema }),
  /** What there is to play, with these packs chosen. */
  repertoire: z.partialRecord(z.enum(GAME_IDS), packIdsSchema),
};

export interface PackReplies {
  packs: PackEntry[];
  /** Null when the player thought better of it. */
  addPack: AddedPack | null;
  dropPack: AddedPack;
  settlePack: AddedPack;
  removePack: null;
  showAuthorFiles: null;
  combinePacks: CombinedContent | Mistakes;
  repertoire: Repertoire;
}
