import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { MathUtils, Vector3 } from 'three';
import { toScreen, watchCamera } from '#renderer/table/camera.ts';
import styles from './Hexes.module.css';

const BORDERS = [new Vector3(1.3, 0, 0), new Vector3(0, 0, 1.3)];

/** Explains the hex `at` a point, from beside it: on the side away from a path that begins at `from`, if there is room. */
export function HexTooltip({ id, at, from, children }: { id: string; at: Vector3; from?: Vector3; children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = () => {
      if (!ref.current) return;
      const { offsetWidth: width, offsetHeight: height, style } = ref.current;
      const middle = toScreen(at);
      const reach = Math.max(...BORDERS.map((border) => Math.abs(toScreen(at.clone().add(border)).x - middle.x)));
      const [left, right] = [middle.x - reach - width, middle.x + reach];
      const start = toScreen(from ?? at);
      // The pointer rests on the hex that a lesson asked for, while the next one is being read.
      const lesson = document.querySelector('[data-lesson]')?.getBoundingClientRect();
      const edge = lesson && lesson.left > middle.x && lesson.top < middle.y + height ? lesson.left : innerWidth;
      const leftward = (start.x > middle.x && left > 0) || right + width > edge;
      // Pushed to the path's side by the window's edge, it goes above or below.
      const overPath = from !== undefined && leftward !== start.x > middle.x;
      const top = !overPath ? middle.y - height / 2 : start.y > middle.y ? middle.y - reach - height : middle.y + reach;
      const [x, y] = [leftward ? left : right, MathUtils.clamp(top, 8, innerHeight - height - 8)];
      style.translate = `${Math.round(Math.max(0, x))}px ${Math.round(y)}px`;
    };
    place();
    return watchCamera(place);
  });
  return (
    <div ref={ref} id={id} role="tooltip" className={styles.tip}>
      {children}
    </div>
  );
}
