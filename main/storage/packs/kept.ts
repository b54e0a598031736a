// The files in which the app keeps its copies of packs.
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { z } from 'zod';
import { FORMAT } from '#main/engine/migration.ts';
import { Fault, type FaultData } from '#shared/fault.ts';
import { packIdSchema } from '#shared/pack.ts';
import { formatSchema } from '../format.ts';
import { errorCode } from '../save.ts';
import { decode } from '../text.ts';
import type { Pack } from './pack.ts';

/** Its files are kept as their author wrote them, each in its own format. */
export const keptSchema = z.object({
  format: formatSchema,
  name: z.string(),
  files: z.array(z.object({ path: z.string(), text: z.string() })),
});
/** What can be said of a kept pack in any format. */
const headSchema = keptSchema.pick({ format: true, name: true }).partial({ name: true });

export const idOfName = (name: string): string => createHash('sha256').update(name).digest('hex').slice(0, 16);

/** The name of each pack's file, by the pack's id. A file that something else has named, such as a conflicted copy, gets an id too. */
export async function keptFiles(folder: string): Promise<Map<string, string>> {
  const names = await readdir(folder).catch((error): string[] => {
    if (errorCode(error) === 'ENOENT') return [];
    throw new Fault('packUnreadable', { file: 'packs', reason: errorCode(error) });
  });
  const files = names.filter((name) => /^[^.].*\.json$/.test(name));
  // No pack's name has a slash, so these ids are none of theirs.
  return new Map(files.map((file) => [packIdSchema.safeParse(file.replace(/\.json$/, '')).data ?? idOfName(`/${file}`), file]));
}

/** A kept pack, or why it cannot be used. */
export async function readKept(path: string): Promise<Pack | { name?: string; fault: FaultData }> {
  try {
    const data: unknown = JSON.parse(decode(await readFile(path)));
    const { format, name } = headSchema.parse(data);
    return format > FORMAT ? { name, fault: { code: 'packKeptNewer', values: {} } } : keptSchema.parse(data);
  } catch (error) {
    const damaged = error instanceof SyntaxError || error instanceof z.ZodError;
    return {
      fault: damaged ? { code: 'packDamaged', values: {} } : { code: 'packKeptUnreadable', values: { reason: errorCode(error) } },
    };
  }
}
