// A profile's file is JSON. Its first line holds all that the hall needs, and each later line is one entry of its history.
import { open, readFile, stat } from 'node:fs/promises';
import { z } from 'zod';
import { FORMAT } from '#main/engine/migration.ts';
import { Fault } from '#shared/fault.ts';
import { MOST_SAVE_BYTES } from '#shared/ipc.ts';
import { matchResultSchema, profileNameSchema, type Records, recordsSchema, runResultSchema } from '#shared/profile.ts';
import { formatSchema } from '../format.ts';
import { decode } from '../text.ts';
import type { Entry } from './history.ts';

const identitySchema = z.object({
  id: z.uuid(),
  name: profileNameSchema,
  createdAt: z.number(),
  /** It has the games that name no profile, which are those of 1.0.0. */
  first: z.boolean().optional(),
  /** The ids of the profiles that have been merged into it. */
  aliases: z.array(z.uuid()).max(10_000).default([]),
});
export type Identity = z.infer<typeof identitySchema>;

const envelopeSchema = z.object({ hexhall: z.literal('profile'), format: formatSchema });
const entrySchema = z.union([matchResultSchema, runResultSchema]);

export const profileFileSchema = envelopeSchema.extend({ profile: identitySchema, history: z.array(entrySchema) });

/** What is kept ready, and can be made again from the history. `bytes` is the length of all after the first line. */
const headSchema = z.object({
  format: z.literal(FORMAT),
  profile: identitySchema,
  ready: z.object({ bytes: z.int(), entries: z.int(), records: recordsSchema }),
});

export interface Head {
  identity: Identity;
  entries: number;
  records: Records;
}

export interface Whole {
  identity: Identity;
  history: Entry[];
}

const HISTORY = ',"history":[\n';

export function profileText({ identity, history }: Whole, records: Records): string {
  const rest = `${history.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
  const ready = { bytes: Buffer.byteLength(rest), entries: history.length, records };
  return JSON.stringify({ hexhall: 'profile', format: FORMAT, profile: identity, ready }).slice(0, -1) + HISTORY + rest;
}

const HEAD_BYTES = 256_000;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined unless the file is laid out as written, and as long. */
export async function readHead(path: string): Promise<Head | undefined> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(HEAD_BYTES));
    const end = buffer.subarray(0, bytesRead).indexOf(HISTORY);
    const head = headSchema.safeParse(parsed(`${buffer.toString('utf8', 0, Math.max(0, end))}}`)).data;
    if (!head || size !== end + HISTORY.length + head.ready.bytes) return undefined;
    return { identity: head.profile, entries: head.ready.entries, records: head.ready.records };
  } finally {
    await file.close();
  }
}

export async function readProfileText(path: string): Promise<string> {
  const file = await stat(path);
  if (!file.isFile() || file.size > MOST_SAVE_BYTES) throw new Fault('notAProfile');
  return decode(await readFile(path));
}

/** Throws a Fault that says why the text is no profile. */
export function parseProfile(text: string): Whole {
  const data = parsed(text);
  const format = envelopeSchema.safeParse(data).data?.format;
  if (format === undefined) throw new Fault(/"hexhall"\s*:\s*"profile"/.test(text) ? 'profileDamaged' : 'notAProfile');
  if (format > FORMAT) throw new Fault('profileNewer');
  const file = profileFileSchema.safeParse(data).data;
  if (!file) throw new Fault('profileDamaged');
  return { identity: file.profile, history: file.history };
}

/** What can still be read of a damaged file. */
export function salvage(text: string): { identity?: Identity; history: Entry[] } {
  const identity = identitySchema.safeParse(parsed(text.match(/"profile":(\{"id":.*?\}),"ready":/)?.[1] ?? '')).data;
  const history = text.split('\n').flatMap((line) => entrySchema.safeParse(parsed(line.trim().replace(/,$/, ''))).data ?? []);
  return { identity, history };
}
