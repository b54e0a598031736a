import type { Handlers } from '../../shared/ipc';
import type { ListReplies } from '../../shared/lists';
import { checkList, type Lists } from '../storage/lists';
import type { Packs } from '../storage/packs/library';
import type { Session } from './session';

export interface ListServices {
  lists: Lists;
  packs: Packs;
  session: Session;
}

export const listHandlers: Handlers<keyof ListReplies, ListServices> = {
  lists: (game, { lists }) => lists.all(game),
  keepList: (wanted, { lists }) => lists.keep(wanted),
  async deleteList({ game, id }, { lists }) {
    await lists.delete(game, id);
    return null;
  },
  checkList: async ({ game, list, packs: ids }, { session, packs }) =>
    checkList(game, list, ids ? (await packs.stock(game, ids)).content : session.contentOf(game)),
};
