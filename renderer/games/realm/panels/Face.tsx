import { classes } from '#renderer/hud/classes.ts';
import { SeatRing } from '#renderer/play/Seat.tsx';
import type { Seat } from '#shared/game.ts';
import styles from './Face.module.css';

/** A hero's portrait in a ring of its seat's colour. */
export const Face = ({ seat, className }: { seat: Seat; className?: string }) => (
  <SeatRing seat={seat} className={classes(styles.face, className)} />
);
