import { type RefObject, useEffectEvent, useLayoutEffect } from 'react';
import { keyFor } from '#renderer/keys.ts';

/** A single key that works anywhere but in a text field, and not from behind a dialog that `owner` is outside of. */
export function useShortcut(key: string | undefined, run: () => void, owner?: RefObject<HTMLElement | null>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || keyFor(event, owner?.current) !== key) return;
    event.preventDefault();
    run();
  });
  // Before the paint, or a key could be shown and yet be lost.
  useLayoutEffect(() => {
    if (!key) return;
    const listener = (event: KeyboardEvent) => onKey(event);
    // Captured, because the library's controls stop the keys that they see.
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, [key]);
}
