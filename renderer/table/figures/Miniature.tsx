import { invalidate, useFrame } from '@react-three/fiber';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { type Group, Mesh, Vector3 } from 'three';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import type { Figure } from '#shared/figure.ts';
import { redrawShadows } from '../shadows.ts';
import { applyPosture } from './applyPosture.ts';
import { geometryOf } from './geometry.ts';
import { ghostly, ink, solid } from './materials.ts';
import { baseRadius } from './model.ts';
import { MOTION_TIMES, type Motion, type MotionKind, postureAt, type Stance, stanceBetween } from './motions.ts';

export interface MiniatureProps {
  figure: Figure;
  /** The rim of the base. */
  colour?: string;
  at: Vector3;
  heading?: number;
  scale?: number;
  lying?: boolean;
  /** Lets the player see what is behind it. */
  faded?: boolean;
  /** How it gets to its stance. Without one it slides, topples or stands up. */
  motion?: Motion;
  /** These go where it goes, and stay upright. */
  children?: ReactNode;
}

/** The figure and its outline. The two share their geometry and their wingbeat. */
function meshOf(figure: Figure, colour: string | undefined) {
  const mesh = new Mesh(geometryOf(figure, colour), solid);
  const outline = new Mesh(mesh.geometry, ink);
  outline.morphTargetInfluences = mesh.morphTargetInfluences;
  return { mesh: mesh.add(outline), outline };
}

/** A figure on the table. It moves to each new stance by itself, and asks for frames only while it does. */
export function Miniature({
  figure,
  colour,
  at,
  heading = 0,
  scale = 1,
  lying = false,
  faded,
  motion,
  children,
}: MiniatureProps) {
  const { mesh, outline } = useMemo(() => meshOf(figure, colour), [figure, colour]);
  const place = useRef<Group>(null);
  const stance = useRef<Stance>(null);
  const moving = useRef<{ kind: MotionKind; from: Stance; to: Stance; start: number; duration: number }>(null);

  useEffect(
    () => () => {
      mesh.geometry.dispose();
      redrawShadows();
    },
    [mesh],
  );

  useLayoutEffect(() => {
    mesh.material = faded ? ghostly : solid;
    outline.visible = !faded;
    invalidate();
  }, [mesh, outline, faded]);

  const { x, y, z } = at;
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

  useFrame(() => {
    if (!moving.current || !place.current) return;
    const { kind, from, to, start, duration } = moving.current;
    const time = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
    stance.current = time < 1 ? stanceBetween(from, to, time) : to;
    applyPosture(place.current, mesh, postureAt(kind, from, to, time), baseRadius(figure));
    if (time === 1) moving.current = null;
    if (duration) redrawShadows();
  });

  return (
    <group ref={place}>
      <primitive object={mesh} castShadow />
      {children}
    </group>
  );
}
