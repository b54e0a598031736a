import { createContext, type ReactNode, use, useLayoutEffect, useRef } from 'react';
import type { Vector3 } from 'three';
import { classes } from '#renderer/hud/classes.ts';
import { around, union } from '#renderer/table/areas.ts';
import { allBodies, bodiesAt, boxOf } from '#renderer/table/bodies.ts';
import { toScreen, watchCamera } from '#renderer/table/camera.ts';
import { usePanels } from '#renderer/table/panels.ts';
import { badgeAreas } from '#renderer/table/signPlaces.ts';
import type { Cell, Grid } from './grid.ts';
import { useHover } from './hover.ts';
import styles from './Tooltip.module.css';
import { tooltipPlace } from './tooltipPlace.ts';

export const TOOLTIP_ID = 'board-tooltip';
export const TooltipCell = createContext<{ grid: Grid; cell: Cell; offered: Cell[] } | null>(null);

function areaAround(point: Vector3, reach: number) {
  const seen = toScreen(point);
  return around(seen, seen.scale * reach);
}

function place(
  { offsetWidth: width, offsetHeight: height, style }: HTMLElement,
  at: Vector3,
  way: Vector3[],
  offered: Vector3[],
): void {
  const { left, top } = tooltipPlace(
    { width, height },
    {
      width: innerWidth,
      height: innerHeight,
      panels: usePanels.getState().panels,
      cell: areaAround(at, 1.3),
      path: way.length > 0 ? union([at, ...way].map((point) => areaAround(point, 0.8))) : undefined,
      figures: allBodies().map((body) => boxOf(toScreen, body)),
      targets: [
        ...badgeAreas(),
        ...offered.flatMap((point) => bodiesAt({ at: point, fillsCell: true })).map((body) => boxOf(toScreen, body)),
      ],
      choices: offered.map((point) => areaAround(point, 0.5)),
    },
  );
  style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}

interface Props {
  /** Where the path to the cell begins. The tooltip keeps clear of that path. */
  from?: Cell | null;
  /** Cells to which the path goes on, such as those of a retreat. */
  beyond?: Cell[];
  className?: string;
  children: ReactNode;
}

/** Explains the hovered cell, from beside it. Render it from a board's `tooltipOf`. */
export function CellTooltip({ from = null, beyond = [], className, children }: Props) {
  const hovered = use(TooltipCell);
  if (!hovered) throw new Error('a cell tooltip is outside a board');
  const { grid, cell, offered } = hovered;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    useHover.setState({ explained: cell });
    return () => useHover.setState({ explained: null });
  }, [cell]);
  useLayoutEffect(() => {
    const way = [...(from === null ? [] : [from]), ...beyond].map((each) => grid.centre(each));
    const others = offered.filter((each) => each !== cell).map((each) => grid.centre(each));
    const update = () => ref.current && place(ref.current, grid.centre(cell), way, others);
    update();
    const stops = [watchCamera(update), usePanels.subscribe(update)];
    return () => {
      for (const stop of stops) stop();
    };
  });
  return (
    <div ref={ref} id={TOOLTIP_ID} role="tooltip" className={classes(styles.tooltip, className)} data-on-table>
      {children}
    </div>
  );
}
