import { create } from 'zustand';
import { setHovered } from '#renderer/play/board/hover.ts';
import { useHeld } from '#renderer/play/held.ts';
import { perContent } from '#renderer/play/lookUp.ts';
import { type Shown, act as send } from '#renderer/play/playback.ts';
import { typedPlayback } from '#renderer/play/typedPlayback.ts';
import { finder } from '#shared/finder.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { allCards, type DungeonContent } from '#shared/games/dungeon/content.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';

export const { use: useDungeon, now: dungeonNow, useContent, useView } = typedPlayback<Dungeon>('dungeon');

/** What the player has picked or points at, which the board and the panels both show. */
export const useSelection = create<{
  /** The attack picked from the hand, which the board then offers in place of the usual ones. */
  armed: CardId | null;
  /** The squares of the figures that a line of the log is about. */
  pointed: Square[];
}>(() => ({ armed: null, pointed: [] }));

/** Marks squares on the board, until the function that it returns is called. */
export function pointAt(pointed: Square[]): () => void {
  useSelection.setState({ pointed });
  return () => useSelection.setState((now) => (now.pointed === pointed ? { pointed: [] } : now));
}

export function act(...move: DungeonAction[]): void {
  setHovered(null);
  if (move.some(({ type }) => type !== 'square')) useSelection.setState({ armed: null });
  send(...move);
}

export const useViewPart = <Key extends keyof DungeonView>(key: Key): DungeonView[Key] => useView((view) => view[key]);

export type HeldPrompt = Pick<Shown<Dungeon>, 'decision' | 'advice'>;
const NO_PROMPT: HeldPrompt = { decision: null, advice: null };

/** The prompt, which stays while its answer is on its way, so that nothing is drawn twice; it goes once an event plays. */
export function usePrompt<Part>(select: (held: HeldPrompt) => Part): Part {
  const playing = useDungeon((shown) => shown.playing !== null);
  return useHeld((held) => select(playing ? NO_PROMPT : (held as HeldPrompt)));
}

export const libraryOf = perContent((content: DungeonContent) => ({
  card: finder(allCards(content)),
  tile: finder(content.tiles),
}));

export type Library = ReturnType<typeof libraryOf>;
export const useLibrary = (): Library => libraryOf(useContent());
