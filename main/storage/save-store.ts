import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { FORMAT } from '#main/engine/migration.ts';
import { Fault, type FaultData } from '#shared/fault.ts';
import type { SaveEntry } from '#shared/ipc.ts';
import { type AutosaveListeners, Autosaves, positionOf } from './autosaves.ts';
import { readFingerprint, readPicture, summarise } from './listing.ts';
import { PastMatches } from './past-matches.ts';
import type { Preference } from './preference.ts';
import { errorCode, writeSave } from './save.ts';
import { EARLIER, foreignFiles, type GameFiles, readSaveFiles, type SaveFiles } from './save-files.ts';
import { latestOnlyOf, listFolder, readWhole, runOnlyOf } from './save-folder.ts';
import type { Stored } from './stored.ts';

/** In milliseconds: two computers' clocks may differ by this much before a date counts as in the future. */
const CLOCK_SLACK = 60_000;

const ignore = () => {};

/** The game last played on this computer. */
export const recentSchema = z.object({ game: z.uuid().optional().catch(undefined) });

export interface SaveStoreOptions extends AutosaveListeners {
  /** Moves a file to the system's trash. */
  discard?(path: string): Promise<void>;
  recent?: Preference<z.infer<typeof recentSchema>>;
}

/** The library of saved games. No game in it is overwritten or removed, except by its own play or at the player's word. */
export class SaveStore {
  readonly pastMatches: PastMatches;
  private readonly autosaves: Autosaves;
  /** Games that were opened from a file that play must not change. Each gets a file of its own at its first move. */
  private readonly unplayed = new Map<string, { save: Stored; position: string; name?: string }>();

  constructor(
    private readonly folder: string,
    private readonly options: SaveStoreOptions = {},
  ) {
    this.autosaves = new Autosaves(folder, options);
    this.pastMatches = new PastMatches(join(folder, 'matches'));
  }

  /** Null while saving works. */
  get fault(): FaultData | null {
    return this.autosaves.fault;
  }

  /** Some play is not on the disk yet. */
  get unsaved(): boolean {
    return this.autosaves.unsaved;
  }

  /** Returns at once. */
  autosave(id: string, save: Stored): void {
    const unplayed = this.unplayed.get(id);
    if (unplayed?.position === positionOf(save) && save.name === unplayed.name) {
      unplayed.save = save;
      return;
    }
    this.unplayed.delete(id);
    this.autosaves.add(id, save);
    const { recent } = this.options;
    if (recent && recent.value.game !== id) recent.set({ game: id }).catch(ignore);
  }

  /** A game has been taken off the table. */
  release(id: string): void {
    this.unplayed.delete(id);
  }

  caughtUp(): Promise<void> {
    return this.autosaves.caughtUp();
  }

  async flush(): Promise<void> {
    await Promise.all([this.autosaves.flush(), this.pastMatches.flush(), this.options.recent?.flush()]);
  }

  /** The newest first. A game that has not been written is among them. */
  async list(): Promise<SaveEntry[]> {
    await this.flush();
    const now = Date.now();
    const unwritten = this.unwritten();
    const files = await this.files().catch((error) => (unwritten.size > 0 ? undefined : Promise.reject(error)));
    const onDisk = files ? (await listFolder(this.folder, files)).filter(({ entry }) => !unwritten.has(entry.id)) : [];
    const entries = [...[...unwritten].map(([id, save]) => summarise(id, save, now)), ...onDisk].map(({ entry }) => entry);
    // A date in the future comes from a wrong clock, and says nothing of when the game was played.
    const rank = ({ id, savedAt }: SaveEntry) =>
      savedAt <= now + CLOCK_SLACK || id === this.options.recent?.value.game ? savedAt : 0;
    return entries.sort((a, b) => rank(b) - rank(a));
  }

  /** For a library of more than `most` games, which takes too long to list: the game last played here, if it can be read. */
  async listRecent(most: number): Promise<SaveEntry[] | undefined> {
    const files = await this.files();
    if (files.games.size <= most) return undefined;
    const recent = files.games.get(this.options.recent?.value.game ?? '');
    const listed = await listFolder(this.folder, { games: new Map(recent && [[recent.id, recent]]), latest: [] });
    return listed.map(({ entry }) => entry);
  }

  async picture(id: string): Promise<string | null> {
    const read = async () =>
      readPicture(this.path(existsSync(this.path(`${id}.json`)) ? `${id}.json` : (await this.find(id)).name));
    return this.unwritten().get(id)?.picture ?? read().catch(() => null);
  }

  /** The latest of a game that is whole. `recovered` says that its newest autosave is not. */
  async read(id: string): Promise<{ save: Stored; recovered: boolean }> {
    await this.flush();
    const unwritten = this.unwritten().get(id);
    return unwritten ? { save: unwritten, recovered: false } : this.find(id);
  }

