import { Fault } from '../../shared/fault';
import { type Channel, type Replies, type Reply, type Request, requestSchemas } from '../../shared/ipc';
import type { Settings } from '../../shared/settings';
import { builtInContent } from '../games/registry';
import { faultData } from '../storage/faults';
import { checkList, type Lists } from '../storage/lists';
import type { Preference } from '../storage/preference';
import { errorCode } from '../storage/save';
import type { Shelf } from '../storage/shelf';
import type { Session } from './session';

export interface Services {
  session: Session;
  shelf: Shelf;
  lists: Lists;
  settings: Preference<Settings>;
  log(message: string, cause?: unknown): void;
  quit(): void;
}

type Handlers = { [C in Channel]: (argument: Request<C>, services: Services) => Replies[C] | Promise<Replies[C]> };

const handlers: Handlers = {
  settings: (_, { settings }) => settings.value,
  async changeSettings(changed, { settings }) {
    await settings.set(changed).catch((error) => Promise.reject(new Fault('settingsNotSaved', { reason: errorCode(error) })));
    return null;
  },
  saves: (_, { shelf }) => shelf.list(),
  async deleteSave(id, { session }) {
    await session.delete(id);
    return null;
  },
  content: (game) => builtInContent(game),
  start: (wanted, { session }) => session.start(wanted),
  nextChapter: (_, { session }) => session.nextChapter(),
  load: (id, { session }) => session.load(id),
  resume: (_, { session }) => session.resume(),
  leave(_, { session }) {
    session.leave();
    return null;
  },
  act: ({ serial, actions }, { session }) => session.act(serial, actions),
  proceed: (serial, { session }) => session.proceed(serial),
  undo: (serial, { session }) => session.undo(serial),
  redo: (serial, { session }) => session.redo(serial),
  setPassing(wanted, { session }) {
    session.setPassing(wanted);
    return null;
  },
  lists: (game, { lists }) => lists.all(game),
  keepList: (wanted, { lists }) => lists.keep(wanted),
  async deleteList({ game, id }, { lists }) {
    await lists.delete(game, id);
    return null;
  },
  checkList: ({ game, list }) => checkList(game, list),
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
    if (!isChannel(channel)) throw new Fault('badRequest');
    return { value: await handle(channel, argument, services) };
  } catch (error) {
    if (error instanceof Fault) return { fault: faultData(error) };
    services.log(`The request "${channel}" failed`, error);
    return { fault: { code: 'unexpected', values: {} } };
  }
}
