import type { Recorder } from '#main/storage/profiles/recorder.ts';
import type { Handlers } from '#shared/ipc.ts';
import type { ProfileReplies } from '#shared/profile.ts';
import type { ProfileExchange } from './profile-exchange.ts';
import type { Session } from './session.ts';

export interface ProfileServices {
  recorder: Recorder;
  profileExchange: ProfileExchange;
  session: Session;
}

export const profileHandlers: Handlers<keyof ProfileReplies, ProfileServices> = {
  profiles: (_, { recorder }) => recorder.profiles.view(),
  createProfile: (name, { recorder }) => recorder.profiles.create(name).then(() => null),
  renameProfile: ({ id, name }, { recorder }) => recorder.profiles.rename(id, name).then(() => null),
  switchProfile: (id, { recorder }) => recorder.profiles.switchTo(id).then(() => null),
  deleteProfile: ({ id, forGood }, { recorder }) => recorder.profiles.delete(id, forGood),
  exportProfile: (id, { profileExchange }) => profileExchange.export(id),
  importProfile: (_, { profileExchange }) => profileExchange.import(),
  placeProfile: (wanted, { profileExchange }) => profileExchange.place(wanted),
  recorded: (_, { recorder, session }) => recorder.recorded(session.evidence()),
};
