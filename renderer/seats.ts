import type { CSSProperties } from 'react';
import type { Seat } from '#shared/game.ts';

/** Told apart by lightness as well as hue. */
const COLOURS = ['#4f9be8', '#e0553f', '#f2c744', '#a578d9', '#5cbf8a'];

export const seatColour = (seat: Seat): string => COLOURS[seat] ?? '#8a8178';

/** Gives a style sheet the seat's colour as `--seat`. */
export const seatStyle = (seat: Seat) => ({ '--seat': seatColour(seat) }) as CSSProperties;
