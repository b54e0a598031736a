import { create } from 'zustand';
import type { Cell } from './grid.ts';

interface Hover {
  /** The cell under the pointer, or under the keyboard's cursor. */
  hovered: Cell | null;
  /** The cell whose tooltip is open. */
  explained: Cell | null;
}

/** The canvas and the page are separate React roots, so they share this through a store. There is one board at a time. */
export const useHover = create<Hover>(() => ({ hovered: null, explained: null }));

export function setHovered(hovered: Cell | null): void {
  if (hovered !== useHover.getState().hovered) useHover.setState({ hovered });
}
