import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { Fault } from '#shared/fault.ts';
import { isOutcome, same } from '#shared/game.ts';
import { hasPerson, isShared, type SaveEntry, type SaveSummary } from '#shared/ipc.ts';
import type { Recorded } from '#shared/profile.ts';
import { Preference } from '../preference.ts';
import { Queue } from '../queue.ts';
import type { SaveStore } from '../save-store.ts';
import { campaignOf, type Kept, type Stored } from '../stored.ts';
import { isMatch } from './history.ts';
import { type Finished, finishedIn } from './library.ts';
import { Profiles, type ProfilesOptions } from './profiles.ts';
import { newsOf } from './records.ts';
import { entriesOf, sittersOf } from './results.ts';

/** In milliseconds: the hall has the process to itself for this long after the library is listed. */
const PAUSE = 1500;

/** The files of the library that need no second look, and how many entries each profile had then. */
export const countedSchema = z.object({
  files: z.array(z.string()).default([]),
  entries: z.record(z.string(), z.int()).default({}),
});

export interface RecorderOptions extends Omit<ProfilesOptions, 'beforeWrite'> {
  log?(message: string, cause?: unknown): void;
}

const ignore = () => {};

const isOver = (save: Stored) => (save.match ? isOutcome(save.match.next) : campaignOf(save)?.progress.status !== 'going');

/** Gives each finished game to the profiles that played it: as it ends, or later from the library if that was missed. */
export class Recorder {
  readonly profiles: Profiles;
  /** Nothing else may be called before it. It never rejects. */
  readonly opened: Promise<void>;
  private readonly queue = new Queue();
  /** Read when first needed. */
  private countedFile?: Preference<z.infer<typeof countedSchema>>;
  /** The files that could not be read in this run. */
  private readonly failed = new Set<string>();
  private planned?: { timer: NodeJS.Timeout; entries?: SaveEntry[] };
  private closed = false;

  constructor(
    private readonly folder: string,
    private readonly saveStore: SaveStore,
    private readonly options: RecorderOptions = {},
  ) {
    // A result waits for its autosave, so that a kill cannot leave it counted and its last move still to be made.
    const beforeWrite = (rebuilt: boolean) => (rebuilt ? this.recount() : saveStore.caughtUp());
    this.profiles = new Profiles(folder, { ...options, beforeWrite });
    this.opened = this.profiles.open();
  }

  /** Whose a game is that is put on the table. One that is still to be played, and is nobody's here, is the current profile's. */
  claim(save: Stored): Pick<Kept, 'profile' | 'guests'> {
    const { profiles } = this;
    const { profile, guests, players } = save;
    if ((profile && (profiles.find(profile) || profiles.leftAlone.includes(profile))) || isOver(save)) return { profile, guests };
    const named = players.flatMap((player, seat) => {
      const guest = isShared(players) && hasPerson(player) ? profiles.named(player.name.trim()) : undefined;
      return guest ? [[guest.identity.id, seat] as const] : [];
    });
    return { profile: profiles.current.identity.id, guests: named.length > 0 ? Object.fromEntries(named.reverse()) : undefined };
  }

  /** For every autosave. It returns at once, and never throws. */
  take(save: Stored): void {
    try {
      if (isOver(save) && this.count(save, Date.now())) void this.profiles.flush();
    } catch (error) {
      this.options.log?.('A result could not be recorded', error);
    }
  }

  /** What a finished match has meant for each profile that played it. */
  async recorded(save: Stored): Promise<Recorded[]> {
    this.take(save);
    const told: Recorded[] = [];
    for (const { profile, seats } of this.sittersOf(save)) {
      const result = entriesOf(save, seats, Date.now()).find(isMatch);
      const { identity, history } = await this.profiles.whole(profile);
      if (result) told.push({ profile: identity.id, name: identity.name, ...newsOf(result, history.entries) });
    }
    return told;
  }

  /** Plans a look through the library, as it has just been listed, for results that no profile has. */
  reconcileSoon(entries?: SaveEntry[]): void {
    clearTimeout(this.planned?.timer);
    this.planned = { entries, timer: setTimeout(() => this.settled(), PAUSE).unref() };
  }

  /** Does now what is planned, and waits for all that is under way. It never rejects. */
  async settled(): Promise<void> {
    const { planned } = this;
    this.planned = undefined;
    clearTimeout(planned?.timer);
    if (planned)
      this.queue
        .add(() => this.reconcile(planned.entries))
        .catch((error) => error instanceof Fault || this.options.log?.('The library could not be counted', error));
    await this.queue.idle();
    await this.profiles.flush();
  }

