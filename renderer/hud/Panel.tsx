import type { ReactNode } from 'react';
import styles from './Panel.module.css';

/** A choice laid out in the middle of the table. It is no dialog: the other panels can still be read and used. */
export function Panel({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className={styles.panel} aria-label={title}>
      <div className={styles.head}>
        <h2>{title}</h2>
        {aside}
      </div>
      <div className={styles.body}>{children}</div>
    </section>
  );
}

/** Cards side by side, wrapping when there are many. */
export const CardRow = ({ children }: { children: ReactNode }) => <div className={styles.row}>{children}</div>;

export function PanelSection({ title, aside, children }: { title: ReactNode; aside?: ReactNode; children: ReactNode }) {
  return (
    <div>
      <div className={styles.label}>
        <h3>{title}</h3>
        {aside}
      </div>
      {children}
    </div>
  );
}
