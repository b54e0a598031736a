import { useCallback, useEffect, useMemo } from 'react';
import type { RealmContent } from '../../../../shared/games/realm/content';
import { follow, toGround } from '../../../table/camera';
import type { Pointing } from '../../../table/controls';
import { Model } from '../../../table/Model';
import { Rig, Tripod } from '../../../table/Rig';
import { Tabletop, widened } from '../../../table/Tabletop';
import type { Builder } from '../../../table/terrain/builder';
import type { Field } from '../../../table/terrain/field';
import { libraryOf, useAttention, useLibrary, useRealm } from '../state';
import { choose } from './choices';
import { buildDiorama } from './diorama';
import { buildGems, Gems } from './Gems';
import { fieldOf, type RealmTile, standingPoint } from './ground';
import { Highlights } from './Highlights';
import { Names } from './Names';

/** How far the panels reach in from each edge of the window, in rem. */
const PANELS = { left: 11, top: 4.6, right: 11, bottom: 8.6 };

const useField = (content: RealmContent) => useMemo(() => fieldOf(content.map, libraryOf(content).board), [content]);

function Diorama({ field }: { field: Field<RealmTile> }) {
  return (
    <>
      <Tabletop bounds={field.bounds} />
      <Model build={useCallback((builder: Builder, fine: boolean) => buildDiorama(builder, field, fine), [field])} />
    </>
  );
}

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

/** A close look at the city that the villain would destroy. */
export function Backdrop({ content }: { content: RealmContent }) {
  const { board } = libraryOf(content);
  const field = useField(content);
  const pose = useMemo(() => {
    const { x, z } = standingPoint(board, board.march.at(-1) ?? 0, 0.4, 0.6);
    return { x, z, yaw: -0.42, pitch: 0.52, distance: 18 };
  }, [board]);
  return (
    <>
      <fog attach="fog" args={['#241a1c', 18, 36]} />
      <Tripod pose={pose} across={0.66} />
      <Diorama field={field} />
      <Model build={useCallback((builder: Builder) => buildGems(builder, board), [board])} />
    </>
  );
}
