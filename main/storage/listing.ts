import { open } from 'node:fs/promises';
import { z } from 'zod';
import { campaignProgressSchema } from '../../shared/campaign';
import { GAME_IDS } from '../../shared/game';
import { LONGEST_PICTURE, playerSchema, type SaveSummary, saveNameSchema } from '../../shared/ipc';
import { FORMAT, type Save, summaryOf } from './save';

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
    }),
  }),
});

const HEAD_BYTES = 8192;

async function readStart(path: string, length: number) {
  const file = await open(path);
  try {
    const [{ size, mtimeMs }, { buffer, bytesRead }] = await Promise.all([file.stat(), file.read(Buffer.allocUnsafe(length))]);
    return { size, savedAt: mtimeMs, text: buffer.toString('utf8', 0, bytesRead) };
  } finally {
    await file.close();
  }
}

/** A save's summary from the start of its file. Rejects unless the file is laid out as written, and as long. */
export async function glance(id: string, path: string): Promise<SaveSummary> {
  const { size, savedAt, text } = await readStart(path, HEAD_BYTES);
  // Inside a name, these quotes would be escaped.
  const { bytes, save } = headSchema.parse(JSON.parse(`${text.slice(0, text.indexOf(',"picture":'))}}}`));
  if (size !== text.indexOf('{', 1) + bytes + '}\n'.length) throw new Error('the file has changed in length');
  const { summary, ...table } = save;
  return { id, ...table, ...summary, savedAt };
}

export async function readPicture(path: string): Promise<string | null> {
  const { text } = await readStart(path, HEAD_BYTES + LONGEST_PICTURE);
  return text.match(/"picture":\s*"(data:image\/jpeg;base64,[\w+/=]+)"/)?.[1] ?? null;
}

export function summarise(id: string, save: Save, savedAt: number): SaveSummary {
  const { name, game, players } = save;
  return { id, name, game, players, ...summaryOf(save), savedAt };
}
