import { useMemo } from 'react';
import { toGround, toScreen } from '#renderer/table/camera.ts';
import type { Pointing } from '#renderer/table/controls.ts';
import { Rig } from '#renderer/table/Rig.tsx';
import { widened } from '#renderer/table/Tabletop.tsx';
import { TrayPass } from '#renderer/table/throws/TrayPass.tsx';
import type { Square } from '#shared/games/dungeon/squares.ts';
import { choicesNow, choose } from './board/choices.ts';
import { Halls } from './board/Halls.tsx';
import { Highlights } from './board/Highlights.tsx';
import { lineUp } from './board/lineUp.ts';
import { Pieces } from './board/Pieces.tsx';
import { boundsOf, squareAt } from './board/places.ts';
import { figuresAt } from './board/pointing.ts';
import { dungeonNow, useAttention, useDungeon, useLibrary, useViewed } from './state.ts';

/** How far the panels reach in from each edge of the window, in rem. */
const PANELS = { left: 13.5, top: 5.6, right: 14.5, bottom: 8 };

/** A figure that can be chosen comes before the floor behind it, and a square that can be chosen before any other figure. */
function squareUnder(at: { x: number; y: number } | null): Square | null {
  if (!at) return null;
  const { content, view } = dungeonNow();
  const choices = choicesNow();
  const offered = (square: Square | null) => choices.some((choice) => choice.square === square);
  const ground = toGround(at.x, at.y);
  const floor = ground && squareAt(view.tiles, ground);
  const figures = figuresAt(lineUp(content, view), at, toScreen);
  return figures.find(({ square }) => offered(square))?.square ?? (offered(floor) ? floor : (figures[0]?.square ?? floor));
}

const POINTING: Pointing = {
  hover: (at) => useAttention.setState({ hovered: squareUnder(at) }),
  click: (at) => choose(squareUnder(at)),
};

export function Scene() {
  const tiles = useViewed('tiles');
  const laying = useDungeon(({ playing }) => (playing?.event.type === 'tile' ? playing : undefined));
  const dropping = laying?.event.type === 'tile' ? { tile: laying.event.tile, duration: laying.duration } : undefined;
  const bounds = useMemo(() => widened(boundsOf(tiles), 0.9), [tiles]);
  return (
    <>
      <Rig grows bounds={bounds} panels={PANELS} pointing={POINTING} />
      <Halls tiles={tiles} library={useLibrary()} dropping={dropping} />
      <Highlights />
      <Pieces />
      <TrayPass />
    </>
  );
}
