import { PadReader, type Reading } from './reader.ts';

/** In milliseconds. A timer and not an animation frame, which would keep the page drawing. */
const INTERVAL = 16;
/** After a stall the camera must not leap. */
const LONGEST_STEP = 0.1;

const connected = () => navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');

/** Reads every gamepad, but only while there is one and the window is in front. `seconds` have passed since the last reading. */
export function pollPads(heed: (reading: Reading, id: string, seconds: number) => void): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  const restart = () => {
    clearInterval(timer);
    if (!document.hasFocus() || connected().length === 0) return;
    const readers: PadReader[] = [];
    let before = performance.now();
    const poll = () => {
      const now = performance.now();
      const seconds = Math.min(LONGEST_STEP, (now - before) / 1000);
      before = now;
      for (const pad of connected()) {
        const reader = readers[pad.index] ?? new PadReader();
        readers[pad.index] = reader;
        heed(reader.read(pad, now), pad.id, seconds);
      }
    };
    timer = setInterval(poll, INTERVAL);
    poll();
  };
  for (const type of ['gamepadconnected', 'gamepaddisconnected', 'focus', 'blur']) addEventListener(type, restart);
}
