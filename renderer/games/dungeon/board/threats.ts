import { useEffect } from 'react';
import { create } from 'zustand';
import type { Cell } from '#renderer/play/board/grid.ts';
import { consult } from '#renderer/play/hints.ts';
import type { ThreatMap } from '#shared/games/dungeon/advice.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';
import { useDungeon } from '../state.ts';
import type { Choice } from './choices.ts';

/** `of` is the decision at which they were asked for. */
const useAnswer = create<{ of?: unknown; threats?: ThreatMap }>(() => ({}));

async function ask(of: unknown): Promise<void> {
  if (useAnswer.getState().of === of) return;
  useAnswer.setState({ of }, true);
  const threats = await consult<ThreatMap>({ about: 'threats' });
  if (useAnswer.getState().of === of) useAnswer.setState({ threats });
}

/** The threats at this prompt, once they have come. They are asked for when something first `wants` them. */
export function useThreats(wants: boolean): ThreatMap | undefined {
  const decision = useDungeon((shown) => shown.decision);
  const walks = Boolean(decision?.actions.length) && (decision?.prompt.ask === 'hero' || decision?.prompt.ask === 'shift');
  useEffect(() => {
    if (wants && walks) void ask(decision);
  }, [wants, walks, decision]);
  return useAnswer(({ of, threats }) => (of === decision ? threats : undefined));
}

/** Where the hero would stand once the choice on a cell is made. */
export const standingAfter = ({ heroes, active }: DungeonView, cell: Cell, choice: Choice | undefined): Square =>
  choice?.route?.square ?? (choice && heroes[active]?.square) ?? cell;
