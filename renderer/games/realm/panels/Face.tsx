import type { Seat } from '../../../../shared/game';
import { classes } from '../../../hud/classes';
import { Ring } from '../../../hud/Ring';
import { Portrait } from '../../../table/figures/Portrait';
import { useRealm } from '../state';
import styles from './Face.module.css';

/** A hero's portrait in a ring of its seat's colour. */
export function Face({ seat, className }: { seat: Seat; className?: string }) {
  const figure = useRealm(({ content, view }) => content.figures[view.heroes[seat]?.id ?? '']);
  return (
    <Ring seat={seat} className={classes(styles.face, className)}>
      <Portrait figure={figure} />
    </Ring>
  );
}
