import { builtInContent } from '#main/games/registry.ts';
import { faultData } from '#main/storage/faults.ts';
import type { Preference } from '#main/storage/preference.ts';
import { errorCode } from '#main/storage/save.ts';
import type { SaveStore } from '#main/storage/save-store.ts';
import { Fault } from '#shared/fault.ts';
import { type Channel, type Handlers, type Reply, type Request, requestSchemas } from '#shared/ipc.ts';
import type { Language } from '#shared/language.ts';
import type { Settings } from '#shared/settings.ts';
import { type CodeServices, codeHandlers } from './code-requests.ts';
import type { Exchange } from './exchange.ts';
import { type ListServices, listHandlers } from './list-requests.ts';
import { type PackServices, packHandlers } from './pack-requests.ts';
import { type ProfileServices, profileHandlers } from './profile-requests.ts';
import type { Replays } from './replay.ts';
import type { Session } from './session.ts';
import { isModest } from './size.ts';

export interface Services extends CodeServices, ProfileServices, ListServices, PackServices {
  session: Session;
  saveStore: SaveStore;
  exchange: Exchange;
  replays: Replays;
  settings: Preference<Settings>;
  log(message: string, cause?: unknown): void;
  showLog(): void;
  systemLanguage(): Language;
  /** Told when the settings have changed, whether or not they could be kept. */
  onSettings(): void;
  quit(): void;
}

/** Listing these takes about 15 ms. */
const MOST_AT_LAUNCH = 300;

/** Holds a reply back until what it shows is on the disk. */
async function onceSaved<Shown>(saveStore: SaveStore, reply: Shown | Promise<Shown>): Promise<Shown> {
  const shown = await reply;
  await saveStore.caughtUp();
  return shown;
}

const handlers: Handlers<Channel, Services> = {
  settings: (_, { settings }) => settings.value,
  async changeSettings(changed, { settings, onSettings }) {
    const written = settings.set(changed);
    onSettings();
    await written.catch((error) => Promise.reject(new Fault('settingsNotSaved', { reason: errorCode(error) })));
    return null;
  },
  systemLanguage: (_, { systemLanguage }) => systemLanguage(),
  saves: (_, { session }) => session.list(),
  async firstSaves(_, { session, saveStore }) {
    const recent = await saveStore.listRecent(MOST_AT_LAUNCH);
    return { saves: recent ?? (await session.list()), whole: !recent };
  },
  async deleteSave(id, { session }) {
    await session.delete(id);
    return null;
  },
  async destroySave(id, { session }) {
    await session.delete(id, true);
    return null;
  },
  savePicture: (id, { saveStore }) => saveStore.picture(id),
  setPicture({ id, picture }, { session }) {
    session.label(id, { picture });
    return null;
  },
  async renameSave({ id, name }, { session, saveStore }) {
    if (!session.label(id, { name })) await saveStore.rename(id, name);
    return null;
  },
  async copySave({ id, name }, { session, saveStore }) {
    const save = await session.read(id);
    if (save.campaign?.oneLife) throw new Fault('oneLife');
    const copy = await saveStore.add({ ...save, name, frozen: true });
    // The game in play stays the newest, which is the one that Continue opens.
    session.label(id, {});
    return copy;
  },
  exportSave: async ({ id, title }, { session, exchange }) => exchange.export(await session.read(id), title),
  importSaves: (source, { exchange }) => (source === 'named' ? exchange.importNamed() : exchange.importPicked()),
  importDropped: ({ file, bytes }, { exchange }) => exchange.importBytes(file, bytes),
  async watch(id, { session, replays }) {
    const snapshot = replays.begin(id, await session.read(id));
    session.leave();
    return snapshot;
  },
  seek: ({ step, seat }, { replays }) => replays.seek(step, seat),
  content: (game) => builtInContent(game),
  ...packHandlers,
  start: async (wanted, { session, packs }) =>
    session.start(wanted, wanted.packs?.length ? await packs.combined(wanted.game, wanted.packs) : undefined),
  learn: (game, { session }) => session.learn(game),
  endLessons: (serial, { session }) => session.endLessons(serial),
  toMap: (_, { session, saveStore }) => onceSaved(saveStore, session.toMap()),
  travel: ({ serial, action }, { session, saveStore }) => onceSaved(saveStore, session.travel(serial, action)),
  async watchPast({ id, match }, { session, saveStore, replays }) {
    const save = await session.read(id);
    if (!save.campaign) throw new Fault('badRequest');
    return replays.begin(id, await saveStore.pastMatches.read(save.campaign.run, match), save);
  },
  playAgain: (_, { session }) => session.playAgain(),
  restart: (_, { session }) => session.restart(),
  concede: (seat, { session, saveStore }) => onceSaved(saveStore, session.concede(seat)),
  finish: (_, { session, saveStore }) => onceSaved(saveStore, session.finish()),
  load: (id, { session }) => session.load(id),
  resume: (_, { session }) => session.resume(),
  leave(_, { session }) {
    session.leave();
    return null;
  },
  // The disk is never more than one move behind the window: a person's waits for the one before, the computer's for themselves.
  async act({ serial, actions }, { session, saveStore }) {
    await saveStore.caughtUp();
    const update = session.act(serial, actions);
    // No later move would make a result safe.
    return update.outcome ? onceSaved(saveStore, update) : update;
  },
  proceed: (serial, { session, saveStore }) => onceSaved(saveStore, session.proceed(serial)),
  undo: (serial, { session, saveStore }) => saveStore.caughtUp().then(() => session.undo(serial)),
  redo: (serial, { session, saveStore }) => saveStore.caughtUp().then(() => session.redo(serial)),
  hint: (serial, { session }) => session.hint(serial),
  forecast: (serial, { session }) => session.forecast(serial),
  consult: ({ serial, question }, { session }) => session.consult(serial, question),
  handOver: (controls, { session }) => session.handOver(controls),
  setPassing(wanted, { session }) {
    session.setPassing(wanted);
    return null;
  },
  setOrders(wanted, { session }) {
    session.setOrders(wanted);
    return null;
  },
  permit: ({ serial, allowed }, { session, saveStore }) => onceSaved(saveStore, session.permit(serial, allowed)),
  ...listHandlers,
  ...codeHandlers,
  ...profileHandlers,
  logDefect(text, { log }) {
    log('The page failed', text);
    return null;
  },
  showLog(_, { showLog }) {
    showLog();
    return null;
  },
  exportEvidence: (_, { session, exchange }) => exchange.export(session.evidence(), 'Hexhall report'),
  quit(_, { quit }) {
    quit();
    return null;
  },
};

const isChannel = (name: unknown): name is Channel => typeof name === 'string' && Object.hasOwn(requestSchemas, name);

function handle<C extends Channel>(channel: C, argument: unknown, services: Services) {
  const parsed = requestSchemas[channel].safeParse(argument);
  if (!parsed.success) throw new Fault('badRequest');
  return handlers[channel](parsed.data as Request<C>, services);
}

/** Answers whatever the window sent. It never rejects. */
export async function answer(channel: unknown, argument: unknown, services: Services): Promise<Reply<Channel>> {
  try {
    if (!isChannel(channel) || !isModest(argument)) throw new Fault('badRequest');
    return { value: await handle(channel, argument, services) };
  } catch (error) {
    if (error instanceof Fault) return { fault: faultData(error) };
    services.log(`The request "${channel}" failed`, error);
    return { fault: { code: 'unexpected', values: {} } };
  }
}
