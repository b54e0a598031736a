import { rm } from 'node:fs/promises';
import { Fault } from '#shared/fault.ts';
import type { GameId } from '#shared/game.ts';
import type { Request } from '#shared/ipc.ts';
import { type Draft, draftSchema } from '#shared/lists.ts';
import { numberedText } from './format.ts';
import { newListPath, readListFiles, shaped } from './list-files.ts';
import { Queue } from './queue.ts';
import { errorCode } from './save.ts';
import { writeWhole } from './write.ts';

/** The unsaved work of the deck and army editors, one draft to a file in a folder for each game. */
export class Drafts {
  private readonly queue = new Queue();
  /** By id: the latest of each draft that is not yet on the disk. */
  private readonly unwritten = new Map<string, Request<'keepDraft'>>();

  constructor(private readonly folder: string) {}

  all(game: GameId): Promise<Draft[]> {
    return this.queue.add(async () => {
      const drafts = new Map<string, Draft>();
      for (const { id, read } of await this.read(game)) if (read) drafts.set(id, { id, ...read.value });
      for (const { game: own, ...draft } of this.unwritten.values()) if (own === game) drafts.set(draft.id, draft);
      return [...drafts.values()];
    });
  }

  /** The draft holds for this run even when the promise rejects. */
  async keep(draft: Request<'keepDraft'>): Promise<void> {
    if (draft.list !== undefined) shaped(draft.game, draft.list);
    this.unwritten.set(draft.id, draft);
    await this.queue.add(() => this.write(draft));
  }

  discard({ game, id }: Request<'discardDraft'>): Promise<void> {
    this.unwritten.delete(id);
    return this.queue.add(async () => {
      const file = (await this.read(game)).find((each) => each.id === id);
      if (!file?.read) return;
      await rm(file.path, { force: true }).catch((error) => {
        throw new Fault('listNotDeleted', { reason: errorCode(error) });
      });
    });
  }

  /** Also tries once more those that could not be written. */
  async flush(): Promise<void> {
    await Promise.allSettled([...this.unwritten.values()].map((draft) => this.keep(draft)));
    await this.queue.idle();
  }

  private async write(draft: Request<'keepDraft'>): Promise<void> {
    const { game, id, ...fields } = draft;
    // Typing outruns a slow disk, so a change that a later one has replaced is not written.
    if (this.unwritten.get(id) !== draft) return;
    const file = (await this.read(game)).find((each) => each.id === id);
    const text = numberedText({ ...file?.read?.fields, ...fields });
    await writeWhole(file?.path ?? newListPath(this.folder, game, id), text).catch((error) => {
      throw new Fault('listNotSaved', { name: draft.name, reason: errorCode(error) });
    });
    if (this.unwritten.get(id) === draft) this.unwritten.delete(id);
  }

  /** A folder that cannot be read must not keep the editors shut. Writing to it then says what is wrong. */
  private read(game: GameId) {
    return readListFiles(this.folder, game, (fields) => {
      const draft = draftSchema.parse(fields);
      return draft.list === undefined ? draft : { ...draft, list: shaped(game, draft.list).list };
    }).catch(() => []);
  }
}