  /** For when a profile may lack results that the library has: all of it is looked through again. */
  async recount(): Promise<void> {
    await this.counted.set({ files: [], entries: {} }).catch(ignore);
    this.reconcileSoon();
  }

  /** What the library has still to give waits for the next launch. */
  async close(): Promise<void> {
    this.closed = true;
    await this.opened;
    await this.settled();
  }

  private get counted() {
    this.countedFile ??= new Preference(join(this.folder, 'counted.json'), countedSchema);
    return this.countedFile;
  }

  private sittersOf(save: Parameters<typeof sittersOf>[0]) {
    return sittersOf(save).flatMap(({ profile: id, seats }) => {
      const profile = this.profiles.find(id);
      return profile ? { profile, seats } : [];
    });
  }

  /** Says whether a profile has something to write. */
  private count(save: Stored, at: number, past?: true): boolean {
    const sitters = this.sittersOf(save);
    for (const { profile, seats } of sitters) profile.add(entriesOf(save, seats, at, past));
    return sitters.some(({ profile }) => profile.unwritten);
  }

  private async reconcile(listed?: SaveEntry[]): Promise<void> {
    if (this.closed) return;
    const { profiles, saveStore } = this;
    const entries = listed ?? (await saveStore.list());
    const before = this.counted.value;
    // A file that has been put back from a copy lacks the later results.
    const trusted = profiles.all.every(({ identity, size }) => size >= (before.entries[identity.id] ?? Infinity));
    const seen = new Set(trusted ? before.files : []);
    const finished = await finishedIn(saveStore, entries);
    const unseen: (Finished & { told: SaveSummary })[] = [];
    for (const file of finished.filter(({ key }) => !seen.has(key) && !this.failed.has(key)))
      await this.attempt(file, async () => unseen.push({ ...file, told: await file.summary() }));
    this.inherit([...entries, ...unseen.map(({ told }) => told)]);
    for (const { told, ...file } of unseen.sort((a, b) => a.told.savedAt - b.told.savedAt))
      await this.attempt(file, async () => {
        if (await this.isWanted(told)) this.count(await file.read(), Math.min(told.savedAt, Date.now()), file.past);
        seen.add(file.key);
      });
    await profiles.flush();
    if (this.counted.value !== before || profiles.all.some(({ unwritten }) => unwritten)) return;
    const files = finished.flatMap(({ key }) => (seen.has(key) ? key : [])).sort();
    const now = { files, entries: Object.fromEntries(profiles.all.map(({ identity, size }) => [identity.id, size])) };
    if (!same(now, before)) await this.counted.set(now).catch(ignore);
  }

  /** One file that cannot be read costs no other, and the process is free between two. */
  private async attempt({ key }: Finished, work: () => Promise<unknown>): Promise<void> {
    if (this.closed) return;
    await work().catch((error) => {
      this.failed.add(key);
      this.options.log?.('A saved game could not be counted', error);
    });
    await nextTurn();
  }

  /** Where the saves have outlived all profiles, as in a folder copied from another computer, they are the new first one's. */
  private inherit(entries: SaveEntry[]): void {
    const { founded } = this.profiles;
    this.profiles.founded = undefined;
    const named = new Set(entries.flatMap((entry) => ('game' in entry && entry.profile) || []));
    const orphans = [...named].filter((id) => !this.profiles.find(id));
    if (orphans.length > 0) founded?.change({ aliases: [...founded.identity.aliases, ...orphans] });
  }

  /** The summary of a save of 1.0.0 does not have its match's id. */
  private async isWanted(summary: SaveSummary): Promise<boolean> {
    const { outcome, matchId, campaign } = summary;
    const ids = [...(outcome ? [matchId] : []), ...(campaign && campaign.status !== 'going' ? [campaign.run] : [])];
    let wanted = false;
    for (const { profile } of this.sittersOf(summary)) {
      const { history } = await this.profiles.whole(profile);
      wanted ||= ids.some((id) => !id || !history.get(id));
    }
    return wanted;
  }
}

/** The profiles of a user-data folder, once they have all that its library can give. */
export async function openProfiles(userData: string, saveStore: SaveStore, options?: RecorderOptions): Promise<Recorder> {
  const recorder = new Recorder(join(userData, 'profiles'), saveStore, options);
  await recorder.opened;
  await recorder.profiles.flush();
  recorder.reconcileSoon();
  await recorder.settled();
  return recorder;
}
