import { useCallback, useEffect, useState } from 'react';
import type { DeckList } from '../../../../shared/games/arena/content';
import type { NamedList } from '../../../../shared/lists';
import { request } from '../../../bridge';
import { attempt } from '../../../shell/notices';
import { chosenPacks } from '../../../shell/packs/chosen';

export type KeptDeck = NamedList<DeckList> & { legal: boolean };

export const faultsOf = (list: DeckList) => request('checkList', { game: 'arena', list, packs: chosenPacks('arena') });

async function readDecks(): Promise<{ decks: KeptDeck[]; damaged: number }> {
  const { lists, damaged } = await request('lists', 'arena');
  const checked = (lists as NamedList<DeckList>[]).map(async (deck) => ({
    ...deck,
    legal: (await faultsOf(deck.list)).length === 0,
  }));
  return { decks: await Promise.all(checked), damaged };
}

/** The player's own decks, and a way to read them again after a change. */
export function useKeptDecks() {
  const [kept, setKept] = useState({ decks: [] as KeptDeck[], damaged: 0 });
  const reload = useCallback(async () => setKept(await readDecks()), []);
  useEffect(() => attempt(reload()), [reload]);
  return { ...kept, reload };
}
