import type { Player } from '#shared/ipc.ts';

/** A seat as it is being set up. `side` is the id of its hero or army, or null to leave that to chance. */
export interface SeatPlan extends Player {
  /** Stays with the seat when the order changes. */
  key: number;
  side: string | null;
}

export function withSeat(seats: SeatPlan[], control: Player['control'], side: string | null = null): SeatPlan[] {
  const key = Math.max(-1, ...seats.map((seat) => seat.key)) + 1;
  return [...seats, { key, name: '', control, side }];
}

export const changed = (seats: SeatPlan[], key: number, change: Partial<Player>): SeatPlan[] =>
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
