// A profile: the results that it keeps, the records that are made of them, and what the window may ask.
import { z } from 'zod';
import { RESULTS } from './campaign/graph.ts';
import { campaignSettingsSchema, reachedSchema } from './campaign/progress.ts';
import type { FaultData } from './fault.ts';
import { GAME_IDS, LEVELS } from './game.ts';
import { ID_PATTERN } from './id.ts';
import { LONGEST_LIST_NAME } from './lists.ts';
import { MARKS } from './marks.ts';
import { packMessagesSchema } from './pack.ts';
import { MOST_TRIALS } from './twists.ts';

/** Empty for a first profile that has not been given one. */
export const profileNameSchema = z.string().trim().max(LONGEST_LIST_NAME);

/** Who stood against the player: the strongest of the computer's rivals, another person, or only the game itself. */
export const RIVALS = [...LEVELS, 'person', 'none'] as const;

const id = z.string().max(80).regex(ID_PATTERN);
const count = z.int().nonnegative();
/** In milliseconds since 1970. */
const date = z.number().min(0).max(8e15);
/** Absent when there are none. */
const marks = z.array(z.enum(MARKS)).optional();

const entry = {
  id: z.uuid(),
  at: date,
  game: z.enum(GAME_IDS),
  result: z.enum(RESULTS),
  marks,
  /** What its packs call the things that it names. */
  messages: packMessagesSchema.optional(),
};

/** One finished match, as it went for the profile. Its id is the save's `matchId`. */
export const matchResultSchema = z.object({
  ...entry,
  scenario: id,
  /** The heroes or armies that the player had. */
  sides: z.array(id),
  rival: z.enum(RIVALS),
  score: z.int(),
  round: z.number(),
  trial: z.int().min(1).max(MOST_TRIALS).optional(),
  deeds: z.array(id).optional(),
  /** The date of a game of the day. */
  daily: z.iso.date().optional(),
  inCampaign: z.literal(true).optional(),
  /** The profile had rival seats, so the match is no win or loss of one player's. */
  shared: z.literal(true).optional(),
});
export type MatchResult = z.infer<typeof matchResultSchema>;

/** One finished campaign. Its id is the campaign's `run`. `ending` is absent where the one life was lost. */
export const runResultSchema = z.object({
  ...entry,
  campaign: id,
  ending: id.optional(),
  ...campaignSettingsSchema.shape,
  reached: reachedSchema.optional(),
});
export type RunResult = z.infer<typeof runResultSchema>;

const tallySchema = z.object({
  played: count,
  won: count,
  /** Present once there has been a win. It has marks only while every win has. */
  tick: z.object({ marks }).optional(),
  best: z.object({ score: z.int(), marks }).optional(),
  /** The strongest level of the computer that has been beaten. */
  beaten: z.enum(LEVELS).optional(),
});
export type Tally = z.infer<typeof tallySchema>;

const gameRecordsSchema = z.object({
  total: tallySchema,
  /** These hold only what has been played. */
  scenarios: z.record(id, tallySchema),
  sides: z.record(id, tallySchema),
  rivals: z.partialRecord(z.enum(RIVALS), tallySchema),
  /** Wins in a row: up to now, and the most ever. */
  streak: count,
  longestStreak: count,
  /** The highest that has been won, or 0. Each trial that has been won is in `trials`, by its number. */
  trial: count,
  trials: z.record(z.string(), z.object({ marks })),
  /** Those that are done, with the date of the first time. */
  deeds: z.record(id, z.object({ at: date, marks })),
  /**
   * By campaign: how often it was finished, and one run for each way that it ended, by ending, difficulty and one life.
   * Where it keeps a record, `farthest` has the best run for each size of party and difficulty.
   */
  campaigns: z.record(
    id,
    z.object({ finished: count, ends: z.array(runResultSchema), farthest: z.array(runResultSchema).optional() }),
  ),
  /** Its tutorial has been played to the end. */
  guided: z.boolean(),
  /** The newest first. */
  recent: z.array(matchResultSchema),
  messages: packMessagesSchema,
});
export type GameRecords = z.infer<typeof gameRecordsSchema>;

/** All that the hall and the Records dialog show. Its size does not grow with the number of games played. */
export const recordsSchema = z.object({
  games: z.record(z.enum(GAME_IDS), gameRecordsSchema),
  /** The games of the day, each by its first attempt: the latest days, the newest first, and the tally of all. */
  days: z.array(matchResultSchema),
  daysTally: tallySchema,
});
export type Records = z.infer<typeof recordsSchema>;

export interface ProfileEntry {
  id: string;
  name: string;
  played: number;
  /** The other ids by which a save may name it. */
  aliases: string[];
}

export interface ProfilesView {
  /** The oldest first. There is always one. */
  all: ProfileEntry[];
  current: string;
  /** Those of the current profile. */
  records: Records;
  /** What the player should know of the profiles' files. The window shows each once. */
  warnings: FaultData[];
}

/** What a finished match has meant for one profile. */
export interface Recorded {
  profile: string;
  name: string;
  result: MatchResult;
  /** The match had been played to another end before, and that one stands. */
  countedBefore: boolean;
  /** The best score on its scenario before it, if there was one. */
  best?: number;
  /** Wins in a row, with this one. */
  streak: number;
  /** It is the first win on its scenario, and the first of its trial. */
  firstWin: boolean;
  firstOfTrial: boolean;
  /** Those done for the first time. */
  deeds: string[];
  /** It is a game of the day whose result an earlier attempt gave. */
  laterAttempt: boolean;
}

const profileId = z.uuid();
const name = profileNameSchema.min(1);

export const profileRequestSchemas = {
  profiles: z.undefined(),
  /** It becomes the current one. No two have the same name. */
  createProfile: name,
  renameProfile: z.strictObject({ id: profileId, name }),
  switchProfile: profileId,
  /** To the system's trash, unless it is for good. The last one cannot be deleted. */
  deleteProfile: z.strictObject({ id: profileId, forGood: z.boolean().optional() }),
  exportProfile: profileId,
  /** The player picks a file. One of a profile that is here is merged into it; any other waits for `placeProfile`. */
  importProfile: z.undefined(),
  /** Into the current profile, or as one of its own. `unnamed` is what the window calls a profile that has no name. */
  placeProfile: z.strictObject({ where: z.enum(['merge', 'add']), unnamed: name }),
  /** For the finished match on the table. */
  recorded: z.undefined(),
};

/** `added` counts the games that the profile did not have. */
export interface ProfileImported {
  name: string;
  added: number;
}

export interface ProfileReplies {
  profiles: ProfilesView;
  createProfile: null;
  renameProfile: null;
  switchProfile: null;
  deleteProfile: 'deleted' | 'noTrash';
  /** The file's name. This and the next are null when the player thought better of it. */
  exportProfile: string | null;
  importProfile: ProfileImported | { stranger: Pick<ProfileEntry, 'name' | 'played'> } | null;
  placeProfile: ProfileImported;
  /** One for each profile that played. */
  recorded: Recorded[];
}
