import { randomUUID } from 'node:crypto';
import { copyFile, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as after, setImmediate as nextTurn } from 'node:timers/promises';
import { Fault, type FaultData } from '../../shared/fault';
import { requestSchemas, type SaveEntry } from '../../shared/ipc';
import { faultData } from './faults';
import { glance, readPicture, summarise } from './listing';
import { errorCode, readSave, type Save, writeSave } from './save';

/** What an earlier autosave may make good. A save from a newer version, or one that is locked, is not damaged. */
const DAMAGE = ['saveEmpty', 'saveCutOff', 'saveAltered', 'saveInvalid', 'notASave', 'saveTooLarge', 'saveTooDeep'];
/** The endings of the earlier autosaves, the latest first. */
const EARLIER = ['previous', 'previous-2', 'previous-3'] as const;
/** In milliseconds: the longest that play waits for a slow disk, and the pause between tries at one that fails. */
const PATIENCE = 1000;
const RETRY = 5000;

const ignore = () => {};
const isDamage = (error: unknown) => error instanceof Fault && DAMAGE.includes(error.code);

export interface ShelfOptions {
  /** Told when saving fails, and with null when it works again. */
  onSaving?(fault: FaultData | null): void;
  /** Moves a file to the system's trash. */
  discard?(path: string): Promise<void>;
}

