import { useEffect, useMemo } from 'react';
import { follow, toGround } from '#renderer/table/camera.ts';
import type { Pointing } from '#renderer/table/controls.ts';
import { Rig } from '#renderer/table/Rig.tsx';
import { widened } from '#renderer/table/Tabletop.tsx';
import { TrayPass } from '#renderer/table/throws/TrayPass.tsx';
import { Armies } from './board/Armies.tsx';
import { Badges } from './board/Badges.tsx';
import { choose } from './board/choices.ts';
import { BOUNDS, Diorama } from './board/Diorama.tsx';
import { type Ground, useGround } from './board/ground.ts';
import { Highlights } from './board/Highlights.tsx';
import { propsOf } from './board/props.ts';
import { battleNow, useAttention, useBattle, useViewData } from './state.ts';

/** How far the panels reach in from each edge of the window, in rem. */
const PANELS = { left: 8, top: 6.8, right: 8, bottom: 8.6 };
const FRAMED = widened(BOUNDS, 0.1);
/** A click on a figure should pick the hex that it stands in, and not the one behind it. */
const CHEST = 0.55;

function pointingAt({ field }: Ground, occupied: (hex: number) => boolean): Pointing {
  const hexAt = (at: { x: number; y: number } | null) => {
    const [ground, chest] = [0, CHEST].map((lift) => {
      const point = at && toGround(at.x, at.y, (spot) => field.heightAt(spot) + lift);
      return point ? field.tileAt([point.x, point.z])?.hex : undefined;
    });
    return (chest !== undefined && occupied(chest) ? chest : ground) ?? null;
  };
  return { hover: (at) => useAttention.setState({ hovered: hexAt(at) }), click: (at) => choose(hexAt(at)) };
}

/** Keeps the unit that the event is about in view. */
function Follower({ ground }: { ground: Ground }) {
  const hex = useBattle(({ playing }) =>
    playing && 'unit' in playing.event ? playing.view.units[playing.event.unit]?.hex : null,
  );
  useEffect(() => {
    if (typeof hex === 'number') follow(ground.point(hex));
  }, [ground, hex]);
  return null;
}

function Field({ ground }: { ground: Ground }) {
  const viewer = useBattle((shown) => shown.viewer);
  return <Diorama ground={ground} props={useViewData((view) => propsOf(view, viewer))} />;
}

export function Scene() {
  const ground = useGround();
  const pointing = useMemo(() => pointingAt(ground, (hex) => battleNow().view.units.some((unit) => unit.hex === hex)), [ground]);
  return (
    <>
      <Rig bounds={FRAMED} panels={PANELS} pointing={pointing} />
      <Follower ground={ground} />
      <Field ground={ground} />
      <Highlights />
      <Armies />
      <Badges />
      <TrayPass />
    </>
  );
}
