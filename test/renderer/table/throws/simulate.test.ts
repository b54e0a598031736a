import { describe, expect, test } from 'vitest';
import { CUBE, DISC, ICOSAHEDRON, symmetry, topFace } from '#renderer/table/throws/shapes.ts';
import { simulate } from '#renderer/table/throws/simulate.ts';
import { expectFairLanding, physics, seededThrow, settled } from './throwing.ts';

describe.each([
  ['disc', DISC],
  ['cube', CUBE],
  ['icosahedron', ICOSAHEDRON],
])('a %s', (_, shape) => {
  test('is the same solid whichever face is turned to the top', () => {
    for (const face of shape.turns.keys()) {
      const turned = shape.hull.map((point) => point.clone().applyQuaternion(symmetry(shape, 0, face)));
      expect(turned.every((point) => shape.hull.some((other) => other.distanceTo(point) < 1e-4))).toBe(true);
    }
  });

  test('lands on any face asked for', () => {
    for (const face of shape.turns.keys()) expectFairLanding({ bodies: [{ shape, face }], floor: { width: 4, depth: 2 } }, face);
  });
});

test('a sample of throws rests flat, in the tray, on the faces asked for', () => {
  for (let seed = 0; seed < 30; seed++) expectFairLanding(seededThrow(seed), seed);
});

test('the same seed gives the same throw, and the result does not change the path', () => {
  const path = (face: number) =>
    settled([{ shape: CUBE, face }], { width: 5, depth: 2 }, 7)
      .flat()
      .map((pose) => pose.position);
  expect(path(0)).toEqual(path(4));
});

test('dice that are not rerolled show their faces all through the throw', () => {
  const lying = [-2.4, -1.2, 1.2, 2.4].map((x, face) => ({ shape: CUBE, face, lying: true, home: { x, z: 0 } }));
  const reroll = { bodies: [...lying, { shape: CUBE, face: 5 }], floor: { width: 7, depth: 1.9 } };
  for (let seed = 0; seed < 10; seed++) {
    expectFairLanding(reroll, seed);
    const tracks = settled(reroll.bodies, reroll.floor, seed);
    for (const face of lying.keys())
      expect(tracks[face]?.every(({ rotation }) => topFace(CUBE, rotation).face === face)).toBe(true);
  }
});

test('a tray too small for its bodies gives no throw rather than a false one', () => {
  const bodies = [0, 1, 2].map((face) => ({ shape: CUBE, face }));
  expect(simulate(physics, bodies, { width: 1.3, depth: 1.3 }, 1)).toBeNull();
});
