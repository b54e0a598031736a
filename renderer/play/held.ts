import { create } from 'zustand';
import type { Decision, Seat } from '#shared/game.ts';
import { type Shown, usePlayback } from './playback.ts';

interface Held extends Pick<Shown, 'advice' | 'canUndo' | 'canRedo'> {
  decision: Decision | null;
  /** For each seat, how long the log was when it last chose. */
  seen: Record<Seat, number>;
  /** How long the log was when the game was opened. Null in a replay, where nothing is news. */
  opened: number | null;
}

const NOTHING: Held = { decision: null, advice: null, canUndo: false, canRedo: false, seen: {}, opened: null };

/** The last prompt, kept while a move is on its way and its events play, so that the panels hold still. */
export const useHeld = create<Held>(() => NOTHING);

function hold(shown: Shown | null, before: Shown | null): void {
  if (!shown || shown.content !== before?.content) useHeld.setState(NOTHING);
  if (!shown) return;
  const { decision, advice, canUndo, canRedo, log, outcome, curtain } = shown;
  const { seen, opened } = useHeld.getState();
  if (decision || outcome || curtain !== null) {
    useHeld.setState({
      decision,
      advice,
      canUndo,
      canRedo,
      opened: shown.replay ? null : (opened ?? (decision ? log.length : null)),
    });
  } else if (before?.decision?.actions.length && before.content === shown.content) {
    useHeld.setState({ seen: { ...seen, [before.viewer]: before.log.length } });
  }
}

hold(usePlayback.getState().shown, null);
usePlayback.subscribe(({ shown }, { shown: before }) => hold(shown, before));
