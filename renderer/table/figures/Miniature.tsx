import { useFrame } from '@react-three/fiber';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { type Group, Mesh, Vector3 } from 'three';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import { useBodies } from '../bodies.ts';
import { useDisposable } from '../disposal.ts';
import { redrawShadows } from '../shadows.ts';
import { applyPosture } from './applyPosture.ts';
import { measure } from './extent.ts';
import { MOTION_TIMES, type Motion, type MotionKind, postureAt, type Stance, stanceBetween } from './motions.ts';
import { type Look, meshesOf, orderPasses } from './passes.ts';

export interface MiniatureProps extends Look {
  at: Vector3;
  heading?: number;
  scale?: number;
  lying?: boolean;
  /** How it gets to its stance. Without one it slides, topples or stands up. */
  motion?: Motion;
}

/** The later passes go where the body goes, and the rim shares its wingbeat. */
function miniatureOf(look: Look) {
  const meshes = meshesOf((geometry, material) => new Mesh(geometry, material), look);
  const [mesh, rim, outline] = meshes.passes;
  rim.morphTargetInfluences = mesh.morphTargetInfluences;
  return { ...meshes, mesh: mesh.add(rim, outline) };
}

/** A figure on the table. It moves to each new stance by itself, and asks for frames only while it does. */
export function Miniature({ figure, seat, triangles, at, heading = 0, scale = 1, lying = false, motion }: MiniatureProps) {
  const { base, passes, mesh } = useDisposable(
    useCallback(() => miniatureOf({ figure, seat, triangles }), [figure, seat, triangles]),
  );
  const place = useRef<Group>(null);
  const stance = useRef<Stance>(null);
  const moving = useRef<{ kind: MotionKind; from: Stance; to: Stance; start: number; duration: number }>(null);

  const { x, y, z } = at;
  useBodies(
    useMemo(() => [{ figure, at: new Vector3(x, y, z), heading, scale, lying }], [figure, x, y, z, heading, scale, lying]),
  );
  const { kind = 'slide', id, duration: allowed = Infinity } = motion ?? {};
  const duration = Math.min(allowed, MOTION_TIMES[kind]);
  // A new id plays the motion again, and a new mesh needs posing.
  useLayoutEffect(() => {
    const to = { at: new Vector3(x, y, z), heading, scale, lying: Number(lying) };
    const from = stance.current ?? to;
    const still = kind === 'slide' && JSON.stringify(from) === JSON.stringify(to);
    const sudden = still || reducedMotion() || useSettings.getState().speed === 'instant';
    moving.current = { kind, from, to, start: performance.now(), duration: sudden ? 0 : duration };
    redrawShadows();
  }, [x, y, z, heading, scale, lying, kind, id, duration, mesh]);

  useFrame(({ camera }) => {
    orderPasses(passes, camera.position.distanceTo(at));
    if (!moving.current || !place.current) return;
    const { kind, from, to, start, duration } = moving.current;
    const time = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
    stance.current = time < 1 ? stanceBetween(from, to, time) : to;
    applyPosture(place.current, mesh, postureAt(kind, from, to, time), measure(figure).top);
    if (time === 1) moving.current = null;
    if (duration) redrawShadows();
  });

  return (
    <group ref={place}>
      <primitive object={base} />
      <primitive object={mesh} />
    </group>
  );
}
