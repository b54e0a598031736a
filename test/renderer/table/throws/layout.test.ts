import { expect, test } from 'vitest';
import { layOut, placesOf, spotOf } from '#renderer/table/throws/layout.ts';
import { CUBE, DISC } from '#renderer/table/throws/shapes.ts';
import { expectFairLanding } from './throwing.ts';

const TRAYS = [
  { shape: DISC, most: 12, width: 398, height: 180 },
  { shape: DISC, most: 12, width: 612, height: 146 },
  { shape: CUBE, most: 6, width: 363, height: 112 },
];

test.each(TRAYS)('up to $most bodies are thrown and tidied in a tray of $width by $height', ({ shape, most, width, height }) => {
  for (let count = 1; count <= most; count++) {
    const layout = layOut(count, width, height, 70);
    const places = placesOf(shape, Array(count).fill({}), layout);
    const spots = places.map((place) => spotOf(shape, place, layout));
    for (const [index, { x, y, size }] of spots.entries()) {
      expect(Math.abs(x) + size / 2).toBeLessThan(width / 2);
      expect(Math.abs(y) + size / 2).toBeLessThan(height / 2);
      for (const other of spots.slice(0, index)) expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(size);
    }
    expectFairLanding({ bodies: places.map((home) => ({ shape, face: 1, home })), floor: layout.floor }, count);
  }
});
