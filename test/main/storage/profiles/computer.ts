import { randomUUID } from 'node:crypto';
import { rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { ProfileExchange } from '#main/app/profile-exchange.ts';
import { answer } from '#main/app/requests.ts';
import { Session } from '#main/app/session.ts';
import { openProfiles } from '#main/storage/profiles/recorder.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { arranged } from '#test/support/arranged.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';

/** A game of Arena that has just begun. */
export const fresh = (players = ['person', 'normal'], more = {}) => ({
  ...arranged({ game: 'arena', players }),
  matchId: randomUUID(),
  ...more,
});

/** The same, lost by a seat that has given up. */
export function givenUp(seat, players, more) {
  const save = fresh(players, more);
  save.match.concede(seat);
  return save;
}

/** The main process of an app that has been launched on a user-data folder. */
export async function computer(home = temporaryFolder()) {
  const log = vi.fn();
  const saveStore = new SaveStore(join(home, 'saves'));
  const recorder = await openProfiles(home, saveStore, { log, discard: (path) => rename(path, join(home, basename(path))) });
  const session = new Session(saveStore, scriptedBots(''), () => 1, undefined, recorder);
  const picked = { path: '' };
  const pickers = { toOpenProfile: async () => picked.path, toSaveProfile: async () => picked.path };
  const services = { session, saveStore, recorder, profileExchange: new ProfileExchange(recorder, pickers), log };
  async function quit() {
    session.leave();
    await saveStore.flush();
    await recorder.close();
  }
  onTestFinished(quit);

  async function ask(channel, argument) {
    const { value, fault } = await answer(channel, argument, services);
    if (fault) throw new Error(fault.code, { cause: log.mock.lastCall?.[1] });
    return value;
  }

  return {
    home,
    saveStore,
    recorder,
    picked,
    log,
    ask,
    quit,
    /** Opens a game, has a seat give up, and gives the save's id. */
    async play(loser, save = fresh()) {
      const id = await saveStore.add(save);
      await ask('load', id);
      await ask('concede', loser);
      return id;
    },
    /** The profiles, once the library has been listed and all is counted. */
    async view() {
      await ask('saves');
      await recorder.settled();
      return ask('profiles');
    },
    async again() {
      await quit();
      return computer(home);
    },
  };
}
