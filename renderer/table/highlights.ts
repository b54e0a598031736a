import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import type { Coordinates } from '#shared/hex.ts';
import { pairs } from './terrain/builder.ts';
import { apart, bearingOf, trailThrough } from './terrain/field.ts';
import type { Marks } from './terrain/marks.ts';

export const [INK, GLOW, CREAM, WHITE, POINTED, DANGER] = ['#2a1a0c', '#ffd860', '#fff2b0', '#fffdf2', '#8fe3ff', '#e2382b'];
/** Short of the hex's border, which is left to the rivers. */
export const RIM = 0.85;

export function glow(marks: Marks, at: Coordinates, haze: string, line: string, width: number): void {
  marks.band(at, [RIM, RIM + 0.07], INK, [0.6, 0]);
  marks.band(at, [0.5, RIM - width], haze, [0, 0.42]);
  marks.band(at, [RIM - width, RIM], line, [1, 1]);
}

export function path(marks: Marks, chain: Coordinates[], paint = WHITE): void {
  // It begins at the rim of the figure's base.
  const [start, ...rest] = trailThrough(chain);
  const trail = rest.filter((spot) => start && apart(start, spot) > 0.5);
  const last = pairs(trail).at(-1);
  if (!last) return;
  marks.line(trail, 0.26, INK, 0.75);
  marks.arrowhead(last[1], bearingOf(...last), 0.42, INK, 0.75);
  marks.line(trail, 0.14, paint, 1);
  marks.arrowhead(last[1], bearingOf(...last), 0.31, paint, 1);
}

/** Inside the canvas: shows a hand while the pointer is over something that can be chosen. */
export function usePointerCursor(choosing: boolean): void {
  const canvas = useThree(({ gl }) => gl.domElement);
  useEffect(() => {
    if (!choosing) return;
    canvas.style.cursor = 'pointer';
    return () => {
      if (canvas.style.cursor === 'pointer') canvas.style.cursor = '';
    };
  }, [canvas, choosing]);
}
