import type { Framing } from '#renderer/play/board/props.ts';
import { useArena, useView } from '../state.ts';
import { GRID, pointOf, useFloor } from './floor.ts';
import { FIGURE_SCALE } from './placement.ts';

const PANELS = { left: 13, top: 6.3, right: 13, bottom: 6.6 };

export function useFraming(): Framing {
  const { bounds } = useFloor();
  const view = useView();
  const followed = useArena(({ playing }) =>
    playing && 'fighter' in playing.event ? playing.view.fighters[playing.event.fighter]?.hex : null,
  );
  return {
    grid: GRID,
    bounds,
    panels: PANELS,
    follow: typeof followed === 'number' ? pointOf(followed) : undefined,
    pieces: view.fighters.flatMap(({ hex }) => (hex === null ? [] : { cell: hex, at: pointOf(hex), height: FIGURE_SCALE })),
  };
}
