import { useEffect } from 'react';
import { follow, toGround, toScreen } from '#renderer/table/camera.ts';
import type { Pointing } from '#renderer/table/controls.ts';
import { Rig } from '#renderer/table/Rig.tsx';
import { coordinatesAt } from '#renderer/table/terrain/field.ts';
import { TrayPass } from '#renderer/table/throws/TrayPass.tsx';
import { type Hex, hexAt } from '#shared/games/arena/field.ts';
import { Badges } from './board/Badges.tsx';
import { choose } from './board/choices.ts';
import { Diorama } from './board/Diorama.tsx';
import { FLOOR, pointOf, useFloor } from './board/floor.ts';
import { Highlights } from './board/Highlights.tsx';
import { FIGURE_SCALE, Pieces } from './board/Pieces.tsx';
import { arenaNow, useArena, useAttention, useView, useViewData } from './state.ts';

/** How far the panels reach in from each edge of the window, in rem. */
const PANELS = { left: 13, top: 6.3, right: 13, bottom: 6.6 };

/** A figure stands for its hex, up to its head; the nearest to the player wins. */
function hexUnder(pointer: { x: number; y: number } | null): Hex | null {
  const ground = pointer && toGround(pointer.x, pointer.y, () => FLOOR);
  if (!ground) return null;
  const hits = arenaNow().view.fighters.flatMap(({ hex }) => {
    if (hex === null) return [];
    const [foot, head] = [toScreen(pointOf(hex)), toScreen(pointOf(hex, 1.2 * FIGURE_SCALE))];
    const within = pointer.y < foot.y && pointer.y > head.y && Math.abs(pointer.x - foot.x) < 0.36 * (foot.y - head.y);
    return within ? [{ hex, y: foot.y }] : [];
  });
  const [column, row] = coordinatesAt([ground.x, ground.z]);
  // Far out on the table, the grid of hex numbers ends.
  const onGrid = Math.abs(row - 2) <= 21 && Math.abs(column - 4) <= 16;
  return hits.sort((a, b) => b.y - a.y)[0]?.hex ?? (onGrid ? hexAt([column, row]) : null);
}

const POINTING: Pointing = {
  hover: (at) => useAttention.setState({ hovered: hexUnder(at) }),
  click: (at) => choose(hexUnder(at)),
};

/** Keeps the fighter whose event is being shown in view. */
function Follower() {
  const hex = useArena(({ playing }) =>
    playing && 'fighter' in playing.event ? playing.view.fighters[playing.event.fighter]?.hex : null,
  );
  useEffect(() => {
    if (typeof hex === 'number') follow(pointOf(hex));
  }, [hex]);
  return null;
}

export function Scene() {
  const floor = useFloor();
  const tokens = useViewData((view) => view.tokens.map(({ hex }) => hex));
  const lethal = useViewData((view) => view.lethal);
  const revealed = useView((view) => view.tokens.some(({ number }) => number !== null));
  return (
    <>
      <Rig bounds={floor.bounds} panels={PANELS} pointing={POINTING} />
      <Follower />
      <Diorama floor={floor} tokens={tokens} lethal={lethal} revealed={revealed} />
      <Highlights floor={floor} />
      <Pieces />
      <Badges />
      <TrayPass />
    </>
  );
}
