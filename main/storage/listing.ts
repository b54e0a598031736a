import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';
import { campaignProgressSchema } from '../../shared/campaign';
import { GAME_IDS } from '../../shared/game';
import { LONGEST_PICTURE, playerSchema, type SaveSummary, saveNameSchema } from '../../shared/ipc';
import { packMessagesSchema } from '../../shared/pack';
import { FORMAT } from '../engine/migration';
import { type Save, summaryOf } from './save';

const headSchema = z.object({
  format: z.literal(FORMAT),
  bytes: z.int(),
  save: z.object({
    name: saveNameSchema.optional(),
    game: z.enum(GAME_IDS),
    players: z.array(playerSchema),
    summary: z.object({
      sides: z.array(z.string()),
      scenario: z.string(),
      round: z.number(),
      outcome: z.object({ winners: z.array(z.int()), ending: z.string() }).nullable(),
      campaign: campaignProgressSchema.optional(),
      messages: packMessagesSchema.optional(),
    }),
  }),
});

const HEAD_BYTES = 8192;

/** For so little, four trips through the thread pool would take longer than the reading. */
function readStart(path: string, length: number) {
  const file = openSync(path, 'r');
  try {
    const { size, mtimeMs } = fstatSync(file);
    const bytes = Buffer.allocUnsafe(length);
    return { size, savedAt: mtimeMs, text: bytes.toString('utf8', 0, readSync(file, bytes)) };
  } finally {
    closeSync(file);
  }
}

/** A save's summary from the start of its file. Rejects unless the file is laid out as written, and as long. */
export async function glance(id: string, path: string): Promise<SaveSummary> {
  const { size, savedAt, text } = readStart(path, HEAD_BYTES);
  // Inside a name, these quotes would be escaped.
  const { bytes, save } = headSchema.parse(JSON.parse(`${text.slice(0, text.indexOf(',"picture":'))}}}`));
  if (size !== text.indexOf('{', 1) + bytes + '}\n'.length) throw new Error('the file has changed in length');
  const { summary, ...table } = save;
  return { id, ...table, ...summary, savedAt };
}

export async function readPicture(path: string): Promise<string | null> {
  const { text } = readStart(path, HEAD_BYTES + LONGEST_PICTURE);
  return text.match(/"picture":\s*"(data:image\/jpeg;base64,[\w+/=]+)"/)?.[1] ?? null;
}

export function summarise(id: string, save: Save, savedAt: number): SaveSummary {
  const { name, game, players } = save;
  return { id, name, game, players, ...summaryOf(save), savedAt };
}
