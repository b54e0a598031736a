import { basename } from 'node:path';
import { isMatch } from '#main/storage/profiles/history.ts';
import type { Profile } from '#main/storage/profiles/profile.ts';
import { parseProfile, readProfileText, type Whole } from '#main/storage/profiles/profile-file.ts';
import type { Recorder } from '#main/storage/profiles/recorder.ts';
import { errorCode } from '#main/storage/save.ts';
import { writeWhole } from '#main/storage/write.ts';
import { Fault } from '#shared/fault.ts';
import type { Request } from '#shared/ipc.ts';
import type { ProfileImported, ProfileReplies } from '#shared/profile.ts';
import { fileNameFor } from './exchange.ts';
import { PROFILE_EXTENSION } from './identity.ts';

/** The system's file dialogs. Each gives undefined when the player thinks better of it. */
export interface ProfilePickers {
  toOpenProfile(): Promise<string | undefined>;
  toSaveProfile(suggestion: string): Promise<string | undefined>;
}

/** Profiles on their way to and from files of the player's own. */
export class ProfileExchange {
  /** A profile that has been read, until the player says where it goes. */
  private stranger?: Whole;

  constructor(
    private readonly recorder: Recorder,
    private readonly pickers: ProfilePickers,
  ) {}

  async export(id: string): Promise<string | null> {
    const { profiles } = this.recorder;
    const path = await this.pickers.toSaveProfile(fileNameFor(profiles.get(id).identity.name, PROFILE_EXTENSION));
    if (!path) return null;
    await this.recorder.settled();
    await writeWhole(path, (await profiles.whole(profiles.get(id))).text()).catch((error) => {
      throw new Fault('profileNotExported', { reason: errorCode(error) });
    });
    return basename(path);
  }

  async import(): Promise<ProfileReplies['importProfile']> {
    const path = await this.pickers.toOpenProfile();
    if (!path) return null;
    const text = await readProfileText(path).catch((error) => {
      throw error instanceof Fault ? error : new Fault('profileUnreadable', { reason: errorCode(error) });
    });
    const whole = parseProfile(text);
    const { id, aliases, name } = whole.identity;
    const [own] = [id, ...aliases].flatMap((each) => this.recorder.profiles.find(each) ?? []);
    if (own) return this.take(whole, own);
    this.stranger = whole;
    return { stranger: { name, played: whole.history.filter(isMatch).length } };
  }

  place({ where, unnamed }: Request<'placeProfile'>): Promise<ProfileImported> {
    const { stranger } = this;
    if (!stranger) throw new Fault('stale');
    this.stranger = undefined;
    const { profiles } = this.recorder;
    return this.take(stranger, where === 'merge' ? profiles.current : profiles.admit(stranger.identity, unnamed));
  }

  private async take(whole: Whole, profile: Profile): Promise<ProfileImported> {
    const added = await this.recorder.profiles.merge(whole, profile);
    // The library may hold games that name it.
    await this.recorder.recount();
    return { name: profile.identity.name, added };
  }
}
