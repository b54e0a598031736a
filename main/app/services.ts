import { join } from 'node:path';
import { app, clipboard, shell } from 'electron';
import { Drafts } from '#main/storage/drafts.ts';
import { Lists } from '#main/storage/lists.ts';
import { Packs } from '#main/storage/packs/library.ts';
import { writeAuthorFiles } from '#main/storage/packs/schema.ts';
import { Preference } from '#main/storage/preference.ts';
import { Recorder } from '#main/storage/profiles/recorder.ts';
import { recentSchema, SaveStore } from '#main/storage/save-store.ts';
import type { Notice } from '#shared/ipc.ts';
import spawn from '../ai/worker.ts?nodeWorker';
import { askBeforeQuitting, FileDialogs } from './dialogs.ts';
import { Exchange } from './exchange.ts';
import { currentLanguage, systemLanguage } from './messages.ts';
import { ProfileExchange } from './profile-exchange.ts';
import { Replays } from './replay.ts';
import { answer, type Services } from './requests.ts';
import { Session } from './session.ts';

/** All that answers the window: the games and the saves. `named` are the files that wait to be imported. */
export function openServices(
  named: string[],
  tell: (notice: Notice) => void,
  given: Pick<Services, 'log' | 'showLog' | 'settings' | 'onSettings'>,
) {
  const { log } = given;
  const inUserData = (name: string) => join(app.getPath('userData'), name);
  const saveStore = new SaveStore(inUserData('saves'), {
    onSaving: (fault) => tell({ type: 'saving', fault }),
    onMoved(from, to) {
      session.moved(from, to);
      tell({ type: 'moved', from, to });
    },
    recent: new Preference(inUserData('recent.json'), recentSchema),
    discard: (path) => shell.trashItem(path),
  });
  const lists = new Lists(inUserData('lists'), (path) => shell.trashItem(path));
  const drafts = new Drafts(inUserData('drafts'));
  const recorder: Recorder = new Recorder(inUserData('profiles'), saveStore, {
    onChange: () => tell({ type: 'profiles', view: recorder.profiles.view() }),
    discard: (path) => shell.trashItem(path),
    log,
  });
  const session = new Session(saveStore, { spawn, log }, undefined, () => given.settings.value.asking, recorder);
  const dialogs = new FileDialogs(inUserData('folders.json'));
  const exchange = new Exchange(saveStore, dialogs, named);
  const services: Services = {
    ...given,
    session,
    saveStore,
    exchange,
    recorder,
    profileExchange: new ProfileExchange(recorder, dialogs),
    replays: new Replays(),
    lists,
    drafts,
    packs: new Packs(inUserData('packs'), currentLanguage),
    pickPack: (kind) => dialogs.toAddPack(kind),
    showAuthorFiles: async () => shell.showItemInFolder(await writeAuthorFiles(inUserData('for-authors'))),
    copyText: (text) => clipboard.writeText(text),
    systemLanguage,
    quit: () => app.quit(),
  };
  return {
    guardQuit: askBeforeQuitting(saveStore),
    async answer(channel: unknown, argument: unknown) {
      await recorder.opened;
      // A reloaded page has forgotten that saving fails.
      if (channel === 'resume' && saveStore.fault) tell({ type: 'saving', fault: saveStore.fault });
      return answer(channel, argument, services);
    },
    async close(): Promise<void> {
      session.leave();
      await Promise.all([saveStore.flush(), lists.flush(), drafts.flush(), recorder.close()]);
    },
  };
}

export type OpenServices = ReturnType<typeof openServices>;
