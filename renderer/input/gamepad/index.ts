// A gamepad is a keyboard with few keys: each button sends a key, so whatever the keyboard reaches, it reaches.
import { frontDialog } from '#renderer/keys.ts';
import { usePad } from '../device.ts';
import { focusKeeper } from '../focusKeeper.ts';
import { scrollerOfFocus } from '../scrolling.ts';
import { isStray } from '../strays.ts';
import { showFocus, strike } from '../strokes.ts';
import { KEYS, makeOf } from './buttons.ts';
import { pollPads } from './polling.ts';
import type { PadPress, Reading } from './reader.ts';

/** In pixels a second, at full tilt. */
const SCROLLING = 1400;
/** These mean the same at every prompt. */
const REPEATABLE = /^(Arrow.*|(Shift\+)?Tab|Undo|Redo)$/;

/** What the screens add to the keys. */
export interface PadScreen {
  /** Where the focus belongs when it is lost, outside a dialog. With none, it goes to what is nearest. */
  home(): HTMLElement | undefined;
  /** Told of a key that nothing has heeded. */
  unheeded(key: string): void;
  /** Told of sticks that neither move the focus nor scroll. */
  steer(sticks: Reading, seconds: number): void;
}

export function followPads({ home, unheeded, steer }: PadScreen): void {
  const keepFocus = focusKeeper(home);

  function press({ chord, repeat, ...times }: PadPress): void {
    const keys = KEYS[chord] ?? [];
    const [first] = keys;
    if (!first || (!REPEATABLE.test(first) && isStray(times))) return;
    showFocus();
    // The press that finds the focus must not also act on what it found, unseen.
    if (keepFocus(true) && /^(Enter|Arrow)/.test(first)) return;
    if (!keys.some((key) => strike(key, repeat))) unheeded(first);
  }

  pollPads((reading, id, seconds) => {
    const { presses, shifted, left, right } = reading;
    const takenUp = !usePad.getState();
    if (presses.length > 0 || right) usePad.setState(makeOf(id));
    if (!usePad.getState()) return;
    if (takenUp) showFocus();
    for (const each of presses) if (!takenUp || each.chord !== 'A') press(each);
    keepFocus();
    const scroller = right && !shifted && scrollerOfFocus();
    if (scroller) scroller.scrollBy(right.x * SCROLLING * seconds, right.y * SCROLLING * seconds);
    else if ((right || (shifted && left)) && !frontDialog()) steer(reading, seconds);
  });
  addEventListener('gamepaddisconnected', () => usePad.setState(null));
}
