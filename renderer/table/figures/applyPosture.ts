import type { Mesh, Object3D } from 'three';
import type { Posture } from './motions.ts';

/** A little short of flat, since the base props it up. */
const FALLEN = 1.42;

/** Puts a figure's `mesh`, and the `place` that holds it, in a posture. `radius` is its base's. */
export function applyPosture(
  place: Object3D,
  mesh: Mesh,
  { at, heading, scale, lying, lean, stretch, beat }: Posture,
  radius: number,
): void {
  place.position.copy(at);
  place.scale.setScalar(Math.max(scale, 0.001));
  // It tips over the edge of its base, and slides back so that it lies where it stood.
  const tip = lying * FALLEN;
  mesh.rotation.set(lean, heading, tip, 'ZYX');
  mesh.position.set(lying * radius * 1.6, (Math.sin(tip) + Math.abs(Math.sin(lean))) * radius, 0);
  mesh.scale.set(stretch ** -0.5, stretch, stretch ** -0.5);
  mesh.morphTargetInfluences?.fill(beat);
}