/** The folder of saved games: `<id>.json` for each, beside the autosaves before it. */
export class Shelf {
  /** Null while saving works. */
  fault: FaultData | null = null;
  private readonly waiting = new Map<string, Save>();
  private readonly failed = new Map<string, Save>();
  /** Where each game stood when it was last written. */
  private readonly positions = new Map<string, string>();
  private writing: Promise<void> | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: string,
    private readonly options: ShelfOptions = {},
  ) {}

  /** Some play is not on the disk yet. */
  get unsaved(): boolean {
    return this.writing !== undefined || this.failed.size > 0;
  }

  /** Returns at once. The match is read when its turn to be written comes, so the newest state is the one kept. */
  autosave(id: string, save: Save): void {
    this.waiting.set(id, save);
    this.writing ??= this.writeWaiting();
  }

  /** Waits for the autosaves under way, but not for a disk that is failing or very slow. */
  async caughtUp(): Promise<void> {
    if (this.writing && !this.fault) await Promise.race([this.writing, after(PATIENCE, undefined, { ref: false })]);
  }

  /** Waits for every autosave, and tries once more those that failed. */
  async flush(): Promise<void> {
    await this.writing;
    for (const [id, save] of this.failed) if (!this.waiting.has(id)) this.autosave(id, save);
    await this.writing;
  }

  /** The newest first. A game that could not be written is among them. */
  async list(): Promise<SaveEntry[]> {
    await this.flush();
    const names = await readdir(this.folder).catch((error): string[] => {
      if (errorCode(error) === 'ENOENT' || this.failed.size > 0) return [];
      throw new Fault('savesUnreadable', { reason: errorCode(error) });
    });
    const entries: SaveEntry[] = [...this.failed].map(([id, save]) => summarise(id, save, Date.now()));
    const ids = names.flatMap((name) => requestSchemas.load.safeParse(name.match(/^(.*)\.json$/)?.[1]).data ?? []);
    const present = new Set(names);
    for (const id of ids.filter((each) => !this.failed.has(each))) {
      entries.push(await this.entry(id, present.has(`${id}.damaged`)));
      await nextTurn();
    }
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  async picture(id: string): Promise<string | null> {
    return this.failed.get(id)?.picture ?? readPicture(this.path(id)).catch(() => null);
  }

  /** The latest of a game that is whole. `recovered` says that its newest autosave is not. */
  async read(id: string): Promise<{ save: Save; recovered: boolean }> {
    await this.flush();
    const unwritten = this.failed.get(id);
    return unwritten ? { save: unwritten, recovered: false } : this.readWhole(id);
  }

  /** To play on. A recovered game goes on under a new id, so that the damaged file is never written to. */
  async load(id: string): Promise<{ id: string; save: Save; recovered: boolean }> {
    const { save, recovered } = await this.read(id);
    if (!recovered) return { id, save, recovered };
    const fresh = randomUUID();
    this.autosave(fresh, save);
    await this.writing;
    // With them left, the damaged save would be listed as a second copy of the game.
    if (!this.failed.has(fresh))
      for (const ending of EARLIER) await rename(this.path(id, ending), this.path(fresh, ending)).catch(ignore);
    return { id: fresh, save, recovered };
  }

  /** Gives the new save's id. */
  async add(save: Save): Promise<string> {
    const id = randomUUID();
    await writeSave(this.path(id), save);
    return id;
  }

  /** For a game that is not in play. It keeps its date. */
  async rename(wanted: string, name: string): Promise<void> {
    const { id, save } = await this.load(wanted);
    const file = await stat(this.path(id)).catch(ignore);
    this.positions.set(id, positionOf(save));
    this.autosave(id, { ...save, name });
    await this.writing;
    if (file) await utimes(this.path(id), file.atime, file.mtime).catch(ignore);
  }

  async delete(id: string, forGood = false): Promise<void> {
    this.waiting.delete(id);
    await this.writing;
    const discard = forGood ? undefined : this.options.discard;
    // Where the newest is damaged, it is the earlier autosaves that hold the game.
    const whole = await readSave(this.path(id)).then(Boolean, () => false);
    const precious = (whole ? ['json'] : ['json', ...EARLIER]).map((ending) => `${id}.${ending}`);
    const names = (await readdir(this.folder).catch(() => [])).filter((name) => name.startsWith(id)).sort();
    for (const name of names) {
      const path = join(this.folder, name);
      if (discard && precious.includes(name)) await discard(path).catch(() => Promise.reject(new Fault('trashFailed')));
      else await rm(path).catch((error) => Promise.reject(new Fault('deleteFailed', { reason: errorCode(error) })));
    }
    this.failed.delete(id);
    if (this.failed.size === 0) this.report(null);
  }

  private path = (id: string, ending = 'json') => join(this.folder, `${id}.${ending}`);

  private async writeWaiting(): Promise<void> {
    for (const [id, save] of this.waiting) {
      // A new name or picture, or another try, would only push out an earlier position with a copy of this one.
      if (this.positions.get(id) !== positionOf(save) && !this.failed.has(id)) await this.keepEarlier(id);
      const newest = this.waiting.get(id);
      this.waiting.delete(id);
      if (newest) await this.write(id, newest);
    }
    this.writing = undefined;
    clearTimeout(this.retry);
    if (this.failed.size > 0) this.retry = setTimeout(() => this.flush(), RETRY).unref();
  }

  private async write(id: string, save: Save): Promise<void> {
    try {
      this.positions.set(id, positionOf(save));
      await writeSave(this.path(id), save);
      this.failed.delete(id);
      if (this.failed.size === 0) this.report(null);
    } catch (error) {
      this.failed.set(id, save);
      this.report(faultData(error instanceof Fault ? error : new Fault('saveFailed', { reason: errorCode(error) })));
    }
  }

  /** A failure here must not cost the autosave itself. */
  private async keepEarlier(id: string): Promise<void> {
    const [last, second, third] = EARLIER;
    await rename(this.path(id, second), this.path(id, third)).catch(ignore);
    await rename(this.path(id, last), this.path(id, second)).catch(ignore);
    await copyFile(this.path(id), this.path(id, last)).catch(ignore);
  }

  private report(fault: FaultData | null): void {
    if (fault?.code === this.fault?.code) return;
    this.fault = fault;
    this.options.onSaving?.(fault);
  }

  private async readWhole(id: string): Promise<{ save: Save; recovered: boolean }> {
    try {
      return { save: await readSave(this.path(id)), recovered: false };
    } catch (fault) {
      if (!isDamage(fault)) throw fault;
      // Damage that leaves a file's length alone does not show at a glance, so this mark tells the list to read it all.
      await writeFile(this.path(id, 'damaged'), '').catch(ignore);
      for (const ending of EARLIER) {
        const save = await readSave(this.path(id, ending)).catch(ignore);
        if (save) return { save, recovered: true };
      }
      throw fault;
    }
  }

  private async entry(id: string, suspect: boolean): Promise<SaveEntry> {
    const seen = suspect ? undefined : await glance(id, this.path(id)).catch(ignore);
    if (seen) return seen;
    const savedAt = (await stat(this.path(id)).catch(ignore))?.mtimeMs ?? 0;
    try {
      return summarise(id, (await this.readWhole(id)).save, savedAt);
    } catch (error) {
      return { id, savedAt, fault: faultData(error instanceof Fault ? error : new Fault('saveInvalid')) };
    }
  }
}

const positionOf = ({ match: { record } }: Save) => `${record.seed} ${record.actions.length}`;
