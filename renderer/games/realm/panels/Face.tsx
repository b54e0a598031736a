import type { CSSProperties } from 'react';
import type { Seat } from '../../../../shared/game';
import { classes } from '../../../hud/classes';
import { Portrait } from '../../../table/figures/Portrait';
import { seatColour } from '../../../table/seats';
import { useRealm } from '../state';
import styles from './Face.module.css';

/** A hero's portrait in a ring of its seat's colour. */
export function Face({ seat, className }: { seat: Seat; className?: string }) {
  const figure = useRealm(({ content, view }) => content.figures[view.heroes[seat]?.id ?? '']);
  return (
    <span className={classes(styles.face, className)} style={{ '--seat': seatColour(seat) } as CSSProperties}>
      <Portrait figure={figure} crop="bust" className={styles.portrait} />
    </span>
  );
}
