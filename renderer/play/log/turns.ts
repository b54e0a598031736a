import { useMemo } from 'react';
import type { TurnStart } from '#shared/ipc.ts';
import { usePlayback } from '../playback.ts';

/** The events under one stamp: a seat's turn, or what happens between turns. */
export interface Turn<Event> extends TurnStart {
  events: Event[];
}

const SET_UP: TurnStart = { round: 0, seat: null, from: 0 };

/** Cuts the log at its stamps. The first turn is the set-up. A turn whose first event has not been shown yet is left out. */
export function turnsOf<Event>(log: readonly Event[], starts: readonly TurnStart[]): Turn<Event>[] {
  const begun = [SET_UP, ...starts.filter(({ from }) => from < log.length)];
  return begun.map((start, index) => ({ ...start, events: log.slice(start.from, begun[index + 1]?.from) }));
}

/** The turns of each round, in order. Rounds before `first` are counted as part of it. */
export function roundsOf<Event>(turns: Turn<Event>[], first = 0): [round: number, turns: Turn<Event>[]][] {
  const rounds = new Map<number, Turn<Event>[]>();
  for (const turn of turns) {
    const round = Math.max(first, turn.round);
    rounds.set(round, [...(rounds.get(round) ?? []), turn]);
  }
  return [...rounds];
}

/** The log as far as it may be told, whole and by turns. It lacks a suspenseful event until the table has shown its result. */
export function useLog<Event>(isSuspenseful?: (event: Event) => boolean): { log: Event[]; turns: Turn<Event>[] } {
  const shownLog = usePlayback(({ shown }) => shown?.log as Event[] | undefined);
  const starts = usePlayback(({ shown }) => shown?.turns);
  const waiting = usePlayback(({ shown }) => Boolean(shown?.playing && isSuspenseful?.(shown.playing.event as Event)));
  return useMemo(() => {
    const log = (waiting ? shownLog?.slice(0, -1) : shownLog) ?? [];
    return { log, turns: turnsOf(log, starts ?? []) };
  }, [shownLog, starts, waiting]);
}
