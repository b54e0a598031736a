import { randomUUID } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { at, sum } from '#main/engine/list.ts';
import { Fault, type FaultData } from '#shared/fault.ts';
import { GAME_IDS } from '#shared/game.ts';
import type { ProfileEntry, ProfilesView } from '#shared/profile.ts';
import { faultData } from '../faults.ts';
import { freeName, sameName } from '../names.ts';
import { Preference } from '../preference.ts';
import { Queue } from '../queue.ts';
import { errorCode } from '../save.ts';
import { Profile } from './profile.ts';
import type { Identity, Whole } from './profile-file.ts';

/** In milliseconds: the pause between tries at a disk that fails. */
const RETRY = 5000;

export const chosenSchema = z.object({ profile: z.uuid().optional().catch(undefined) });

export interface ProfilesOptions {
  onChange?(): void;
  /** Awaited before a file is written. `rebuilt` says that it is one that was damaged. */
  beforeWrite?(rebuilt: boolean): Promise<void>;
  /** Moves a file to the system's trash. */
  discard?(path: string): Promise<void>;
}

const playedBy = ({ records }: Profile): number => sum(GAME_IDS, (game) => records.games[game].total.played);

const entryOf = (profile: Profile): ProfileEntry => {
  const { id, name, aliases } = profile.identity;
  return { id, name, aliases, played: playedBy(profile) };
};

/** The profiles of this computer, one to a file. A change holds at once, and is written again for as long as the disk fails. */
export class Profiles {
  /** The oldest first. It has at least one once `open` is done. */
  all: Profile[] = [];
  /** The ids of the files that are of a newer format or cannot be read. They are left as they are. */
  readonly leftAlone: string[] = [];
  /** The first profile, if this run has had to make it. */
  founded?: Profile;
  private readonly chosen: Preference<z.infer<typeof chosenSchema>>;
  private readonly queue = new Queue();
  private warnings: FaultData[] = [];
  private failing = false;
  private retry?: NodeJS.Timeout;

  constructor(
    private readonly folder: string,
    private readonly options: ProfilesOptions = {},
  ) {
    this.chosen = new Preference(join(folder, 'chosen.json'), chosenSchema);
  }

  get current(): Profile {
    return this.all.find(({ identity }) => identity.id === this.chosen.value.profile) ?? at(this.all, 0);
  }

  /** Reads the first line of each file. It never rejects. */
  async open(): Promise<void> {
    const names = await readdir(this.folder).catch((): string[] => []);
    for (const id of names.flatMap((name) => z.uuid().safeParse(name.match(/^(.*)\.json$/)?.[1]).data ?? [])) {
      try {
        this.all.push(await Profile.open(this.pathOf(id), id));
      } catch (error) {
        this.leftAlone.push(id);
        const newer = error instanceof Fault && error.code === 'profileNewer';
        this.warn(newer ? new Fault('profileLeftAlone') : new Fault('profileUnreadable', { reason: errorCode(error) }));
      }
    }
    this.all.sort((a, b) => a.identity.createdAt - b.identity.createdAt);
    // Only a first profile goes without a name, so a damaged one that has none is taken for it.
    if (!this.find(undefined)) this.all.find(({ damaged, identity }) => damaged && !identity.name)?.change({ first: true });
    if (this.all.length === 0) {
      const profile = this.add({ name: '', first: this.leftAlone.length === 0 });
      if (profile.identity.first) this.founded = profile;
    }
    void this.flush();
  }

  /** The profile that a save means by this id, or by none. */
  find(id: string | undefined): Profile | undefined {
    return this.all.find(({ identity }) => identity.id === id) ?? this.all.find((profile) => profile.answersTo(id));
  }

  named(name: string): Profile | undefined {
    return name ? this.all.find(({ identity }) => sameName(name, identity.name)) : undefined;
  }

  /** Each warning is given out once. */
  view(): ProfilesView {
    const { identity, records } = this.current;
    return { all: this.all.map(entryOf), current: identity.id, records, warnings: this.warnings.splice(0) };
  }

  create(name: string): Promise<void> {
    if (this.named(name)) throw new Fault('profileNameTaken', { name });
    return this.switchTo(this.add({ name }).identity.id);
  }

