import { z } from 'zod';

const folder = z.string().optional().catch(undefined);

/** Where the player last picked something in a file dialog, for each kind of thing. */
export const lastFoldersSchema = z.object({ saves: folder, packs: folder });
export type LastFolders = z.infer<typeof lastFoldersSchema>;
