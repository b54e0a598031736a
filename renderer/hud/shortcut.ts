import { type RefObject, useEffectEvent, useLayoutEffect } from 'react';

/** A single key that works anywhere but in a text field, and not from behind a dialog that `owner` is outside of. */
export function useShortcut(key: string | undefined, run: () => void, owner?: RefObject<HTMLElement | null>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // A Russian keyboard has no Latin letters, so there a key goes by its place.
    const pressed = /^\P{ASCII}$/u.test(event.key) ? event.code.replace(/^Key/, '') : event.key;
    if (pressed.toLowerCase() !== key?.toLowerCase() || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest('input, textarea, select')) return;
    // A toast is an alert dialog too, but covers nothing.
    const dialog = [...document.querySelectorAll('[role="dialog"], [role="alertdialog"]:not([aria-modal="false"])')].at(-1);
    if (dialog && !dialog.contains(owner?.current ?? null)) return;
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