  rename(id: string, name: string): Promise<void> {
    const profile = this.get(id);
    if ((this.named(name) ?? profile) !== profile) throw new Fault('profileNameTaken', { name });
    profile.change({ name });
    return this.changed();
  }

  async switchTo(id: string): Promise<void> {
    // The choice holds for this run even if it cannot be kept.
    const kept = this.chosen.set({ profile: this.get(id).identity.id }).catch(() => {});
    await Promise.all([kept, this.changed()]);
  }

  async delete(id: string, forGood = false): Promise<'deleted' | 'noTrash'> {
    // What goes to the trash has every result.
    await this.flush();
    return this.queue.add(async () => {
      const profile = this.get(id);
      if (this.all.length === 1) throw new Fault('lastProfile');
      try {
        await (forGood ? rm(profile.path, { force: true }) : (this.options.discard?.(profile.path) ?? Promise.reject()));
      } catch (error) {
        if (forGood) throw new Fault('profileNotDeleted', { reason: errorCode(error) });
        return 'noTrash';
      }
      this.all = this.all.filter((each) => each !== profile);
      this.options.onChange?.();
      return 'deleted';
    });
  }

  /** With its whole history. */
  whole(profile: Profile): Promise<Profile> {
    return this.queue.add(async () => {
      await profile.read().catch((error) => {
        throw error instanceof Fault ? error : new Fault('profileUnreadable', { reason: errorCode(error) });
      });
      if (profile.damaged) void this.flush();
      return profile;
    });
  }

  /** An empty profile for one that is imported, under a name that is free. `unnamed` stands for an empty name. */
  admit({ id, name }: Identity, unnamed: string): Profile {
    if (this.leftAlone.includes(id)) throw new Fault('profileLeftAlone');
    const taken = (wanted: string) => this.all.some(({ identity }) => sameName(wanted, identity.name || unnamed));
    return this.find(id) ?? this.add({ id, name: freeName(name || unnamed, taken) });
  }

  /** Merges an imported profile into one that is here, and switches to that. Gives how many games it has gained. */
  async merge({ identity, history }: Whole, profile: Profile): Promise<number> {
    const before = playedBy(await this.whole(profile));
    const { id, name, aliases } = profile.identity;
    const ids = [identity.id, ...identity.aliases].filter((each) => !this.find(each));
    profile.change({ name: name || this.named(identity.name) ? name : identity.name, aliases: [...aliases, ...ids] });
    profile.add(history);
    await this.switchTo(id);
    return playedBy(profile) - before;
  }

  /** Says that something has changed, and writes it. It never rejects. */
  changed(): Promise<void> {
    this.options.onChange?.();
    return this.flush();
  }

  /** Writes all that is not on the disk. It never rejects. */
  flush(): Promise<void> {
    return this.queue.add(async () => {
      const due = this.all.filter(({ unwritten }) => unwritten);
      if (due.length === 0) return;
      let failure: unknown;
      for (const profile of due) await this.write(profile).catch((error) => (failure = error));
      const newer = failure instanceof Fault && failure.code === 'profileNewer';
      if (failure && !this.failing)
        this.warn(newer ? new Fault('profileLeftAlone') : new Fault('profileNotSaved', { reason: errorCode(failure) }));
      this.failing = failure !== undefined;
      clearTimeout(this.retry);
      if (failure) this.retry = setTimeout(() => this.flush(), RETRY).unref();
      this.options.onChange?.();
    });
  }

  get(id: string): Profile {
    const profile = this.find(id);
    if (!profile) throw new Fault('profileMissing');
    return profile;
  }

  private async write(profile: Profile): Promise<void> {
    await profile.read();
    const { damaged } = profile;
    profile.damaged = false;
    if (damaged) this.warn(new Fault('profileRebuilt'));
    await this.options.beforeWrite?.(damaged);
    await profile.write();
  }

  private add({ id = randomUUID(), ...given }: Pick<Identity, 'name'> & Partial<Identity>): Profile {
    const profile = new Profile(this.pathOf(id), { id, createdAt: Date.now(), aliases: [], ...given });
    profile.unwritten = true;
    this.all.push(profile);
    return profile;
  }

  private warn(fault: Fault): void {
    if (!this.warnings.some(({ code }) => code === fault.code)) this.warnings.push(faultData(fault));
  }

  private pathOf = (id: string) => join(this.folder, `${id}.json`);
}
