import { classes } from './classes.ts';
import styles from './SeatEmblem.module.css';

/** The shape of the seat whose `seatStyle` is around it, in that seat's colour. Its figures' bases have the same. */
export const SeatEmblem = ({ className }: { className?: string }) => <span className={classes(styles.emblem, className)} />;
