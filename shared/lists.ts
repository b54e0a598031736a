// Decks and armies: what the window may ask about them, and the replies.
import { z } from 'zod';
import type { FaultData } from './fault';
import { GAME_IDS } from './game';
import { packIdsSchema } from './pack';

export const listNameSchema = z.string().trim().min(1).max(40);

/** A deck or an army that a player has kept. It may be unfinished or illegal: `checkList` tells. */
export interface NamedList<List = unknown> {
  id: string;
  name: string;
  list: List;
}

/** `damaged` counts the files that could not be read. They are left as they are. */
export interface KeptLists<List = unknown> {
  lists: NamedList<List>[];
  damaged: number;
}

export const listRequestSchemas = {
  lists: z.enum(GAME_IDS),
  /** With an id it replaces that list. No two lists of a game share a name. */
  keepList: z.strictObject({ game: z.enum(GAME_IDS), id: z.uuid().optional(), name: listNameSchema, list: z.json() }),
  deleteList: z.strictObject({ game: z.enum(GAME_IDS), id: z.uuid() }),
  /** Every reason why the list cannot be played with these packs, or else in the game in play; none when it can. */
  checkList: z.strictObject({ game: z.enum(GAME_IDS), list: z.json(), packs: packIdsSchema.optional() }),
};

export interface ListReplies {
  lists: KeptLists;
  keepList: NamedList;
  deleteList: null;
  checkList: FaultData[];
}
