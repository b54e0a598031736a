import type { CSSProperties } from 'react';
import type { Seat } from '#shared/game.ts';

/** Gives a style sheet the seat's colour as `--seat`, and its shape as `--seat-shape`, which is a `clip-path`. */
export const seatStyle = (seat: Seat) =>
  ({ '--seat': `var(--seat-${seat})`, '--seat-shape': `var(--seat-${seat}-shape)` }) as CSSProperties;
