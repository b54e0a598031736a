import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { i18next } from '#renderer/i18n.ts';
import { showNotice } from '#renderer/play/notices.ts';
import { openPacks } from '#renderer/play/overlays.ts';
import { renewRepertoire } from '#renderer/play/repertoire.ts';
import { Fault } from '#shared/fault.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { AddedPack, Mistakes, NameAnswer } from '#shared/pack.ts';
import { setContent, useShell } from '../navigation.ts';
import { combinePacks, listPacks, remember, rememberedContent, rememberedPacks } from './content.ts';
import { readDropped } from './dropped.ts';

/** Chooses the packs for a game's set-up, or else gives the mistakes that they make together. */
export async function choosePacks(game: GameId, wanted: string[]): Promise<Mistakes | undefined> {
  const chosen = await combinePacks(game, wanted);
  if ('mistakes' in chosen) return chosen;
  setContent(game, chosen);
  await remember(game, wanted).finally(renewRepertoire);
}

const gamesWith = (id: string) => GAME_IDS.filter((game) => rememberedPacks(game).includes(id));

/** Brings the list, and each choice that has this pack, up to date. A game not yet loaded lays its packs when it is. */
async function changed(id: string): Promise<void> {
  await listPacks();
  for (const game of gamesWith(id)) if (useShell.getState().contents[game]) setContent(game, await rememberedContent(game));
  await renewRepertoire();
}

/** The question about a pack whose name is taken, while it is asked. */
export const useTaken = create<{ taken?: { name: string; onAnswer(answer?: NameAnswer): void } }>(() => ({}));

async function askAbout(error: unknown): Promise<AddedPack | null> {
  if (!(error instanceof Fault && error.code === 'packNameTaken')) throw error;
  const name = String(error.values.pack);
  const answer = await new Promise<NameAnswer | undefined>((onAnswer) => useTaken.setState({ taken: { name, onAnswer } }));
  useTaken.setState({ taken: undefined });
  return answer ? request('settlePack', { name, answer }) : null;
}

let adding: Promise<unknown> = Promise.resolve();

/** Adds one pack at a time, since each may bring a question, and says what became of it. */
function add(offer: () => Promise<AddedPack | null>): Promise<void> {
  const done = adding.then(async () => {
    const pack = await offer().catch(askAbout);
    if (!pack) return;
    const { id, name, count, fault, result } = pack;
    await (result === 'unchanged' ? listPacks() : changed(id));
    if (count === 0 && !fault) return showNotice(i18next.t(`packs:${result}`, { name }));
    openPacks();
    showNotice(i18next.t('packs:mistaken', { name }), 'bad');
  });
  adding = done.catch(() => {});
  return done;
}

export const addPicked = (kind: 'folder' | 'zip'): Promise<void> => add(() => request('addPack', kind));

export const addDropped = (file: File, entry: FileSystemEntry | null): Promise<void> =>
  add(async () => request('dropPack', await readDropped(file, entry)));

export async function removePack(id: string): Promise<void> {
  await request('removePack', id);
  await changed(id);
  for (const game of gamesWith(id))
    await remember(
      game,
      rememberedPacks(game).filter((each) => each !== id),
    );
}
