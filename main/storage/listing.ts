import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';
import { FORMAT } from '#main/engine/migration.ts';
import { campaignProgressSchema } from '#shared/campaign/progress.ts';
import { dateSchema } from '#shared/codes.ts';
import { GAME_IDS } from '#shared/game.ts';
import { LONGEST_PICTURE, pictureSchema, playerSchema, type SaveSummary, saveNameSchema } from '#shared/ipc.ts';
import { MARKS } from '#shared/marks.ts';
import { packMessagesSchema } from '#shared/pack.ts';
import { migrateSave } from './migrate-save.ts';
import { type Revision, type Stamp, stampSchema } from './revisions.ts';
import type { Stored } from './stored.ts';
import { summaryOf } from './summary.ts';

const headSchema = z.object({
  format: z.int().max(FORMAT),
  bytes: z.int(),
  save: z.looseObject({}),
});

const tableSchema = z.object({
  name: saveNameSchema.optional(),
  frozen: z.boolean().optional(),
  stamp: stampSchema.optional(),
  game: z.enum(GAME_IDS),
  players: z.array(playerSchema),
  profile: z.uuid().optional(),
  guests: z.record(z.uuid(), z.int()).optional(),
  summary: z.object({
    sides: z.array(z.string()),
    scenario: z.string(),
    round: z.number(),
    events: z.int().optional(),
    outcome: z.object({ winners: z.array(z.int()), ending: z.string() }).nullable(),
    matchId: z.uuid().optional(),
    marks: z.array(z.enum(MARKS)).optional(),
    daily: dateSchema.optional(),
    // Format 1's has another shape, so such a file is read whole.
    campaign: campaignProgressSchema.optional(),
    messages: packMessagesSchema.optional(),
  }),
});

export interface Listed<Entry> {
  entry: Entry;
  revisions: Revision[];
}

const HEAD_BYTES = 8192;

/** For so little, four trips through the thread pool would take longer than the reading. */
function readStart(path: string, length: number) {
  const file = openSync(path, 'r');
  try {
    const { size, mtimeMs } = fstatSync(file);
    const bytes = Buffer.allocUnsafe(length);
    return { size, modifiedAt: mtimeMs, start: bytes.subarray(0, readSync(file, bytes)) };
  } finally {
    closeSync(file);
  }
}

/** Enough of a file to hold its checksum. */
const FINGERPRINT_BYTES = 256;

export const fingerprintOf = (start: Buffer, size: number): string => `${size} ${start.toString('latin1', 0, FINGERPRINT_BYTES)}`;

/** It differs between two files that hold different saves. Undefined when there is no file. */
export function readFingerprint(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { start, size } = readStart(path, FINGERPRINT_BYTES);
  return fingerprintOf(start, size);
}

/** A save's summary from the start of its file. Rejects unless the file is laid out as written, and as long. */
export async function readSummary(id: string, path: string): Promise<Listed<SaveSummary>> {
  const { size, modifiedAt, start } = readStart(path, HEAD_BYTES);
  const text = start.toString();
  // Inside a name, these quotes would be escaped.
  const { format, bytes, save } = headSchema.parse(JSON.parse(`${text.slice(0, text.indexOf(',"picture":'))}}}`));
  if (size !== text.indexOf('{', 1) + bytes + '}\n'.length) throw new Error('the file has changed in length');
  migrateSave(save, format, []);
  const { summary, stamp, ...setup } = tableSchema.parse(save);
  return { entry: { id, ...setup, ...summary, savedAt: stamp?.savedAt ?? modifiedAt }, revisions: stamp?.revisions ?? [] };
}

export async function readPicture(path: string): Promise<string | null> {
  const text = readStart(path, HEAD_BYTES + LONGEST_PICTURE).start.toString();
  const head = text.match(/^.*?"picture":\s*"data:image\/jpeg;base64,[\w+/=]+"/s)?.[0];
  if (!head) return null;
  const { format, save } = headSchema.parse(JSON.parse(`${head}}}`));
  migrateSave(save, format, []);
  return pictureSchema.safeParse(save.picture).data ?? null;
}

export function summarise(id: string, save: Stored & { stamp?: Stamp }, modifiedAt: number): Listed<SaveSummary> {
  const { name, frozen, game, players, profile, guests, stamp } = save;
  const entry = { id, name, frozen, game, players, profile, guests, ...summaryOf(save), savedAt: stamp?.savedAt ?? modifiedAt };
  return { entry, revisions: stamp?.revisions ?? [] };
}
