import { join } from 'node:path';
import { app, shell } from 'electron';
import type { Notice } from '../../shared/ipc';
import spawn from '../ai/worker?nodeWorker';
import { Drafts } from '../storage/drafts';
import { Lists } from '../storage/lists';
import { Packs } from '../storage/packs/library';
import { writeAuthorFiles } from '../storage/packs/schema';
import { Preference } from '../storage/preference';
import { recentSchema, Shelf } from '../storage/shelf';
import { askBeforeQuitting, FileDialogs } from './dialogs';
import { Exchange } from './exchange';
import { Replays } from './replay';
import { answer, type Services } from './requests';
import { Session } from './session';
import { spoken, systemLanguage } from './words';

/** All that answers the window: the games and the saves. `named` are the files that wait to be imported. */
export function openDesk(
  named: string[],
  tell: (notice: Notice) => void,
  given: Pick<Services, 'log' | 'showLog' | 'settings' | 'onSettings'>,
) {
  const { log } = given;
  const inUserData = (name: string) => join(app.getPath('userData'), name);
  const shelf = new Shelf(inUserData('saves'), {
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
  const session = new Session(shelf, { spawn, log });
  const dialogs = new FileDialogs(inUserData('folders.json'));
  const exchange = new Exchange(shelf, dialogs, named);
  const services: Services = {
    ...given,
    session,
    shelf,
    exchange,
    replays: new Replays(),
    lists,
    drafts,
    packs: new Packs(inUserData('packs'), spoken),
    pickPack: (kind) => dialogs.toAddPack(kind),
    showAuthorFiles: async () => shell.showItemInFolder(await writeAuthorFiles(inUserData('for-authors'))),
    systemLanguage,
    quit: () => app.quit(),
  };
  return {
    guardQuit: askBeforeQuitting(shelf),
    answer(channel: unknown, argument: unknown) {
      // A reloaded page has forgotten that saving fails.
      if (channel === 'resume' && shelf.fault) tell({ type: 'saving', fault: shelf.fault });
      return answer(channel, argument, services);
    },
    async close(): Promise<void> {
      session.leave();
      await Promise.all([shelf.flush(), lists.flush(), drafts.flush()]);
    },
  };
}

export type Desk = ReturnType<typeof openDesk>;
