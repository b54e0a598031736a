import { Inked } from '#renderer/hud/Names.tsx';
import { Ring } from '#renderer/hud/Ring.tsx';
import { seatColour } from '#renderer/table/seats.ts';
import type { Seat } from '#shared/game.ts';
import { useScreen } from './context.tsx';

/** A seat's hero or army, in a ring of its colour. */
export function SeatRing({ seat, className }: { seat: Seat; className?: string }) {
  const { SeatPicture } = useScreen();
  return (
    <Ring seat={seat} className={className}>
      <SeatPicture seat={seat} />
    </Ring>
  );
}

/** A seat's name within a sentence, in its colour. */
export const SeatName = ({ seat }: { seat: Seat }) => <Inked colour={seatColour(seat)}>{useScreen().seatName(seat)}</Inked>;
