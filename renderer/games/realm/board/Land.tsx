import { useEffect, useMemo } from 'react';
import { follow, toGround } from '#renderer/table/camera.ts';
import type { Pointing } from '#renderer/table/controls.ts';
import { Rig } from '#renderer/table/Rig.tsx';
import { widened } from '#renderer/table/Tabletop.tsx';
import type { Field } from '#renderer/table/terrain/field.ts';
import { useAttention, useLibrary, useRealm } from '../state.ts';
import { choose } from './choices.ts';
import { Diorama, useField } from './Diorama.tsx';
import { Gems } from './Gems.tsx';
import { type RealmTile, standingPoint } from './ground.ts';
import { Highlights } from './Highlights.tsx';
import { Names } from './Names.tsx';

/** How far the panels reach in from each edge of the window, in rem. */
const PANELS = { left: 11, top: 5.2, right: 11, bottom: 7.9 };

function pointingAt(field: Field<RealmTile>): Pointing {
  const hexAt = (at: { x: number; y: number } | null) => {
    const point = at && toGround(at.x, at.y, field.heightAt);
    return (point && field.tileAt([point.x, point.z])?.hex) ?? null;
  };
  return { hover: (at) => useAttention.setState({ hovered: hexAt(at) }), click: (at) => choose(hexAt(at)) };
}

/** Keeps the event being shown in view, and then the hero who is asked. */
function Follower() {
  const { board } = useLibrary();
  const hex = useRealm(({ playing, decision, view }) => {
    if (playing) return 'hex' in playing.event ? playing.event.hex : null;
    return (decision && view.heroes[decision.seat]?.hex) ?? null;
  });
  useEffect(() => {
    if (hex !== null) follow(standingPoint(board, hex));
  }, [board, hex]);
  return null;
}

export function Land() {
  const field = useField(useRealm(({ content }) => content));
  const framed = useMemo(() => widened(field.bounds, 0.2), [field]);
  const pointing = useMemo(() => pointingAt(field), [field]);
  return (
    <>
      <Rig bounds={framed} panels={PANELS} pointing={pointing} />
      <Follower />
      <Diorama field={field} />
      <Gems />
      <Highlights field={field} />
      <Names />
    </>
  );
}
