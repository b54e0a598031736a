import { z } from 'zod';
import { type Player, playerSchema } from '#shared/ipc.ts';

const seatSchema = z.object({
  /** Stays with the seat when the order changes. */
  key: z.int(),
  name: playerSchema.shape.name.catch(''),
  control: playerSchema.shape.control.catch('normal'),
  /** The id of its hero or army, or null to leave that to chance. */
  side: z.string().nullable().catch(null),
});

/** A seat as it is being set up. */
export type SeatPlan = z.infer<typeof seatSchema>;

interface Seating {
  sides: { id: string }[];
  fewest: number;
  most: number;
  usual: SeatPlan[];
}

/** Reads remembered seats. One whose side has gone keeps its player, and is left to chance. */
export const seatsSchema = ({ sides, fewest, most, usual }: Seating) =>
  z
    .array(seatSchema.transform((seat) => (sides.some(({ id }) => id === seat.side) ? seat : { ...seat, side: null })))
    .min(fewest)
    .max(most)
    .refine((seats) => new Set(seats.map(({ key }) => key)).size === seats.length)
    .catch(usual);

/** A person with the first side, against a computer. */
export const duel = (sides: { id: string }[]): SeatPlan[] => withSeat(withSeat([], 'person', sides[0]?.id), 'normal');

/** A remembered switch that is usually off. */
export const switchSchema = z.boolean().catch(false);

export function withSeat(seats: SeatPlan[], control: Player['control'], side: string | null = null): SeatPlan[] {
  const key = Math.max(-1, ...seats.map((seat) => seat.key)) + 1;
  return [...seats, { key, name: '', control, side }];
}

export const changed = (seats: SeatPlan[], key: number, change: Partial<SeatPlan>): SeatPlan[] =>
  seats.map((seat) => (seat.key === key ? { ...seat, ...change } : seat));

/** Gives a seat a side. A seat that held it takes the other's old one in exchange. */
export function withSide(seats: SeatPlan[], key: number, side: string | null): SeatPlan[] {
  const old = seats.find((seat) => seat.key === key)?.side ?? null;
  return seats.map((seat) => {
    if (seat.key === key) return { ...seat, side };
    return side !== null && seat.side === side ? { ...seat, side: old } : seat;
  });
}

export function movedUp(seats: SeatPlan[], index: number): SeatPlan[] {
  return index > 0 ? seats.toSpliced(index - 1, 2, ...seats.slice(index - 1, index + 1).reverse()) : seats;
}

/** A name typed before the seat went to the computer is not the computer's. */
export const playersOf = (seats: SeatPlan[]): Player[] =>
  seats.map(({ name, control }) => ({ name: control === 'person' ? name.trim() : '', control }));
