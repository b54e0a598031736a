import { useFrame } from '@react-three/fiber';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { Group, InstancedMesh, Mesh, type Vector3 } from 'three';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import { same } from '#shared/game.ts';
import { useBodies } from '../bodies.ts';
import { useDisposable } from '../disposal.ts';
import { redrawShadows } from '../shadows.ts';
import { applyPosture } from './applyPosture.ts';
import { measure } from './extent.ts';
import { MOTION_TIMES, type Motion, type MotionKind, postureAt, type Stance, stanceBetween } from './motions.ts';
import { type Look, meshesOf, orderPasses } from './passes.ts';

/** One figure among many alike. Its parts mean what a Miniature's do. */
export interface Member {
  key: string;
  at: Vector3;
  heading: number;
  scale: number;
  lying?: boolean;
  motion?: Motion;
}

interface Props extends Look {
  /** One that leaves the list shrinks away. */
  members: Member[];
  /** The most members that there will ever be. */
  room: number;
}

interface Track {
  kind: MotionKind;
  id?: number;
  from: Stance;
  to: Stance;
  start: number;
  duration: number;
}

/** A group has no one distance, so it is drawn as if it were beyond every single figure. */
const BEYOND = 1000;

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

function groupOf({ figure, seat, room, triangles }: Omit<Props, 'members'>) {
  const { base, passes, dispose } = meshesOf(
    (geometry, material) => Object.assign(new InstancedMesh(geometry, material, room), { frustumCulled: false }),
    // Instances cannot beat their wings.
    { figure, seat, triangles: triangles ?? Infinity },
  );
  const [bodies] = passes;
  for (const pass of passes) pass.instanceMatrix = bodies.instanceMatrix;
  // Its own number keeps its passes apart from those of other groups.
  orderPasses(passes, BEYOND + bodies.id / BEYOND);
  const meshes = [base, ...passes];
  return {
    bases: base,
    bodies,
    meshes,
    dispose() {
      for (const each of meshes) each.dispose();
      dispose();
    },
  };
}

/** Many miniatures of one figure, in the draw calls of one. Each moves to its new stance by itself. */
export function MiniatureGroup({ figure, seat, members, room, triangles }: Props) {
  const tracks = useRef(new Map<string, Track>());
  const moving = useRef(true);
  const { bases, bodies, meshes } = useDisposable(
    useCallback(() => groupOf({ figure, seat, room, triangles }), [figure, seat, room, triangles]),
  );

  useBodies(useMemo(() => members.map((member) => ({ ...member, figure })), [members, figure]));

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
        applyPosture(place, mesh, postureAt(track.kind, track.from, track.to, time), measure(figure).top);
        place.updateMatrixWorld();
        bases.setMatrixAt(count, place.matrixWorld);
        bodies.setMatrixAt(count++, mesh.matrixWorld);
      }
    }
    for (const each of meshes) each.count = count;
    bases.instanceMatrix.needsUpdate = bodies.instanceMatrix.needsUpdate = true;
    if (moving.current) redrawShadows();
  });

  return meshes.map((each) => <primitive key={each.id} object={each} />);
}
