import { expect, test } from 'vitest';
import { ARROWS, nearestToward } from '#renderer/input/arrowKeys.ts';
import { around, centre } from '#shared/hex.ts';

test('the arrow keys reach every hex of a ring from any other', () => {
  const ring = around([2, 2])
    .map(centre)
    .map(([x, z]) => ({ x: x * 30, y: z * 22 }));
  for (const start of ring) {
    const reached = new Set([start]);
    for (const from of reached) for (const way of Object.values(ARROWS)) reached.add(nearestToward(from, way, ring) ?? from);
    expect(reached.size).toBe(6);
  }
});
