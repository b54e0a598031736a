// Decks and armies: what the window may ask about them, and the replies.
import { z } from 'zod';
import type { FaultData } from './fault.ts';
import { GAME_IDS } from './game.ts';
import { packIdsSchema } from './pack.ts';

export const LONGEST_LIST_NAME = 40;
export const listNameSchema = z.string().trim().min(1).max(LONGEST_LIST_NAME);

/** A deck or an army that a player has kept. It may be unfinished or illegal: `checkList` tells. */
export interface NamedList<List = unknown> {
  id: string;
  /** Differs whenever what its file holds does. */
  revision: string;
  savedAt: number;
  name: string;
  list: List;
}

/** `damaged` counts the files that could not be read, and `newer` names those of a later format. Both are left as they are. */
export interface KeptLists<List = unknown> {
  lists: NamedList<List>[];
  damaged: number;
  newer: string[];
}

const game = z.enum(GAME_IDS);
/** A file's name is never an id, unless it is a UUID. */
const id = z.uuid();
const revision = z.string().max(64);

/** Work in an editor that the player has not saved. */
export const draftSchema = z.object({
  /** The editor's own key for what was being edited. */
  slot: z.string().max(200),
  name: z.string().max(LONGEST_LIST_NAME),
  /** Absent where the work is part of a game, and so is in its save. */
  list: z.json().optional(),
  /** The saved list that the work began from, as it was then. */
  replaces: z.object({ id, revision }).optional(),
});
export type Draft<List = unknown> = Omit<z.infer<typeof draftSchema>, 'list'> & { id: string; list?: List };

/** Without a revision, a list is taken to be wanted as it was last listed. */
const target = { game, id, revision: revision.optional() };

export const listRequestSchemas = {
  lists: game,
  /** With an id it replaces that list. A list cannot be given a name that another has. */
  keepList: z.strictObject({ ...target, id: id.optional(), name: listNameSchema, list: z.json() }),
  /** To the system's trash, unless it is for good. */
  deleteList: z.strictObject({ ...target, forGood: z.boolean().optional() }),
  /** Every reason why the list cannot be played with these packs, or else in the game in play; none when it can. */
  checkList: z.strictObject({ game, list: z.json(), packs: packIdsSchema.optional() }),
  drafts: game,
  keepDraft: z.strictObject({ game, id, ...draftSchema.shape }),
  discardDraft: z.strictObject({ game, id }),
};

export interface ListReplies {
  lists: KeptLists;
  /** With `conflict`, something else had changed the list. That is left as it is, and this one is new. */
  keepList: NamedList & { conflict: boolean };
  deleteList: 'deleted' | 'changed' | 'noTrash';
  checkList: FaultData[];
  drafts: Draft[];
  keepDraft: null;
  discardDraft: null;
}
