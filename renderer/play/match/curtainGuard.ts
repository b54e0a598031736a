import { type RefObject, useLayoutEffect, useState } from 'react';

/** In milliseconds. It is longer than the gap in a double click, or between a key's first two repeats. */
const QUIET = 700;

/**
 * Stricter than any other prompt, since a secret lies behind it. It stops Space, which skips; a held key; and a press on `holder`
 * that comes soon after the button has appeared, or after another press. It says whether a press would count now.
 */
export function useCurtainGuard(holder: RefObject<HTMLElement | null>): boolean {
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    // Compared with the time of the press itself, since a busy page hears of it late.
    let readySince: number;
    const wait = () => {
      readySince = Number.POSITIVE_INFINITY;
      setReady(false);
      clearTimeout(timer);
      timer = setTimeout(() => {
        readySince = performance.now();
        setReady(true);
      }, QUIET);
    };
    const press = (event: Event, stray = false) => {
      const onButton = event.target instanceof Node && holder.current?.contains(event.target);
      if (onButton && !stray && event.timeStamp >= readySince) return;
      wait();
      if (!onButton) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const key = (event: KeyboardEvent) => {
      // The button takes these with any modifier, which `keyOf` would pass over.
      const space = event.code === 'Space' || event.key === ' ';
      if (space || event.key === 'Enter') press(event, space || event.repeat);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointerdown', press, options);
    window.addEventListener('keydown', key, options);
    wait();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [holder]);
  return ready;
}
