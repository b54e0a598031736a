import { randomUUID } from 'node:crypto';
import { copyFile, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Fault, type FaultData } from '../../shared/fault';
import { same } from '../../shared/game';
import { requestSchemas, type SaveEntry } from '../../shared/ipc';
import { faultData } from './faults';
import { type Listing, listingSchema, summarise } from './listing';
import { Preference } from './preference';
import { errorCode, readSave, type Save, writeFault, writeSave } from './save';

/** What the autosave before may make good. A save from a newer version, or one that is locked, is not damaged. */
const DAMAGE = ['saveEmpty', 'saveCutOff', 'saveAltered', 'saveInvalid', 'notASave'];

const unlessAbsent = (error: unknown) => {
  if (errorCode(error) !== 'ENOENT') throw error;
};

export interface ShelfOptions {
  /** Told when saving fails, and with null when it works again. */
  onSaving?(fault: FaultData | null): void;
  /** How a deleted game's file is got rid of. */
  discard?(path: string): Promise<void>;
}

/** The folder of saved games: `<id>.json` for each, and the autosave before it as `<id>.previous`. */
export class Shelf {
  /** Null while saving works. */
  fault: FaultData | null = null;
  private readonly waiting = new Map<string, Save>();
  private readonly failed = new Map<string, Save>();
  private writing: Promise<void> | undefined;
  /** Reading a save validates all of it, and the hall cannot wait for that each time it opens. */
  private readonly listing: Preference<Listing>;

  constructor(
    private readonly folder: string,
    private readonly options: ShelfOptions = {},
  ) {
    this.listing = new Preference(join(folder, 'listing.cache'), listingSchema);
  }

  /** Returns at once. The match is read when its turn to be written comes, so the newest state is the one kept. */
  autosave(id: string, save: Save): void {
    this.waiting.set(id, save);
    this.writing ??= this.writeWaiting();
  }

  /** Waits for every autosave, and tries once more those that failed. */
  async flush(): Promise<void> {
    await this.writing;
    for (const [id, save] of this.failed) this.autosave(id, save);
    await this.writing;
  }

  /** The newest first. */
  async list(): Promise<SaveEntry[]> {
    await this.flush();
    const names = await readdir(this.folder).catch((error) => {
      if (errorCode(error) === 'ENOENT') return [];
      throw new Fault('savesUnreadable', { reason: errorCode(error) });
    });
    const entries: SaveEntry[] = [];
    const listing: Listing = {};
    for (const name of names) {
      const id = requestSchemas.load.safeParse(name.match(/^(.*)\.json$/)?.[1]).data;
      if (id) entries.push(await this.entry(id, listing));
    }
    // Without the cache the next list is only slower.
    if (!same(listing, this.listing.value)) await this.listing.set(listing).catch(() => {});
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** A game recovered from the autosave before goes on under a new id, so that the damaged file is never written to. */
  async load(id: string): Promise<{ id: string; save: Save; recovered: boolean }> {
    await this.flush();
    const unwritten = this.failed.get(id);
    const { save, recovered } = unwritten ? { save: unwritten, recovered: false } : await this.read(id);
    if (!recovered) return { id, save, recovered };
    const fresh = randomUUID();
    await rename(this.previous(id), this.newest(fresh)).catch(() => this.autosave(fresh, save));
    return { id: fresh, save, recovered };
  }

  async delete(id: string): Promise<void> {
    this.waiting.delete(id);
    await this.writing;
    this.failed.delete(id);
    try {
      await (this.options.discard ?? rm)(this.newest(id)).catch(unlessAbsent);
      // The autosave before, and any temporary file that a killed app left.
      for (const name of await readdir(this.folder)) if (name.startsWith(id)) await rm(join(this.folder, name));
    } catch (error) {
      throw new Fault('deleteFailed', { reason: errorCode(error) });
    }
  }

  private newest = (id: string) => join(this.folder, `${id}.json`);
  private previous = (id: string) => join(this.folder, `${id}.previous`);

  private async writeWaiting(): Promise<void> {
    for (const [id, save] of this.waiting) {
      this.waiting.delete(id);
      try {
        await copyFile(this.newest(id), this.previous(id)).catch(unlessAbsent);
        await writeSave(this.newest(id), save);
        this.failed.delete(id);
        this.report(null);
      } catch (error) {
        this.failed.set(id, save);
        this.report(faultData(error instanceof Fault ? error : writeFault(error)));
      }
    }
    this.writing = undefined;
  }

  private report(fault: FaultData | null): void {
    if (fault?.code === this.fault?.code) return;
    this.fault = fault;
    this.options.onSaving?.(fault);
  }

  private async read(id: string): Promise<{ save: Save; recovered: boolean }> {
    try {
      return { save: await readSave(this.newest(id)), recovered: false };
    } catch (fault) {
      if (!(fault instanceof Fault && DAMAGE.includes(fault.code))) throw fault;
      return { save: await readSave(this.previous(id)).catch(() => Promise.reject(fault)), recovered: true };
    }
  }

  /** Adds the save to `listing` if it is whole. */
  private async entry(id: string, listing: Listing): Promise<SaveEntry> {
    const file = await stat(this.newest(id)).catch(() => undefined);
    const savedAt = file?.mtimeMs ?? 0;
    const stamp = `${id} ${file?.ino} ${file?.ctimeMs} ${file?.size}`;
    const known = this.listing.value[stamp];
    if (known) {
      listing[stamp] = known;
      return known;
    }
    try {
      const { save, recovered } = await this.read(id);
      const summary = summarise(id, save, savedAt);
      if (!recovered) listing[stamp] = summary;
      return summary;
    } catch (error) {
      return { id, savedAt, fault: faultData(error instanceof Fault ? error : new Fault('saveInvalid')) };
    }
  }
}
