import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { i18next } from '#renderer/i18n.ts';
import { attempt, showNotice } from '#renderer/play/notices.ts';
import { changeSettings, useSettings } from '#renderer/settings.ts';
import type { GameId } from '#shared/game.ts';
import type { Mistakes, PackEntry, Stock } from '#shared/pack.ts';

/** The packs that have been added, in the order in which they are laid. Null until they have been asked for. */
export const usePacks = create<{ packs: PackEntry[] | null }>(() => ({ packs: null }));

export async function listPacks(): Promise<void> {
  usePacks.setState({ packs: await request('packs', undefined) });
}

export const packsFor = (game: GameId, packs: PackEntry[] | null): PackEntry[] => packs?.filter(({ holds }) => holds[game]) ?? [];

export const rememberedPacks = (game: GameId): string[] => useSettings.getState().packs[game] ?? [];

export const remember = (game: GameId, packs: string[]): Promise<void> =>
  changeSettings({ packs: { ...useSettings.getState().packs, [game]: packs } });

/** A game's content, and the packs that are in it. */
export type Laid = Stock & { packs: string[] };

/** Lays those of the wanted packs that can be played, or else gives the mistakes that they make together. */
export async function lay(game: GameId, wanted: string[]): Promise<Laid | Mistakes> {
  const packs = packsFor(game, usePacks.getState().packs).flatMap(({ id }) => (wanted.includes(id) ? id : []));
  const stock = await request('combinePacks', { game, packs });
  return 'mistakes' in stock ? stock : { ...stock, packs };
}

/** A game's content with the packs last chosen for it, as they are now. */
export async function layRemembered(game: GameId): Promise<Laid> {
  const wanted = rememberedPacks(game);
  if (wanted.length > 0) {
    const laid = await listPacks()
      .then(() => lay(game, wanted))
      .catch(() => undefined);
    if (laid && 'content' in laid) return laid;
    showNotice(i18next.t('packs:dropped'), 'bad');
    attempt(remember(game, []));
  }
  return { content: await request('content', game), packs: [] };
}
