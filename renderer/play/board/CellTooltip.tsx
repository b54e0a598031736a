import { createContext, type ReactNode, use, useLayoutEffect, useRef } from 'react';
import { MathUtils, Vector3 } from 'three';
import { toScreen, watchCamera } from '#renderer/table/camera.ts';
import type { Cell, Grid } from './grid.ts';
import { useHover } from './hover.ts';
import styles from './Tooltip.module.css';

export const TOOLTIP_ID = 'board-tooltip';
export const TooltipCell = createContext<{ grid: Grid; cell: Cell } | null>(null);

/** From a cell's centre to just outside it, in two directions since the camera may be turned. */
const BORDERS = [new Vector3(1.3, 0, 0), new Vector3(0, 0, 1.3)];

/** Puts a tooltip beside the point `at`: on the side away from a path that begins at `from`, if there is room. */
function place({ offsetWidth: width, offsetHeight: height, style }: HTMLElement, at: Vector3, from?: Vector3): void {
  const middle = toScreen(at);
  const reach = Math.max(...BORDERS.map((border) => Math.abs(toScreen(at.clone().add(border)).x - middle.x)));
  const [left, right] = [middle.x - reach - width, middle.x + reach];
  const start = toScreen(from ?? at);
  // It keeps off a lesson: the pointer rests on the cell that the last one asked for, while the next is being read.
  const lesson = document.querySelector('[data-lesson]')?.getBoundingClientRect();
  const edge = lesson && lesson.left > middle.x && lesson.top < middle.y + height ? lesson.left : innerWidth;
  const leftward = (start.x > middle.x && left > 0) || right + width > edge;
  // Pushed to the path's side by the window's edge, it goes above or below.
  const overPath = from !== undefined && leftward !== start.x > middle.x;
  const top = !overPath ? middle.y - height / 2 : start.y > middle.y ? middle.y - reach - height : middle.y + reach;
  const [x, y] = [leftward ? left : right, MathUtils.clamp(top, 8, innerHeight - height - 8)];
  style.translate = `${Math.round(Math.max(0, x))}px ${Math.round(y)}px`;
}

interface Props {
  /** Where the path to the cell begins. The tooltip keeps clear of that path. */
  from?: Cell | null;
  /** A class that gives it a fixed place and a look of its own. */
  docked?: string;
  children: ReactNode;
}

/** Explains the hovered cell, from beside it. Render it from a board's `tooltipOf`. */
export function CellTooltip({ from = null, docked, children }: Props) {
  const hovered = use(TooltipCell);
  if (!hovered) throw new Error('a cell tooltip is outside a board');
  const { grid, cell } = hovered;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    useHover.setState({ explained: cell });
    return () => useHover.setState({ explained: null });
  }, [cell]);
  useLayoutEffect(() => {
    if (docked) return;
    const update = () => ref.current && place(ref.current, grid.centre(cell), from === null ? undefined : grid.centre(from));
    update();
    return watchCamera(update);
  });
  // The key drops the place that it had beside the cell.
  return (
    <div key={docked} ref={ref} id={TOOLTIP_ID} role="tooltip" className={docked ?? styles.tooltip}>
      {children}
    </div>
  );
}
