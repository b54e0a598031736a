import { SeatRing } from '#renderer/play/Seat.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { useDungeon } from '../state.ts';
import styles from './Plates.module.css';

export function SeatPicture({ seat }: { seat: number }) {
  return <Portrait figure={useDungeon(({ content, view }) => content.figures[view.heroes[seat]?.id ?? ''])} />;
}

/** A hero's portrait, in a ring of its seat's colour. */
export const Face = ({ seat }: { seat: number }) => <SeatRing seat={seat} className={styles.face} />;
