import { useFrame } from '@react-three/fiber';
import { useCallback, useLayoutEffect, useRef } from 'react';
import { Group, InstancedMesh, Mesh, type Vector3 } from 'three';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import type { Figure } from '#shared/figure.ts';
import { same } from '#shared/game.ts';
import { useDisposable } from '../disposal.ts';
import { redrawShadows } from '../shadows.ts';
import { applyPosture } from './applyPosture.ts';
import { geometryOf } from './geometry.ts';
import { ink, solid } from './materials.ts';
import { baseRadius } from './model.ts';
import { MOTION_TIMES, type Motion, type MotionKind, postureAt, type Stance, stanceBetween } from './motions.ts';

/** One figure among many alike. Its parts mean what a Miniature's do. */
export interface Member {
  key: string;
  at: Vector3;
  heading: number;
  scale: number;
  lying?: boolean;
  motion?: Motion;
}

interface Props {
  figure: Figure;
  colour: string;
  /** One that leaves the list shrinks away. */
  members: Member[];
  /** The most members that there will ever be. */
  room: number;
  /** The most triangles for each member, its outline included. */
  triangles?: number;
}

interface Track {
  kind: MotionKind;
  id?: number;
  from: Stance;
  to: Stance;
  start: number;
  duration: number;
}

/** The outline is only seen at its edge, so it makes do with fewer triangles. */
const OUTLINE_SHARE = 0.3;

const timeOf = ({ start, duration }: Track, now: number) => (duration ? Math.min(1, (now - start) / duration) : 1);

function retrack(tracks: Map<string, Track>, members: Member[]): void {
  const now = performance.now();
  const sudden = reducedMotion() || useSettings.getState().speed === 'instant';
  const send = (key: string, to: Stance, { kind = 'slide', id, duration = Infinity }: Partial<Motion> = {}) => {
    const last = tracks.get(key);
    if (last && same(last.to, to) && (id === undefined || id === last.id)) return;
    const from = last ? stanceBetween(last.from, last.to, timeOf(last, now)) : to;
    const still = sudden || (!last && id === undefined);
    tracks.set(key, { kind, id, from, to, start: now, duration: still ? 0 : Math.min(duration, MOTION_TIMES[kind]) });
  };
  for (const { key, at, heading, scale, lying = false, motion } of members)
    send(key, { at, heading, scale, lying: Number(lying) }, motion);
  for (const [key, { to }] of tracks) if (!members.some((member) => member.key === key)) send(key, { ...to, scale: 0 });
}

const [place, mesh] = [new Group(), new Mesh()];
place.add(mesh);

/** Many miniatures of one figure, in two draw calls. Each moves to its new stance by itself. */
export function MiniatureGroup({ figure, colour, members, room, triangles }: Props) {
  const tracks = useRef(new Map<string, Track>());
  const moving = useRef(true);
  const { bodies, outlines } = useDisposable(
    useCallback(() => {
      const share = (part: number) => triangles && Math.floor(triangles * part);
      const body = geometryOf(figure, colour, share(1 - OUTLINE_SHARE) ?? Infinity);
      const bodies = new InstancedMesh(body, solid, room);
      const outlines = new InstancedMesh(triangles ? geometryOf(figure, colour, share(OUTLINE_SHARE)) : body, ink, room);
      outlines.instanceMatrix = bodies.instanceMatrix;
      const dispose = () => {
        for (const each of [bodies, outlines]) each.dispose();
        for (const each of [bodies, outlines]) each.geometry.dispose();
        redrawShadows();
      };
      return { bodies, outlines, dispose };
    }, [figure, colour, room, triangles]),
  );

  useLayoutEffect(() => {
    retrack(tracks.current, members);
    moving.current = true;
    redrawShadows();
  }, [members, bodies]);

  useFrame(() => {
    if (!moving.current) return;
    const now = performance.now();
    let count = 0;
    moving.current = false;
    for (const [key, track] of tracks.current) {
      const time = timeOf(track, now);
      moving.current ||= time < 1;
      if (time === 1 && track.to.scale === 0) tracks.current.delete(key);
      else if (count < room) {
        applyPosture(place, mesh, postureAt(track.kind, track.from, track.to, time), baseRadius(figure));
        place.updateMatrixWorld();
        bodies.setMatrixAt(count++, mesh.matrixWorld);
      }
    }
    bodies.count = outlines.count = count;
    bodies.instanceMatrix.needsUpdate = true;
    if (moving.current) redrawShadows();
  });

  return (
    <>
      <primitive object={bodies} frustumCulled={false} castShadow />
      <primitive object={outlines} frustumCulled={false} />
    </>
  );
}
