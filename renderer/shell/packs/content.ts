import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { i18next } from '#renderer/i18n.ts';
import { attempt, showNotice } from '#renderer/play/notices.ts';
import { changeSettings, useSettings } from '#renderer/settings.ts';
import type { GameId } from '#shared/game.ts';
import type { CombinedContent, Mistakes, PackEntry } from '#shared/pack.ts';

/** The packs that have been added, in the order in which they are applied. Null until they have been asked for. */
export const usePacks = create<{ packs: PackEntry[] | null }>(() => ({ packs: null }));

export async function listPacks(): Promise<void> {
  usePacks.setState({ packs: await request('packs', undefined) });
}

export const packsFor = (game: GameId, packs: PackEntry[] | null): PackEntry[] => packs?.filter(({ holds }) => holds[game]) ?? [];

export const rememberedPacks = (game: GameId): string[] => useSettings.getState().packs[game] ?? [];

export const remember = (game: GameId, packs: string[]): Promise<void> =>
  changeSettings({ packs: { ...useSettings.getState().packs, [game]: packs } });

/** A game's content, and the packs that are in it. */
export type ChosenContent = CombinedContent & { packs: string[] };

/** Combines those of the wanted packs that can be played, or else gives the mistakes that they make together. */
export async function combinePacks(game: GameId, wanted: string[]): Promise<ChosenContent | Mistakes> {
  const packs = packsFor(game, usePacks.getState().packs).flatMap(({ id }) => (wanted.includes(id) ? id : []));
  const combined = await request('combinePacks', { game, packs });
  return 'mistakes' in combined ? combined : { ...combined, packs };
}

/** A game's content with the packs last chosen for it, as they are now. */
export async function rememberedContent(game: GameId): Promise<ChosenContent> {
  const wanted = rememberedPacks(game);
  if (wanted.length > 0) {
    const chosen = await listPacks()
      .then(() => combinePacks(game, wanted))
      .catch(() => undefined);
    if (chosen && 'content' in chosen) return chosen;
    showNotice(i18next.t('packs:dropped'), 'bad');
    attempt(remember(game, []));
  }
  return { content: await request('content', game), packs: [] };
}
