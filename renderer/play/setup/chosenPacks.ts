import { createContext, type ReactNode } from 'react';
import { create } from 'zustand';
import { takeAssetsFrom } from '#renderer/packAssets.ts';
import type { GameId } from '#shared/game.ts';
import type { PackAssets } from '#shared/pack.ts';
import { useCampaign } from '../campaign/store.ts';
import { usePlayback } from '../playback.ts';
import { useRepertoire } from '../repertoire.ts';

/** The packs chosen for each game's next set-up. `version` is new for each choice. */
export const useChosen = create<Partial<Record<GameId, { packs: string[]; packed?: PackAssets; version: number }>>>(() => ({}));

export const chosenPacks = (game: GameId): string[] => useChosen.getState()[game]?.packs ?? [];

takeAssetsFrom((game) => {
  const shown = usePlayback.getState().shown ?? useCampaign.getState().shown;
  return (shown?.game === game ? shown : (useChosen.getState()[game] ?? useRepertoire.getState()[game]))?.packed;
});

/** The shell's button for choosing packs, which each game's set-up sheet shows in its head. */
export const PacksSlot = createContext<ReactNode>(null);
