import { Vector3 } from 'three';
import { expect } from 'vitest';
import { at, must } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { CUBE, DISC, ICOSAHEDRON, turnTo } from '#renderer/table/throws/shapes.ts';
import { type Body, type Floor, loadPhysics, simulate } from '#renderer/table/throws/simulate.ts';

export const physics = await loadPhysics();

export const settled = (bodies: Body[], floor: Floor, seed: number) =>
  must(simulate(physics, bodies, floor, seed) ?? undefined, `settled throw from seed ${seed}`);

/** Up to 16 tokens and 5 dice; every fifth throw is the fullest. */
export function seededThrow(seed: number): { bodies: Body[]; floor: Floor } {
  const random = Random.seeded(seed);
  const [tokens, dice] = seed % 5 === 0 ? [16, 5] : [1 + random.below(16), random.below(6)];
  const die = seed % 3 === 0 ? ICOSAHEDRON : CUBE;
  const shapes = [...Array(tokens).fill(DISC), ...Array(dice).fill(die)];
  const bodies = shapes.map((shape) => ({ shape, face: random.below(shape.turns.length) }));
  return { bodies, floor: bodies.length > 8 ? { width: 10, depth: 5.5 } : { width: 7, depth: 2.8 } };
}

export function expectFairLanding({ bodies, floor }: { bodies: Body[]; floor: Floor }, seed: number): void {
  const tracks = settled(bodies, floor, seed);
  const ends = tracks.map((track) => at(track, track.length - 1));
  const before = tracks.map((track) => at(track, track.length - 2));
  for (const [index, { shape, face }] of bodies.entries()) {
    const { position, rotation } = at(ends, index);
    const about = `throw ${seed}, body ${index}`;
    const normal = new Vector3(0, 1, 0).applyQuaternion(turnTo(shape, face).invert()).applyQuaternion(rotation);
    expect(normal.y, `${about} shows its face`).toBeGreaterThan(0.999);
    expect(Math.abs(position.y - shape.rest), `${about} is on the floor`).toBeLessThan(0.02);
    expect(position.distanceTo(at(before, index).position), `${about} is still`).toBeLessThan(0.01);
    const corners = shape.skin.map((point) => point.clone().applyQuaternion(rotation).add(position));
    const beyond = Math.max(...corners.flatMap(({ x, z }) => [Math.abs(x) - floor.width / 2, Math.abs(z) - floor.depth / 2]));
    expect(beyond, `${about} is in the tray`).toBeLessThan(0.03);
    const gaps = ends.slice(0, index).map((other) => Math.hypot(other.position.x - position.x, other.position.z - position.z));
    expect(Math.min(...gaps), `${about} is clear of the others`).toBeGreaterThan(0.75);
  }
}
