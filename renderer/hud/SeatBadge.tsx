import type { Seat } from '#shared/game.ts';
import styles from './SeatBadge.module.css';
import { seatStyle } from './seatStyle.ts';

/** A seat's number on its colour and shape. The words beside it name the seat, so screen readers pass over it. */
export function SeatBadge({ seat }: { seat: Seat }) {
  return (
    <span className={styles.badge} style={seatStyle(seat)} aria-hidden>
      {seat + 1}
    </span>
  );
}
