import { randomUUID } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Fault, type FaultData } from '../../shared/fault';
import type { GameId } from '../../shared/game';
import type { Request } from '../../shared/ipc';
import { type KeptLists, listNameSchema, type NamedList } from '../../shared/lists';
import { FORMAT, migrationsFrom } from '../engine/migration';
import { builtInContent, games } from '../games/registry';
import { formatSchema, numberedText } from './format';
import { errorCode } from './save';
import { readHandwritten } from './text';
import { writeWhole } from './write';

export const listFileSchema = z.object({ format: formatSchema, name: listNameSchema, list: z.unknown() });

function shaped(game: GameId, given: unknown) {
  const kit = games[game].lists;
  const parsed = kit?.schema.safeParse(given);
  if (!kit || !parsed?.success) throw new Fault('badRequest');
  return { kit, list: parsed.data };
}

/** Throws unless the file holds a list in this or an earlier format. */
async function readList(game: GameId, path: string): Promise<Omit<NamedList, 'id'>> {
  const { format, name, list } = listFileSchema.parse(await readHandwritten(path));
  if (format > FORMAT) throw new Error(`format ${format} is of a newer version`);
  for (const migration of migrationsFrom(format, games[game].migrations)) migration.list?.(list as object);
  return { name, list: shaped(game, list).list };
}

export function checkList(game: GameId, given: unknown, content = builtInContent(game)): FaultData[] {
  const { kit, list } = shaped(game, given);
  return kit.faults(content, list);
}

/** The players' decks and armies, as `<game>/<id>.json`. A name is never part of a path, and a damaged file costs no other. */
export class Lists {
  /** Changes are made one at a time, so that two cannot take the same name. */
  private changing: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: string) {}

  /** In the order of their names. */
  all(game: GameId): Promise<KeptLists> {
    return this.inTurn(() => this.read(game));
  }

  async keep({ game, id = randomUUID(), name, list: given }: Request<'keepList'>): Promise<NamedList> {
    const { list } = shaped(game, given);
    return this.inTurn(async () => {
      const { lists } = await this.read(game);
      const taken = lists.some(
        (other) => other.id !== id && other.name.localeCompare(name, 'en', { sensitivity: 'accent' }) === 0,
      );
      if (taken) throw new Fault('listNameTaken', { name });
      await writeWhole(this.path(game, id), numberedText({ name, list })).catch((error) => {
        throw new Fault('listNotSaved', { name, reason: errorCode(error) });
      });
      return { id, name, list };
    });
  }

  delete(game: GameId, id: string): Promise<void> {
    return this.inTurn(() => rm(this.path(game, id), { force: true })).catch((error) => {
      throw new Fault('listNotDeleted', { reason: errorCode(error) });
    });
  }

  async flush(): Promise<void> {
    await this.changing;
  }

  private path = (game: GameId, id: string) => join(this.folder, game, `${id}.json`);

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.changing.then(work);
    this.changing = done.catch(() => {});
    return done;
  }

  private async read(game: GameId): Promise<KeptLists> {
    const files = await readdir(join(this.folder, game)).catch((error) => {
      if (errorCode(error) === 'ENOENT') return [];
      throw new Fault('listsUnreadable', { reason: errorCode(error) });
    });
    const kept: KeptLists = { lists: [], damaged: 0 };
    for (const id of files.flatMap((file) => z.uuid().safeParse(file.match(/^(.*)\.json$/)?.[1]).data ?? [])) {
      try {
        kept.lists.push({ id, ...(await readList(game, this.path(game, id))) });
      } catch {
        kept.damaged++;
      }
    }
    kept.lists.sort((a, b) => a.name.localeCompare(b.name));
    return kept;
  }
}
