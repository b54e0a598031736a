import { randomUUID } from 'node:crypto';
import { copyFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { at } from '#main/engine/list.ts';
import { Fault, type FaultData } from '#shared/fault.ts';
import { faultData } from './faults.ts';
import { fingerprintOf, readFingerprint } from './listing.ts';
import { includesRevision, newWriter, nextRevisions, type Revision } from './revisions.ts';
import { errorCode, writeSave } from './save.ts';
import { EARLIER, latestName, readSaveFiles } from './save-files.ts';
import type { Stored } from './stored.ts';
import { writeWhole } from './write.ts';

/** In milliseconds: the longest that play waits for a slow disk, and the pause between tries at one that fails. */
const PATIENCE = 1000;
const RETRY = 5000;

const ignore = () => {};

export interface AutosaveListeners {
  /** Told when saving fails, and with null when it works again. */
  onSaving?(fault: FaultData | null): void;
  /** Something else has changed a game's file. That file is left as it is, and the game goes on under a new id. */
  onMoved?(from: string, to: string): void;
}

/** What is known of a game's file, from reading it or from the last write. */
export interface Known {
  revisions: Revision[];
  position?: string;
  /** Absent while the game has no file. */
  fingerprint?: string;
}

/** After an undo, two positions can have as many actions. */
export const positionOf = ({ match, campaign }: Stored) =>
  JSON.stringify(match ? [match.record.seed, match.record.actions.length, match.state] : [campaign.journal, campaign.difficulty]);

/** Writes the games in play, one write at a time, and keeps those that cannot be written. */
export class Autosaves {
  /** Null while saving works. */
  fault: FaultData | null = null;
  readonly failed = new Map<string, Stored>();
  private readonly waiting = new Map<string, Stored>();
  private readonly known = new Map<string, Known & { writer: string }>();
  private writing: Promise<void> | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: string,
    private readonly listeners: AutosaveListeners,
  ) {}

  /** Some play is not on the disk yet. */
  get unsaved(): boolean {
    return this.writing !== undefined || this.failed.size > 0;
  }

  /** Says what a game goes on from. A game of which nothing is said is new. */
  begin(id: string, known: Known = { revisions: [] }) {
    const game = { ...known, writer: newWriter() };
    this.known.set(id, game);
    return game;
  }

  /** Returns at once. The match is read when its turn to be written comes, so the newest state is the one kept. */
  add(id: string, save: Stored): void {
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
    for (const [id, save] of this.failed) if (!this.waiting.has(id)) this.add(id, save);
    await this.writing;
  }

  /** For a game that has been deleted. */
  forget(id: string): void {
    this.known.delete(id);
    this.settle(id);
  }

  private path = (id: string, ending = 'json') => join(this.folder, `${id}.${ending}`);

  private async writeWaiting(): Promise<void> {
    // Not from inside the move that is being saved, whose listeners may change the game's id.
    await Promise.resolve();
    for (const [id, save] of this.waiting) {
      try {
        if (this.changedByOthers(id)) this.move(id, save);
        else await this.write(id, save);
      } catch (error) {
        this.failed.set(id, this.waiting.get(id) ?? save);
        this.waiting.delete(id);
        this.report(faultData(error instanceof Fault ? error : new Fault('saveFailed', { reason: errorCode(error) })));
      }
    }
    this.writing = undefined;
    clearTimeout(this.retry);
    if (this.failed.size > 0) this.retry = setTimeout(() => this.flush(), RETRY).unref();
  }

  private changedByOthers(id: string): boolean {
    const found = readFingerprint(this.path(id));
    return found !== undefined && found !== this.known.get(id)?.fingerprint;
  }

  private move(id: string, save: Stored): void {
    const fresh = randomUUID();
    this.begin(fresh, { revisions: this.known.get(id)?.revisions ?? [] });
    for (const each of [this.waiting, this.failed, this.known]) each.delete(id);
    this.waiting.set(fresh, save);
    this.listeners.onMoved?.(id, fresh);
  }

  private async write(id: string, first: Stored): Promise<void> {
    const game = this.known.get(id) ?? this.begin(id);
    // A new name or picture, or another try, would only push out an earlier position with a copy of this one.
    if (game.position !== positionOf(first) && !this.failed.has(id)) await this.keepEarlier(id);
    const save = this.waiting.get(id) ?? first;
    this.waiting.delete(id);
    const position = positionOf(save);
    const before = game.revisions;
    const revisions = position === game.position ? before : nextRevisions(before, game.writer);
    const bytes = await writeSave(this.path(id), save, { savedAt: Date.now(), revisions });
    Object.assign(game, { position, revisions, fingerprint: fingerprintOf(bytes, bytes.length) });
    if (revisions !== before) await this.keepLatest(id, revisions, bytes).catch(ignore);
    this.settle(id);
  }

  /** A failure here must not cost the autosave itself. */
  private async keepEarlier(id: string): Promise<void> {
    const [last, second, third] = EARLIER;
    await rename(this.path(id, second), this.path(id, third)).catch(ignore);
    await rename(this.path(id, last), this.path(id, second)).catch(ignore);
    await copyFile(this.path(id), this.path(id, last)).catch(ignore);
  }

  /** Replaces the copy of the position before. A writer's first also replaces those of the writers that it goes on from. */
  private async keepLatest(id: string, revisions: Revision[], bytes: Buffer): Promise<void> {
    const [writer, count] = at(revisions, revisions.length - 1);
    const own = latestName(id, [writer, count]);
    await writeWhole(join(this.folder, own), bytes, { sync: false });
    const passed =
      count > 1
        ? [latestName(id, [writer, count - 1])]
        : (await readSaveFiles(this.folder)).latest.flatMap(({ name, revision }) =>
            includesRevision(revisions, revision) ? name : [],
          );
    for (const name of passed) if (name !== own) await rm(join(this.folder, name), { force: true });
  }

  private settle(id: string): void {
    this.failed.delete(id);
    if (this.failed.size === 0) this.report(null);
  }

  private report(fault: FaultData | null): void {
    if (fault?.code === this.fault?.code) return;
    this.fault = fault;
    this.listeners.onSaving?.(fault);
  }
}
