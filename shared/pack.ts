import { z } from 'zod';
import type { FaultData } from './fault.ts';
import type { GameId } from './game.ts';
import { LANGUAGES } from './language.ts';

/** One message of a pack, such as `arena-cards:cards.brannoc.name`. A pack cannot reword the screens or the rules. */
const messageKey = z.string().regex(/^[a-z]+-(cards|story|places):[a-z0-9.-]+$/);

export const LONGEST_NAME = 60;

export const packIdSchema = z.string().regex(/^[0-9a-f]{16}$/);

/** A later one is laid over an earlier. */
export const packIdsSchema = z.array(packIdSchema).max(50);

/** By language, then by key. */
export const packMessagesSchema = z.partialRecord(z.enum(LANGUAGES), z.record(messageKey, z.string()));
export type PackMessages = z.infer<typeof packMessagesSchema>;

/** What packs bring to one game besides its content. A save carries it, and so outlives them. */
export const packedSchema = z.strictObject({
  messages: packMessagesSchema,
  /** The path data of the icons that the game's own cards do not use. */
  icons: z.record(z.string(), z.string()),
});
export type PackAssets = z.infer<typeof packedSchema>;

/** A game's content, with or without packs. */
export interface CombinedContent {
  content: unknown;
  packed?: PackAssets;
}

export interface Place {
  pack: string;
  /** From the pack's folder. */
  file: string;
  line: number;
  column: number;
  /** Such as `warbands[0].cards[2].glory`; empty for the file as a whole. */
  path: string;
}

export interface Mistake extends Place {
  cause: FaultData;
}

/** The first few mistakes, and how many there are. */
export interface Mistakes {
  mistakes: Mistake[];
  count: number;
}

/** How many things a pack adds, replaces and removes, and how many messages it has. */
export interface Changes {
  added: number;
  replaced: number;
  removed: number;
  messages: number;
}

/** A pack that has been added. One with mistakes holds nothing. */
export interface PackEntry extends Mistakes {
  id: string;
  name: string;
  /** The name of its file, where something else has named that, as a sync tool does after a conflict. */
  copy?: string;
  /** Why the app cannot read its own copy. */
  fault?: FaultData;
  /** `names` are those of the first few things that it adds. */
  holds: Partial<Record<GameId, Changes & { names: string[] }>>;
}

export interface AddedPack extends PackEntry {
  result: 'added' | 'replaced' | 'unchanged';
}

/** What the player may do with a pack whose name another has. */
export const NAME_ANSWERS = ['keepBoth', 'replace'] as const;
export type NameAnswer = (typeof NAME_ANSWERS)[number];

export const placeText = ({ file, line, column, path }: Place): string => `${file}:${line}:${column}${path && ` (${path})`}`;

/** The short messages about some ids, which is all that a list of saves needs. An id may have an ending, such as `-short`. */
export function namesOf(messages: PackMessages, ids: string[], keys: string[] = []): PackMessages {
  const about = (part: string) => ids.some((id) => `${id}-`.startsWith(`${part}-`));
  const needed = ([key, text]: [string, string]) =>
    keys.includes(key) || (text.length <= LONGEST_NAME && !key.includes(':campaigns.') && key.split(/[:.]/).some(about));
  return Object.fromEntries(
    Object.entries(messages).map(([language, own]) => [language, Object.fromEntries(Object.entries(own).filter(needed))]),
  );
}
