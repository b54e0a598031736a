import type { CSSProperties } from 'react';
import type { Seat } from '#shared/game.ts';

/** Gives a style sheet the seat's colour as `--seat`. */
export const seatStyle = (seat: Seat) => ({ '--seat': `var(--seat-${seat})` }) as CSSProperties;
