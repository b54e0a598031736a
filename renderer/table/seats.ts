import { HOUSE, type Seat } from '#shared/game.ts';

/** A polygon within the unit circle, anticlockwise from above. `y` runs down a page, and south on the table. */
export type Shape = readonly (readonly [x: number, y: number])[];

/** Repeats corners round the circle. Each is its distance from the middle, and its share of one repeat. */
const repeated = (times: number, ...corners: [reach: number, share: number][]): Shape =>
  Array.from({ length: times }, (_, turn) =>
    corners.map(([reach, share]) => {
      const angle = ((turn + share) / times) * 2 * Math.PI;
      return [Math.sin(angle) * reach, Math.cos(angle) * reach] as const;
    }),
  ).flat();

export const CIRCLE = repeated(18, [0.86, 0]);
const SQUARE = repeated(4, [1, 0.47], [1, 0.53]);
const TRIANGLE = repeated(3, [1, -0.035], [1, 0.035]);
const LOZENGE = repeated(4, [1, 0]).map(([x, y]) => [x, y * 0.88] as const);
const STAR = repeated(5, [0.58, 0], [1, 0.5]);
const SAW = repeated(11, [1, 0], [0.76, 0.5]);
const HEXAGON = repeated(6, [0.86, 0]);

/** The colours stay apart under each kind of colour blindness, and the shapes need no colour at all. */
const SEATS = [
  { colour: '#4a90f5', shape: CIRCLE },
  { colour: '#e8562e', shape: SQUARE },
  { colour: '#f8d838', shape: TRIANGLE },
  { colour: '#c8649e', shape: STAR },
  { colour: '#9cf0d2', shape: LOZENGE },
];
const MONSTERS = { colour: '#3a2c44', shape: SAW };
const NEUTRAL = { colour: '#7a6e60', shape: HEXAGON };

const lookOf = (seat: Seat | undefined) => (seat === HOUSE ? MONSTERS : (SEATS[seat ?? -1] ?? NEUTRAL));

/** The house's is that of monsters. With no seat, it is that of what belongs to nobody. */
export const seatColour = (seat?: Seat): string => lookOf(seat).colour;
export const seatShape = (seat?: Seat): Shape => lookOf(seat).shape;

/** For a thin line, in which the house's dark colour would be lost. */
export const seatLine = (seat?: Seat): string => (seat === undefined || seat === HOUSE ? '#f4eee4' : seatColour(seat));

/** Gives the page's style sheets each seat's colour and shape, as `--seat-0`, `--seat-0-shape` and so on. The panel kit reads them from there. */
export function publishSeats({ style }: HTMLElement) {
  for (const [seat, { colour, shape }] of SEATS.entries()) {
    const corners = shape.map((corner) => corner.map((along) => `${(50 + along * 50).toFixed(1)}%`).join(' '));
    style.setProperty(`--seat-${seat}`, colour);
    style.setProperty(`--seat-${seat}-shape`, `polygon(${corners.join()})`);
  }
}
