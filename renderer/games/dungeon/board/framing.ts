import { useMemo } from 'react';
import type { Framing } from '#renderer/play/board/props.ts';
import { widened } from '#renderer/table/Tabletop.tsx';
import { useDungeon, usePrompt, useView } from '../state.ts';
import { animationOf, heroKey } from './animations.ts';
import { usePieces } from './placement.ts';
import { boundsOf, gridOf } from './places.ts';

const PANELS = { left: 13.5, top: 5.6, right: 14.5, bottom: 8 };

export function useFraming(): Framing {
  const { tiles } = useView();
  const pieces = usePieces();
  const acting = useDungeon(({ playing }) => playing && animationOf(playing.event)?.of);
  const asked = usePrompt(({ decision }) => decision && heroKey(decision.seat));
  return {
    ...useMemo(() => ({ grid: gridOf(tiles), bounds: widened(boundsOf(tiles), 0.9) }), [tiles]),
    panels: PANELS,
    grows: true,
    follow: pieces.find(({ key }) => key === (acting ?? asked))?.at,
    pieces: pieces.map(({ square, at, height }) => ({ cell: square, at, height })),
  };
}
