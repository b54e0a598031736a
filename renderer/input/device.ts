import { create } from 'zustand';
import type { Make } from './gamepad/buttons.ts';

/** The make of the gamepad that is in use, or null once a key or a pointer has been pressed since. */
export const usePad = create<Make | null>(() => null);

export function followDevice(): void {
  // The gamepad's own keys, and the hover of a long press, are made by script.
  const putDown = ({ isTrusted }: Event) => isTrusted && usePad.setState(null);
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, putDown, true);
  usePad.subscribe((make) => document.documentElement.toggleAttribute('data-pad', make !== null));
}
