import type { ReactNode } from 'react';
import type { Seat } from '#shared/game.ts';
import { classes } from './classes.ts';
import styles from './Ring.module.css';
import { SeatEmblem } from './SeatEmblem.tsx';
import { seatStyle } from './seatStyle.ts';

/** A portrait in a ring of its seat's colour, marked with its shape. With no seat, both are those of the `seatStyle` around it. */
export const Ring = ({ seat, className, children }: { seat?: Seat; className?: string; children: ReactNode }) => (
  <span className={classes(styles.ring, className)} style={seat === undefined ? undefined : seatStyle(seat)}>
    <span className={styles.portrait}>{children}</span>
    <SeatEmblem className={styles.emblem} />
  </span>
);
