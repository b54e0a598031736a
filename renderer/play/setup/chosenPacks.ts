import { createContext, type ReactNode } from 'react';
import { create } from 'zustand';
import { takePackedFrom } from '#renderer/packed.ts';
import type { GameId } from '#shared/game.ts';
import type { Packed } from '#shared/pack.ts';
import { usePlayback } from '../playback.ts';

/** The packs chosen for each game's next set-up. `edition` is new for each choice. */
export const useChosen = create<Partial<Record<GameId, { packs: string[]; packed?: Packed; edition: number }>>>(() => ({}));

export const chosenPacks = (game: GameId): string[] => useChosen.getState()[game]?.packs ?? [];

takePackedFrom((game) => {
  const { shown } = usePlayback.getState();
  return (shown?.game === game ? shown : useChosen.getState()[game])?.packed;
});

/** The shell's button for choosing packs, which each game's set-up sheet shows in its head. */
export const PacksSlot = createContext<ReactNode>(null);
