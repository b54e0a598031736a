import type { Mesh, Object3D } from 'three';
import type { Posture } from './motions.ts';

/** A little short of flat, since its shoulder props it up. */
const FALLEN = 1.42;

/** Puts a figure's `mesh`, and the `place` that holds it and its base, in a posture. `top` is its height. */
export function applyPosture(
  place: Object3D,
  mesh: Mesh,
  { at, heading, scale, lying, lean, stretch, beat }: Posture,
  top: number,
): void {
  place.position.copy(at);
  place.scale.setScalar(Math.max(scale, 0.001));
  // It turns to the south as it falls, and slides back so that it lies across the middle of its base.
  const tip = lying * FALLEN;
  const turn = Math.atan2(Math.sin(heading), Math.cos(heading)) * (1 - lying);
  mesh.rotation.set(lean, turn, tip, 'ZYX');
  mesh.position.set((Math.sin(tip) * top) / 2, (Math.sin(tip) + Math.abs(Math.sin(lean))) * top * 0.15, 0);
  mesh.scale.set(stretch ** -0.5, stretch, stretch ** -0.5);
  mesh.morphTargetInfluences?.fill(beat);
}
