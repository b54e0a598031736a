import { useMemo } from 'react';
import { ownerOf, useProfiles } from '#renderer/play/profile.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { SaveEntry, SaveSummary } from '#shared/ipc.ts';
import type { ProfileEntry } from '#shared/profile.ts';
import { useShell } from '../navigation.ts';

/** The saves that a profile began or sat down to, and those of nobody on this computer. */
export function savesOf(profile: string | undefined, all: ProfileEntry[], saves: SaveEntry[]): SaveSummary[] {
  const sitters = (save: SaveSummary) => [save, ...Object.keys(save.guests ?? {}).map((guest) => ({ profile: guest }))];
  const isOwn = (save: SaveSummary) => !ownerOf(save, all) || sitters(save).some((each) => ownerOf(each, all)?.id === profile);
  return saves.filter((save) => 'game' in save).filter(isOwn);
}

/** The newest first. Those of other profiles are left to the library. */
export function useOwnSaves(): SaveSummary[] {
  const saves = useShell(({ saves }) => saves);
  const { current, all } = useProfiles();
  return useMemo(() => savesOf(current, all, saves), [current, all, saves]);
}

/** The games that this player has finished or begun. */
export function useTriedGames(): GameId[] {
  const saves = useOwnSaves();
  const records = useProfiles(({ records }) => records);
  return GAME_IDS.filter((game) => records?.games[game].total.played || saves.some((save) => save.game === game));
}
