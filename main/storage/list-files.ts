// Reading a folder of decks, armies or their drafts, which a sync tool may also write to.
import { createHash } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Fields } from '#main/engine/merge.ts';
import { FORMAT, migrationsFrom } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import { Fault } from '#shared/fault.ts';
import type { GameId } from '#shared/game.ts';
import { idFrom, TEMPORARY } from './file-id.ts';
import { splitFormat } from './format.ts';
import { errorCode } from './save.ts';
import { readHandwritten } from './text.ts';

/** A larger file is no list, and is not read. */
const MOST_BYTES = 1_000_000;

export interface ListFile<Value> {
  id: string;
  path: string;
  /** Absent when the file cannot be used. `fields` is all that it holds but its format. */
  read?: { value: Value; fields: Fields; revision: string; savedAt: number };
  /** Why it cannot be used. Absent for a file that has nothing to do with lists. */
  fault?: { cause: 'damaged' } | { cause: 'newer'; name: string };
}

export const revisionOf = (fields: Fields): string => createHash('sha256').update(JSON.stringify(fields)).digest('hex');

const idOf = (file: string): string => z.uuid().safeParse(file.match(/^(.*)\.json$/)?.[1]).data ?? idFrom(file);

/** Refuses what has not the shape of the game's lists. */
export function shaped(game: GameId, given: unknown) {
  const kit = games[game].lists;
  const parsed = kit?.schema.safeParse(given);
  if (!kit || !parsed?.success) throw new Fault('badRequest');
  return { kit, list: parsed.data };
}

/** One file's fields, migrated if its format is an older one. Throws if it cannot be read. */
export async function readListFile(path: string, game: GameId): Promise<{ format: number; fields: Fields; savedAt: number }> {
  const stats = await stat(path);
  if (!stats.isFile() || stats.size > MOST_BYTES) throw new Error('this is not a deck or an army');
  const { format, data: fields } = splitFormat(await readHandwritten(path));
  if (fields.list) for (const { list } of migrationsFrom(format, games[game].migrations)) list?.(fields.list as object);
  return { format, fields, savedAt: stats.mtimeMs };
}

/** Every file in the game's folder, whatever its name, in the order of the names. `parse` throws at one that is damaged. */
export async function readListFiles<Value>(
  home: string,
  game: GameId,
  parse: (fields: Fields) => Value,
): Promise<ListFile<Value>[]> {
  async function read(file: string, path: string): Promise<Pick<ListFile<Value>, 'read' | 'fault'>> {
    try {
      const { format, fields, savedAt } = await readListFile(path, game);
      if (format > FORMAT) return { fault: { cause: 'newer', name: z.string().catch(file).parse(fields.name) } };
      return { read: { value: parse(fields), fields, revision: revisionOf(fields), savedAt } };
    } catch {
      // Systems and sync tools leave files of their own in any folder.
      return /^[^.].*\.json$/i.test(file) ? { fault: { cause: 'damaged' } } : {};
    }
  }

  const names = await readdir(join(home, game)).catch((error) => {
    if (errorCode(error) === 'ENOENT') return [];
    throw new Fault('listsUnreadable', { reason: errorCode(error) });
  });
  const files: ListFile<Value>[] = [];
  for (const file of names.filter((name) => !TEMPORARY.test(name)).sort()) {
    const path = join(home, game, file);
    files.push({ id: idOf(file), path, ...(await read(file, path)) });
  }
  return files;
}

export const newListPath = (home: string, game: GameId, id: string): string => join(home, game, `${id}.json`);
