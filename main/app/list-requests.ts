import type { Handlers } from '../../shared/ipc';
import type { ListReplies } from '../../shared/lists';
import type { Drafts } from '../storage/drafts';
import { checkList, type Lists } from '../storage/lists';
import type { Packs } from '../storage/packs/library';
import type { Session } from './session';

export interface ListServices {
  lists: Lists;
  drafts: Drafts;
  packs: Packs;
  session: Session;
}

export const listHandlers: Handlers<keyof ListReplies, ListServices> = {
  async lists(game, { lists, session }) {
    const all = await lists.all(game);
    return { ...all, lists: all.lists.filter(({ id }) => session.mayShowList(id)) };
  },
  async keepList(wanted, { lists, session }) {
    const kept = await lists.keep(wanted);
    session.hideList(kept.id);
    return kept;
  },
  deleteList: (wanted, { lists }) => lists.delete(wanted),
  checkList: async ({ game, list, packs: ids }, { session, packs }) =>
    checkList(game, list, ids ? (await packs.stock(game, ids)).content : session.contentOf(game)),
  drafts: (game, { drafts }) => drafts.all(game),
  keepDraft: (draft, { drafts }) => drafts.keep(draft).then(() => null),
  discardDraft: (draft, { drafts }) => drafts.discard(draft).then(() => null),
};
