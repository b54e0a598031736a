import type { Framing } from '#renderer/play/board/props.ts';
import { useRealm } from '../state.ts';
import { useOrigin } from './choices.ts';
import { useLand } from './ground.ts';

const PANELS = { left: 11, top: 5.2, right: 11, bottom: 7.9 };

export function useFraming(): Framing {
  const { grid, bounds } = useLand();
  const origin = useOrigin();
  // The event being shown, and then the hero who is asked.
  const followed = useRealm(({ playing }) => (!playing ? origin : 'hex' in playing.event ? playing.event.hex : null));
  return {
    grid,
    bounds,
    panels: PANELS,
    follow: followed === null ? undefined : grid.centre(followed),
  };
}
