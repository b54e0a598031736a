import { create } from 'zustand';
import type { Layout } from './layout.ts';
import type { Picture } from './picture.ts';
import type { Shape } from './shapes.ts';

export interface Piece {
  /** One for each face of the shape. Like pieces share the same array, and so one place in the atlas. */
  pictures: readonly Picture[];
  face: number;
  /** The index of the piece that it lies on. */
  on?: number | null;
  dim?: boolean;
}

/** How the pieces come to be as they are. Those that it does not name turn over, hop or fade as they need. */
export interface Motion {
  /** New for each motion. It also seeds the throw. */
  id: number;
  duration: number;
  thrown?: readonly number[];
  /** These fly at the element, and come back. */
  hurled?: { pieces: readonly number[]; at(): Element | null };
}

/** What a `Tray` asks the canvas to draw behind it. */
export interface TrayRequest {
  element: HTMLElement;
  shape: Shape;
  pieces: readonly Piece[];
  layout: Layout;
  felt: string;
  dimsBoard: boolean;
  motion: Motion | null;
}

export const useTrays = create<Record<string, TrayRequest>>(() => ({}));
