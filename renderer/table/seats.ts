import type { Seat } from '#shared/game.ts';

/** Told apart by lightness as well as hue. */
const COLOURS = ['#4f9be8', '#e0553f', '#f2c744', '#a578d9', '#5cbf8a'];

export const seatColour = (seat: Seat): string => COLOURS[seat] ?? '#8a8178';

/** Gives the page's style sheets each seat's colour, as `--seat-0` and so on. The panel kit reads it from there. */
export function publishSeats({ style }: HTMLElement) {
  for (const [seat, colour] of COLOURS.entries()) style.setProperty(`--seat-${seat}`, colour);
}
