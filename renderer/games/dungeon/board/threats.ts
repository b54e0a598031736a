import { useEffect } from 'react';
import { create } from 'zustand';
import type { Cell } from '#renderer/play/board/grid.ts';
import { consult } from '#renderer/play/hints.ts';
import type { Threat } from '#shared/games/dungeon/advice.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';
import { useDungeon } from '../state.ts';
import type { Choice } from './choices.ts';

/** `of` is the decision at which they were asked for. A square is null until its answer has come. */
const useAnswers = create<{ of?: unknown; squares: Partial<Record<Square, Threat[] | null>> }>(() => ({ squares: {} }));

async function ask(of: unknown, square: Square): Promise<void> {
  const note = (threats: Threat[] | null) =>
    useAnswers.setState((now) => ({ of, squares: { ...(now.of === of && now.squares), [square]: threats } }));
  const known = useAnswers.getState();
  if (known.of === of && square in known.squares) return;
  note(null);
  const threats = await consult<Threat[] | null>({ threatsOn: square });
  if (threats) note(threats);
}

/** What would attack the hero if its phase ended on a square, once the answer has come. */
export function useThreats(square: Square | null): Threat[] | undefined {
  const decision = useDungeon((shown) => shown.decision);
  const walks = Boolean(decision?.actions.length) && (decision?.prompt.ask === 'hero' || decision?.prompt.ask === 'shift');
  useEffect(() => {
    if (walks && square !== null) void ask(decision, square);
  }, [walks, decision, square]);
  return useAnswers(({ of, squares }) => (of === decision && square !== null && squares[square]) || undefined);
}

/** Where the hero would stand once the choice on a cell is made. With no choice there, only its own square counts. */
export function standingAfter({ heroes, active }: DungeonView, cell: Cell | null, choice: Choice | undefined): Square | null {
  const own = heroes[active]?.square ?? null;
  return choice?.route?.square ?? (choice || cell === own ? own : null);
}
