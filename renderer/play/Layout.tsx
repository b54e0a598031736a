import type { ReactNode } from 'react';
import { Announcements } from './Announcements.tsx';
import styles from './Layout.module.css';
import { usePlayback } from './playback.ts';
import { useSkipping } from './skipping.ts';

type Props = Record<'bar' | 'prompt' | 'left' | 'right' | 'board' | 'centre' | 'sheet' | 'actions' | 'hand', ReactNode> & {
  hint?: ReactNode;
  /** While it shows anything it takes the place of the actions, and so covers none of the board. */
  tray?: ReactNode;
};

/** Panels round the edges of the window, in the order in which Tab visits them. */
export function Layout({ bar, prompt, hint, left, right, board, centre, sheet, tray, actions, hand }: Props) {
  useSkipping();
  const watching = usePlayback(({ shown }) => Boolean(shown?.replay));
  return (
    <div className={styles.hud}>
      <div className={styles.grid}>
        <div className={styles.bar}>{bar}</div>
        <div className={styles.prompt}>{prompt}</div>
        <div className={styles.hint}>{hint}</div>
        {board}
        <div className={styles.centre} data-stage>
          {centre}
        </div>
        <div className={styles.foot}>
          <div className={styles.tray}>{tray}</div>
          <div className={styles.actions}>{!watching && actions}</div>
          <div className={styles.hand}>{hand}</div>
          <div className={styles.sheet}>{sheet}</div>
        </div>
        <div className={styles.left}>{left}</div>
        <div className={styles.right}>
          <Announcements />
          {right}
        </div>
      </div>
    </div>
  );
}
