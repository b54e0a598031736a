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
  lists: (game, { lists }) => lists.all(game),
  keepList: (wanted, { lists }) => lists.keep(wanted),
  deleteList: (wanted, { lists }) => lists.delete(wanted),
  checkList: async ({ game, list, packs: ids }, { session, packs }) =>
    checkList(game, list, ids ? (await packs.stock(game, ids)).content : session.contentOf(game)),
  drafts: (game, { drafts }) => drafts.all(game),
  keepDraft: (draft, { drafts }) => drafts.keep(draft).then(() => null),
  discardDraft: (draft, { drafts }) => drafts.discard(draft).then(() => null),
};
