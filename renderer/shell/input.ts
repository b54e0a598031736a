import { guardPrompts, notePrompt } from '#renderer/input/strays.ts';
import { type Shown, usePlayback } from '#renderer/play/playback.ts';
import { useShell } from './navigation.ts';

/** What the person at the screen is asked: a choice, to lift the curtain, or what to do after the end. */
const question = (shown: Shown | null) => (shown?.decision?.actions.length ? shown.decision : (shown?.curtain ?? shown?.outcome));

/** Sets up what every screen has in common of the mouse, touch and the keyboard. */
export function followInput(): void {
  guardPrompts();
  usePlayback.subscribe(({ shown }, { shown: before }) => {
    const asked = question(shown) ?? null;
    if (shown?.playbackId !== before?.playbackId || (asked !== null && asked !== question(before))) notePrompt();
  });
  useShell.subscribe(({ page }, before) => page !== before.page && notePrompt());
}
