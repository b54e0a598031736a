import type { Drafts } from '#main/storage/drafts.ts';
import { checkList, type Lists } from '#main/storage/lists.ts';
import type { Packs } from '#main/storage/packs/library.ts';
import type { Handlers } from '#shared/ipc.ts';
import type { ListReplies } from '#shared/lists.ts';
import type { Session } from './session.ts';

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
    checkList(game, list, ids ? (await packs.combined(game, ids)).content : session.contentOf(game)),
  drafts: (game, { drafts }) => drafts.all(game),
  keepDraft: (draft, { drafts }) => drafts.keep(draft).then(() => null),
  discardDraft: (draft, { drafts }) => drafts.discard(draft).then(() => null),
};