  /** To play on. It gives a new id where the file must stay as it is: a named save, a copy, or a damaged one. */
  async load(id: string): Promise<{ id: string; save: Stored; recovered: boolean }> {
    await this.flush();
    const unwritten = this.unwritten().get(id);
    if (unwritten) return { id, save: unwritten, recovered: false };
    // Taken first, so that a file that is replaced meanwhile counts as changed.
    const fingerprint = await Promise.resolve(this.path(`${id}.json`))
      .then(readFingerprint)
      .catch(ignore);
    const { save: loaded, files, recovered } = await this.find(id);
    const { stamp, format, frozen, ...game } = await this.pastMatches.scatter(loaded);
    const revisions = stamp?.revisions ?? [];
    if (!recovered && !frozen && !files.foreign) {
      // A file in an older format is kept as an earlier autosave when it is first written over.
      const position = format === FORMAT ? positionOf(game) : undefined;
      this.autosaves.begin(id, { revisions, position, fingerprint: fingerprint ?? undefined });
      return { id, save: game, recovered };
    }

    const fresh = randomUUID();
    const save = frozen ? { ...game, name: undefined } : game;
    this.autosaves.begin(fresh, { revisions });
    if (recovered) await this.recover(files, fresh, save);
    else this.unplayed.set(fresh, { save, position: positionOf(save), name: save.name });
    return { id: fresh, save, recovered };
  }

  /** Gives the new save's id. */
  async add(save: Stored): Promise<string> {
    const id = randomUUID();
    await writeSave(this.path(`${id}.json`), await this.pastMatches.scatter(save), { savedAt: Date.now(), revisions: [] });
    return id;
  }

  /** For a game that is not in play. It keeps its date. */
  async rename(id: string, name: string): Promise<void> {
    await this.flush();
    const found = this.unwritten().has(id) ? undefined : await this.find(id);
    if (found && !found.recovered) {
      const path = this.path(found.name);
      const stamp = found.save.stamp ?? { savedAt: (await stat(path)).mtimeMs, revisions: [] };
      await writeSave(path, { ...found.save, name }, stamp);
    } else {
      const game = await this.load(id);
      this.autosave(game.id, { ...game.save, name });
      await this.flush();
    }
  }

  /** What holds the game goes to the trash first, so that nothing is removed if there is none. */
  async delete(id: string, forGood = false): Promise<void> {
    await this.flush();
    const all = await this.files().catch((): SaveFiles => ({ games: new Map(), latest: [] }));
    const files = filesOf(all, id);
    if (files) {
      const listed = await listFolder(this.folder, all);
      const latest = latestOnlyOf(id, all, listed);
      const whole = await readWhole(this.folder, files, all.latest).then(({ recovered }) => !recovered, ignore);
      const backups = [...latest, ...files.earlier];
      const discard = forGood ? undefined : this.options.discard;
      const precious = [files.main, ...(whole && !files.foreign ? [] : backups)].map(this.path).filter(existsSync);
      for (const path of discard ? precious : []) await discard?.(path).catch(() => Promise.reject(new Fault('trashFailed')));
      for (const name of [...backups, files.main, ...files.litter, `${id}.damaged`])
        await rm(this.path(name), { force: true }).catch((error) =>
          Promise.reject(new Fault('deleteFailed', { reason: errorCode(error) })),
        );
      const run = runOnlyOf(id, listed);
      const past = run && this.pastMatches.folderOf(run);
      // The campaign is gone, so matches that cannot be removed are no cause to say otherwise.
      if (past && existsSync(past)) await (discard ? discard(past) : rm(past, { recursive: true })).catch(ignore);
    }
    this.release(id);
    this.autosaves.forget(id);
  }

  private path = (name: string) => join(this.folder, name);

  private unwritten(): Map<string, Stored> {
    return new Map([...this.autosaves.failed, ...[...this.unplayed].map(([id, { save }]) => [id, save] as const)]);
  }

  private files(): Promise<SaveFiles> {
    return readSaveFiles(this.folder).catch((error) => {
      if (errorCode(error) === 'ENOENT') return { games: new Map(), latest: [] };
      throw new Fault('savesUnreadable', { reason: errorCode(error) });
    });
  }

  private async find(id: string) {
    const all = await this.files();
    const files = filesOf(all, id);
    if (!files) throw new Fault('saveMissing');
    return { ...(await readWhole(this.folder, files, all.latest)), files };
  }

  private async recover({ id, foreign }: GameFiles, fresh: string, save: Stored): Promise<void> {
    this.autosave(fresh, save);
    await this.flush();
    // With them left, the damaged save would be listed as a second copy of the game.
    if (!foreign && !this.autosaves.failed.has(fresh))
      for (const ending of EARLIER) await rename(this.path(`${id}.${ending}`), this.path(`${fresh}.${ending}`)).catch(ignore);
  }
}

function filesOf({ games, latest }: SaveFiles, id: string): GameFiles | undefined {
  return games.get(id) ?? latest.map(({ name }) => foreignFiles(name)).find((files) => files.id === id);
}
