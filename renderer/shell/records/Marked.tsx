import { marksText } from '#renderer/play/marks.ts';
import type { Mark } from '#shared/marks.ts';
import styles from './Records.module.css';

/** The asterisk of what was done with help. The dialog's foot explains it. */
export function Marked({ marks }: { marks?: Mark[] }) {
  return (
    marks && (
      <span className={styles.marked} role="img" aria-label={marksText(marks)}>
        *
      </span>
    )
  );
}
