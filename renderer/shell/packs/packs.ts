import { create } from 'zustand';
import { GAME_IDS, type GameId } from '../../../shared/game';
import type { Mistakes, PackEntry } from '../../../shared/pack';
import { request } from '../../bridge';
import { i18next } from '../../words';
import { showNotice } from '../notices';
import { useRooms } from '../rooms';
import { chosenPacks, useChosen } from './chosen';

/** The packs that have been added, in the order in which they are laid. Null until they have been asked for. */
export const usePacks = create<{ packs: PackEntry[] | null }>(() => ({ packs: null }));

export async function listPacks(): Promise<void> {
  usePacks.setState({ packs: await request('packs', undefined) });
}

export const packsFor = (game: GameId, packs: PackEntry[] | null): PackEntry[] => packs?.filter(({ holds }) => holds[game]) ?? [];

let editions = 0;

/** Lays packs over a game's content for its set-up, or else gives the mistakes that they make together. */
export async function choosePacks(game: GameId, wanted: string[]): Promise<Mistakes | undefined> {
  const packs = packsFor(game, usePacks.getState().packs).flatMap(({ id }) => (wanted.includes(id) ? id : []));
  const stock = await request('combinePacks', { game, packs });
  if ('mistakes' in stock) return stock;
  useChosen.setState({ [game]: { packs, packed: stock.packed, edition: ++editions } });
  useRooms.setState(({ contents }) => ({ contents: { ...contents, [game]: stock.content } }));
}

/** Brings the list, and each choice that has this pack, up to date. */
async function changed(id: string): Promise<void> {
  await listPacks();
  for (const game of GAME_IDS.filter((each) => chosenPacks(each).includes(id))) {
    if (!(await choosePacks(game, chosenPacks(game)))) continue;
    await choosePacks(game, []);
    showNotice(i18next.t('packs:dropped'), 'bad');
  }
}

export async function addPack(): Promise<void> {
  const pack = await request('addPack', undefined);
  if (!pack) return;
  const known = usePacks.getState().packs?.some(({ id }) => id === pack.id);
  await changed(pack.id);
  if (pack.count === 0) showNotice(i18next.t(known ? 'packs:updated' : 'packs:added', { name: pack.name }));
}

export async function removePack(id: string): Promise<void> {
  await request('removePack', id);
  await changed(id);
}
