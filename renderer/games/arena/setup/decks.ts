import { request } from '#renderer/bridge.ts';
import { useKept } from '#renderer/play/lists/kept.ts';
import { useMissingNames } from '#renderer/play/lists/missing.ts';
import { chosenPacks } from '#renderer/play/setup/chosenPacks.ts';
import type { DeckList } from '#shared/games/arena/content.ts';

export const faultsOf = (list: DeckList) => request('checkList', { game: 'arena', list, packs: chosenPacks('arena') });

/** The player's own decks and drafts, and a way to read them again after a change. */
export const useKeptDecks = () => useKept('arena', faultsOf);

/** Names a card or a warband, also one of a pack that is switched off. */
export const useCardNames = (anyMissing: boolean) => useMissingNames('arena', anyMissing, (id) => `arena-cards:cards.${id}.name`);
