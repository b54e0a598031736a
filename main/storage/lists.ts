import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { z } from 'zod';
import { builtInContent } from '#main/games/registry.ts';
import { Fault, type FaultData } from '#shared/fault.ts';
import type { GameId } from '#shared/game.ts';
import type { Request } from '#shared/ipc.ts';
import { type KeptLists, type ListReplies, listNameSchema } from '#shared/lists.ts';
import { formatSchema, numberedText } from './format.ts';
import { type ListFile, newListPath, readListFiles, revisionOf, shaped } from './list-files.ts';
import { freeName, sameName } from './names.ts';
import { Queue } from './queue.ts';
import { errorCode } from './save.ts';
import { writeWhole } from './write.ts';

export const listFileSchema = z.object({ format: formatSchema, name: listNameSchema, list: z.unknown() });

export function checkList(game: GameId, given: unknown, content = builtInContent(game)): FaultData[] {
  const { kit, list } = shaped(game, given);
  return kit.faults(content, list);
}

/**
 * The players' decks and armies, one to a file in a folder for each game. A name is never part of a path, a damaged file costs no
 * other, and a file that something else has changed is neither replaced nor deleted.
 */
export class Lists {
  /** Changes are made one at a time, so that two cannot take the same name. */
  private readonly queue = new Queue();
  /** By id: the revision that was last given out. */
  private readonly listed = new Map<string, string>();

  constructor(
    private readonly folder: string,
    /** Moves a file to the system's trash. */
    private readonly trash: (path: string) => Promise<void> = () => Promise.reject(),
  ) {}

  /** In the order of their names. */
  all(game: GameId): Promise<KeptLists> {
    return this.queue.add(async () => {
      const kept: KeptLists = { lists: [], damaged: 0, newer: [] };
      for (const { id, read, fault } of await this.read(game)) {
        if (fault?.cause === 'damaged') kept.damaged++;
        if (fault?.cause === 'newer') kept.newer.push(fault.name);
        if (!read) continue;
        kept.lists.push({ id, revision: read.revision, savedAt: read.savedAt, ...read.value });
        this.listed.set(id, read.revision);
      }
      kept.lists.sort((a, b) => a.name.localeCompare(b.name));
      return kept;
    });
  }

  async keep(wanted: Request<'keepList'>): Promise<ListReplies['keepList']> {
    const { game } = wanted;
    const { list } = shaped(game, wanted.list);
    return this.queue.add(async () => {
      const files = await this.read(game);
      const found = files.find(({ id }) => id === wanted.id);
      const conflict = found !== undefined && this.changed(found, wanted.revision);
      const replaced = conflict ? undefined : found;
      // A sync tool's copy has the name of its original, and may keep it.
      const taken = (name: string) =>
        !sameName(name, replaced?.read?.value.name) && files.some(({ read }) => sameName(name, read?.value.name));
      if (!conflict && taken(wanted.name)) throw new Fault('listNameTaken', { name: wanted.name });
      const name = freeName(wanted.name, taken);
      const id = replaced?.id ?? randomUUID();
      const fields = { ...found?.read?.fields, name, list };
      await writeWhole(replaced?.path ?? newListPath(this.folder, game, id), numberedText(fields)).catch((error) => {
        throw new Fault('listNotSaved', { name, reason: errorCode(error) });
      });
      const revision = revisionOf(fields);
      this.listed.set(id, revision);
      return { id, revision, savedAt: Date.now(), name, list, conflict };
    });
  }

  delete({ game, id, revision, forGood }: Request<'deleteList'>): Promise<ListReplies['deleteList']> {
    return this.queue.add(async () => {
      const file = (await this.read(game)).find((each) => each.id === id);
      if (!file) return 'deleted';
      if (this.changed(file, revision)) return 'changed';
      try {
        await (forGood ? rm(file.path, { force: true }) : this.trash(file.path));
        return 'deleted';
      } catch (error) {
        if (forGood) throw new Fault('listNotDeleted', { reason: errorCode(error) });
        return 'noTrash';
      }
    });
  }

  flush(): Promise<void> {
    return this.queue.idle();
  }

  private changed({ id, read }: ListFile<unknown>, revision = this.listed.get(id)): boolean {
    return !read || read.revision !== revision;
  }

  private read(game: GameId) {
    return readListFiles(this.folder, game, (fields) => {
      const { name, list } = listFileSchema.parse(fields);
      return { name, list: shaped(game, list).list };
    });
  }
}
