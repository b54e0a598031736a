// R66: whom the player has crossed off. The rules know nothing of it.
import { z } from 'zod';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { RealmView } from '#shared/games/realm/view.ts';
import { realmNow, useRealm } from '../state.ts';
import { type Case, caseOf, type Notes } from './clues.ts';

const notesSchema = z.object({ crossed: z.array(z.string()), helped: z.boolean() });
const BLANK: Notes = { crossed: [], helped: false };

const keptSchema = z.object({ books: z.record(z.string(), notesSchema) }).catch({ books: {} });
/** The notes of earlier games are dropped, the oldest first. */
const MOST_KEPT = 40;

/** By game and seat. They outlast the window. */
const useBooks = create(
  persist<z.infer<typeof keptSchema>>(() => ({ books: {} }), {
    name: 'realm-casebooks',
    merge: (kept) => keptSchema.parse(kept),
  }),
);

/** Heroes who play together share one casebook, as they share their clues. */
function ownKey(): string {
  const { id, options, viewer } = realmNow();
  return options.together ? id : `${id} ${viewer}`;
}

function useNotes(): Notes {
  const key = useRealm(ownKey);
  return useBooks(({ books }) => books[key] ?? BLANK);
}

export function useCase({ mystery }: RealmView): Case | undefined {
  const notes = useNotes();
  return mystery ? caseOf(mystery, notes) : undefined;
}

export function note(notes: Notes): void {
  const key = ownKey();
  const others = Object.entries(useBooks.getState().books).filter(([each]) => each !== key);
  useBooks.setState({ books: Object.fromEntries([...others.slice(-MOST_KEPT), [key, notes]]) });
}
