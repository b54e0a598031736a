import { useEffect } from 'react';
import { keyFor } from '#renderer/keys.ts';
import { skip, usePlayback } from './playback.ts';

/** In pixels: a press that travels further is turning the camera. */
const DRAG = 6;
/** In milliseconds: Space so soon after a skip is one skip too many, and must not answer the prompt that has come. */
const AFTERTHOUGHT = 600;

const playing = () => Boolean(usePlayback.getState().shown?.playing);
const within = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector) !== null;

/** A click or Space passes over what is playing. */
export function useSkipping(): void {
  useEffect(() => {
    let down: PointerEvent | null = null;
    let skipped = Number.NEGATIVE_INFINITY;
    const press = (event: PointerEvent) => {
      down = playing() ? event : null;
    };
    const click = (event: MouseEvent) => {
      const still = down && Math.hypot(event.x - down.x, event.y - down.y) < DRAG;
      // Later, or this same click would answer the prompt that skipping brings.
      if (still && !within(event, '[role="toolbar"], [role="dialog"]')) setTimeout(skip);
      down = null;
    };
    const key = (event: KeyboardEvent) => {
      if (keyFor(event) !== ' ') return;
      if (!playing() && event.timeStamp - skipped > AFTERTHOUGHT) return;
      event.preventDefault();
      event.stopPropagation();
      skipped = event.timeStamp;
      skip();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointerdown', press, options);
    window.addEventListener('click', click, options);
    window.addEventListener('keydown', key, options);
    return () => listening.abort();
  }, []);
}
