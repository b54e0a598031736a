import { expect, test } from 'vitest';
import { ARROWS, nearestBoxToward, nearestToward } from '#renderer/input/arrowKeys.ts';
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

test('among controls, an arrow goes by their edges and keeps to its row', () => {
  const control = (name: string, x: number, y: number, width: number) => ({ name, box: { x, y, width, height: 30 } });
  const [wide, left, right, below] = [
    control('wide', 0, 0, 600),
    control('left', 0, 40, 50),
    control('right', 500, 40, 50),
    control('below', 60, 100, 300),
  ];
  const next = (from: typeof wide, x: number, y: number) =>
    nearestBoxToward(from.box, { x, y }, [wide, left, right, below])?.name;
  expect([next(left, 0, -1), next(left, 1, 0), next(wide, 0, 1), next(wide, 1, 0)]).toEqual([
    'wide',
    'right',
    'right',
    undefined,
  ]);
});
