import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { aim, fitted, limited, project, TOP_PITCH, USUAL_PITCH } from '#renderer/table/pose.ts';

const bounds = { west: -1, east: 26, north: -1, south: 22 };
const frameOf = (width: number, height: number) => ({
  width,
  height,
  bounds,
  clear: { left: 200, top: 80, right: width - 100, bottom: height - 130 },
});
const camera = new PerspectiveCamera(24);

test.each([
  [1280, 720, USUAL_PITCH],
  [1920, 1080, USUAL_PITCH],
  [900, 1200, USUAL_PITCH],
  [1280, 720, TOP_PITCH],
])('the board fills the clear part of a %i by %i window at pitch %f', (width, height, pitch) => {
  const frame = frameOf(width, height);
  aim(camera, fitted(camera, frame, pitch), frame);
  const corners = [-1, 26].flatMap((x) => [-1, 22].map((z) => project(camera, new Vector3(x, 0, z), frame)));
  const { left, top, right, bottom } = frame.clear;
  const gaps = corners.flatMap(({ x, y }) => [x - left, right - x, y - top, bottom - y]);
  expect(Math.abs(Math.min(...gaps))).toBeLessThan(2);
});

test('the camera stays over the board, above the table and within reach', () => {
  const pose = limited({ x: 99, z: -99, yaw: 0, pitch: -1, distance: 999 }, bounds, 60);
  expect(pose).toMatchObject({ x: 26, z: -1, distance: 60 });
  expect(pose.pitch).toBeGreaterThan(0.3);
});
