import { followDevice } from '#renderer/input/device.ts';
import { followPads } from '#renderer/input/gamepad/index.ts';
import { explainLongPresses } from '#renderer/input/longPress.ts';
import { guardPrompts, notePrompt } from '#renderer/input/strays.ts';
import { type Shown, usePlayback } from '#renderer/play/playback.ts';
import { padScreen } from './gamepad.ts';
import { useShell } from './navigation.ts';

/** What the person at the screen is asked: a choice, to lift the curtain, or what to do after the end. */
const question = (shown: Shown | null) => (shown?.decision?.actions.length ? shown.decision : (shown?.curtain ?? shown?.outcome));

/** Sets up what every screen has in common of the mouse, touch, the keyboard and gamepads. */
export function followInput(): void {
  followDevice();
  explainLongPresses();
  guardPrompts();
  followPads(padScreen);
  usePlayback.subscribe(({ shown }, { shown: before }) => {
    const asked = question(shown) ?? null;
    if (shown?.playbackId !== before?.playbackId || (asked !== null && asked !== question(before))) notePrompt();
  });
  useShell.subscribe(({ page }, before) => page !== before.page && notePrompt());
}
