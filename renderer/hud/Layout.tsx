import { type ReactNode, useEffect } from 'react';
import { skip, useSitting } from '../table/sitting';
import styles from './Layout.module.css';

type Props = Record<'bar' | 'prompt' | 'left' | 'right' | 'board' | 'stage' | 'sheet' | 'actions' | 'hand', ReactNode>;

/** In pixels: a press that travels further is turning the camera. */
const DRAG = 6;

function useClickToSkip(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let down: PointerEvent | null = null;
    const press = (event: PointerEvent) => {
      down = useSitting.getState().shown?.playing ? event : null;
    };
    const release = ({ x, y, target }: MouseEvent) => {
      const elsewhere = target instanceof Element && target.closest('[role="toolbar"], [role="dialog"]');
      // Later, or this same click would answer the prompt that skipping brings.
      if (down && !elsewhere && Math.hypot(x - down.x, y - down.y) < DRAG) setTimeout(skip);
      down = null;
    };
    window.addEventListener('pointerdown', press, options);
    window.addEventListener('click', release, options);
    return () => listening.abort();
  }, []);
}

/** Panels round the edges of the window, in the order in which Tab visits them. A click skips what is playing. */
export function Layout({ bar, prompt, left, right, board, stage, sheet, actions, hand }: Props) {
  useClickToSkip();
  return (
    <div className={styles.hud}>
      <div className={styles.grid}>
        <div className={styles.bar}>{bar}</div>
        <div className={styles.prompt}>{prompt}</div>
        {board}
        <div className={styles.stage} data-stage>
          {stage}
        </div>
        <div className={styles.foot}>
          <div className={styles.actions}>{actions}</div>
          <div className={styles.hand}>{hand}</div>
          <div className={styles.sheet}>{sheet}</div>
        </div>
        <div className={styles.left}>{left}</div>
        <div className={styles.right}>{right}</div>
      </div>
    </div>
  );
}
