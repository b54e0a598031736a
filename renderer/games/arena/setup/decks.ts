import type { DeckList } from '../../../../shared/games/arena/content';
import { request } from '../../../bridge';
import { useKept } from '../../../shell/lists/kept';
import { useMissingNames } from '../../../shell/lists/missing';
import { chosenPacks } from '../../../shell/packs/chosen';

export const faultsOf = (list: DeckList) => request('checkList', { game: 'arena', list, packs: chosenPacks('arena') });

/** The player's own decks and drafts, and a way to read them again after a change. */
export const useKeptDecks = () => useKept('arena', faultsOf);

/** Names a card or a warband, also one of a pack that is switched off. */
export const useCardNames = (anyMissing: boolean) => useMissingNames('arena', anyMissing, (id) => `arena-cards:cards.${id}.name`);
