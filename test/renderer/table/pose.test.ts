import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { aim, FIELD_OF_VIEW, limited, sightFrom } from '#renderer/table/pose.ts';

const bounds = { west: -1, east: 26, north: -1, south: 22 };

test.each([0, 0.9, -2.5])('a pose sees what a real camera sees from it, at a yaw of %f', (yaw) => {
  const [pose, size] = [
    { x: 7, z: 12, yaw, pitch: 0.7, distance: 33 },
    { width: 1280, height: 720 },
  ];
  const camera = new PerspectiveCamera(FIELD_OF_VIEW);
  aim(camera, pose, size);
  for (const point of [new Vector3(1, 0, 2), new Vector3(12, 2.5, 19)]) {
    const [real, seen] = [point.clone().project(camera), sightFrom(pose, size)(point)];
    expect(seen.x).toBeCloseTo(((real.x + 1) / 2) * size.width);
    expect(seen.y).toBeCloseTo(((1 - real.y) / 2) * size.height);
  }
});

test('the camera stays over the board, above the table and within reach', () => {
  const from = { x: 5, z: 5, yaw: 0, pitch: 0.8, distance: 30 };
  const pose = limited({ x: 99, z: -99, yaw: 0, pitch: -1, distance: 999 }, from, bounds, 60);
  expect(pose).toMatchObject({ x: 26, z: -1, distance: 60 });
  expect(pose.pitch).toBeGreaterThan(0.3);
});
