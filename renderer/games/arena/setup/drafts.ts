import { request } from '#renderer/bridge.ts';
import { i18next } from '#renderer/i18n.ts';
import type { DeckList } from '#shared/games/arena/content.ts';
import type { Draft } from '#shared/lists.ts';

export type DeckDraft = Draft<DeckList> & { list: DeckList };

export const hasDeck = (draft: Draft<DeckList>): draft is DeckDraft => draft.list !== undefined;

const workOf = ({ name, list, replaces }: DeckDraft) =>
  JSON.stringify([name.trim(), list.warband, list.cards.toSorted(), replaces?.id, replaces?.revision]);

/** The drafts that hold nothing that an earlier one does not. */
export function repeatsIn(drafts: DeckDraft[]): DeckDraft[] {
  const works = drafts.map(workOf);
  return drafts.filter((draft, index) => works.indexOf(workOf(draft)) < index);
}

/** Not while the builder is open: its draft may equal another only on the way to something else. */
export async function discardRepeats(): Promise<void> {
  const drafts = (await request('drafts', 'arena')) as Draft<DeckList>[];
  for (const { id } of repeatsIn(drafts.filter(hasDeck))) await request('discardDraft', { game: 'arena', id });
}

const CHANGES_SHOWN = 2;

/** Drafts of one name are numbered, and each shows how it differs from `usual`, its warband's ready-made cards. */
export function draftLabel(draft: DeckDraft, all: DeckDraft[], usual: string[], nameOf: (id: string) => string): string {
  const titleOf = ({ name, list }: DeckDraft) => name.trim() || nameOf(list.warband);
  const name = titleOf(draft);
  const namesakes = all.filter((other) => titleOf(other) === name);
  if (namesakes.length < 2) return i18next.t('arena-setup:decks.draft', { name });
  const { cards } = draft.list;
  const sharers = (card: string) => namesakes.filter(({ list }) => list.cards.includes(card) === cards.includes(card)).length;
  const changes = [...new Set([...cards, ...usual])]
    .filter((card) => cards.includes(card) !== usual.includes(card))
    .sort((a, b) => sharers(a) - sharers(b))
    .map((card) => `${cards.includes(card) ? '+' : '−'}${nameOf(card)}`);
  return i18next.t('arena-setup:decks.namesake', {
    name,
    number: namesakes.indexOf(draft) + 1,
    changes: changes.slice(0, CHANGES_SHOWN).join(', ') + (changes.length > CHANGES_SHOWN ? '…' : ''),
    context: changes.length > 0 ? 'changed' : undefined,
  });
}
