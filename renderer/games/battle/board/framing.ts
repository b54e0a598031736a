import type { Framing } from '#renderer/play/board/props.ts';
import { widened } from '#renderer/table/Tabletop.tsx';
import { useBattle, useView } from '../state.ts';
import { BOUNDS, useGround } from './ground.ts';

const PANELS = { left: 8, top: 6.8, right: 8, bottom: 8.6 };
const FRAMED = widened(BOUNDS, 0.1);
/** The height at which the pointer meets a unit: that of a figure's chest. */
const CHEST = 0.55;

export function useFraming(): Framing {
  const ground = useGround();
  const units = useView((view) => view.units);
  const followed = useBattle(({ playing }) =>
    playing && 'unit' in playing.event ? playing.view.units[playing.event.unit]?.hex : null,
  );
  return {
    grid: ground.grid,
    bounds: FRAMED,
    panels: PANELS,
    follow: typeof followed === 'number' ? ground.point(followed) : undefined,
    pieces: units.flatMap(({ hex }) =>
      hex === null ? [] : { cell: hex, at: ground.point(hex), height: CHEST, fillsCell: true },
    ),
  };
}
