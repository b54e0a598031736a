import type { Page } from '@playwright/test';
import { BUTTONS, type Chord } from '#renderer/input/gamepad/buttons.ts';

interface Emulated {
  /** Sets the pad's state, and resolves once the page has read it. */
  setPad(down: number[], axes?: number[], timestamp?: number): Promise<void>;
  padReads: number;
  plugPad(plugged: boolean): void;
}

/** A string, since a script runner may add helpers of its own to a function's text. */
const EMULATION = `{
  const pad = { id: 'Pad (STANDARD GAMEPAD)', index: 0, mapping: 'standard', timestamp: 0, buttons: [], axes: [] };
  let plugged = false;
  let onRead;
  window.padReads = 0;
  navigator.getGamepads = () => {
    padReads++;
    onRead?.();
    return [plugged ? pad : null];
  };
  window.plugPad = (now) => {
    plugged = now;
    dispatchEvent(new Event(now ? 'gamepadconnected' : 'gamepaddisconnected'));
  };
  window.setPad = (down, axes = [0, 0, 0, 0], timestamp = performance.now()) => {
    if (!plugged) plugPad(true);
    Object.assign(pad, { axes, timestamp, buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })) });
    return new Promise((resolve) => (onRead = resolve));
  };
}`;

const indexes = (chord: Chord) => chord.split('+').map((name) => (BUTTONS as readonly string[]).indexOf(name));

/** Gives the page a gamepad, through reloads too. It is plugged in by its first use. */
export async function gamepad(page: Page) {
  await page.addInitScript(EMULATION);
  await page.evaluate(EMULATION);
  const set = (down: number[], axes?: number[]) =>
    page.evaluate((state) => (window as unknown as Emulated).setPad(state.down, state.axes), { down, axes });
  /** The release is dated early, so that the next press is never the second of a double press. */
  const tap = (chord: Chord) =>
    page.evaluate(async (down) => {
      const pad = window as unknown as Emulated;
      await pad.setPad(down);
      await pad.setPad([], undefined, performance.now() - 1000);
    }, indexes(chord));
  return {
    async press(...chords: Chord[]) {
      for (const chord of chords) await tap(chord);
    },
    hold: (chord: Chord, axes?: number[]) => set(indexes(chord), axes),
    tilt: (...axes: number[]) => set([], axes),
    unplug: () => page.evaluate(() => (window as unknown as Emulated).plugPad(false)),
    reads: () => page.evaluate(() => (window as unknown as Emulated).padReads),
  };
}
