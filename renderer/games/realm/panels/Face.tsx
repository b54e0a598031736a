import { classes } from '#renderer/hud/classes.ts';
import { Ring } from '#renderer/hud/Ring.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { useRealm } from '../state.ts';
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
