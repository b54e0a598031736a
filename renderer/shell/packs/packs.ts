import { GAME_IDS, type GameId } from '../../../shared/game';
import type { Mistakes } from '../../../shared/pack';
import { request } from '../../bridge';
import { i18next } from '../../words';
import { showNotice } from '../notices';
import { setStock, useRooms } from '../rooms';
import { lay, layRemembered, listPacks, remember, rememberedPacks, usePacks } from './stock';

/** Chooses the packs for a game's set-up, or else gives the mistakes that they make together. */
export async function choosePacks(game: GameId, wanted: string[]): Promise<Mistakes | undefined> {
  const laid = await lay(game, wanted);
  if ('mistakes' in laid) return laid;
  setStock(game, laid);
  await remember(game, wanted);
}

const gamesWith = (id: string) => GAME_IDS.filter((game) => rememberedPacks(game).includes(id));

/** Brings the list, and each choice that has this pack, up to date. A game not yet loaded lays its packs when it is. */
async function changed(id: string): Promise<void> {
  await listPacks();
  for (const game of gamesWith(id)) if (useRooms.getState().contents[game]) setStock(game, await layRemembered(game));
}

export async function addPack(): Promise<void> {
  const pack = await request('addPack', undefined);
  if (!pack) return;
  const known = usePacks.getState().packs?.some(({ id }) => id === pack.id);
  await changed(pack.id);
  const { name, count } = pack;
  if (count > 0) showNotice(i18next.t('packs:mistaken', { name }), 'bad');
  else showNotice(i18next.t(known ? 'packs:updated' : 'packs:added', { name }));
}

export async function removePack(id: string): Promise<void> {
  await request('removePack', id);
  await changed(id);
  for (const game of gamesWith(id))
    await remember(
      game,
      rememberedPacks(game).filter((each) => each !== id),
    );
}
