import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Builder } from '#renderer/table/terrain/builder.ts';
import { between, cornersOf, createField, FLAT } from '#renderer/table/terrain/field.ts';
import { landTile } from '#renderer/table/terrain/tiles.ts';
import { type Coordinates, centre } from '#shared/hex.ts';

const tiles = [0, 1, 2].flatMap((row) =>
  [0, 1, 2].map((column) => ({ at: [column, row] as Coordinates, level: 0.1 + 0.1 * column })),
);
const field = createField(tiles, {
  rivers: [
    [
      [
        [0, 1],
        [1, 1],
      ],
      [
        [1, 2],
        [1, 1],
      ],
    ],
  ],
  roads: [],
});

test('a spot belongs to its hex right into the corners, and to none beyond the land', () => {
  for (const tile of tiles) for (const spot of cornersOf(centre(tile.at), 0.98)) expect(field.tileAt(spot)).toBe(tile);
  expect(field.tileAt([-1, 0])).toBeUndefined();
});

test('the middle of a hex is level, and the ground has no step at a border', () => {
  for (const { at, level } of tiles)
    for (const spot of cornersOf(centre(at), FLAT)) expect(field.heightAt(spot)).toBeCloseTo(level);
  const across = (share: number) => field.heightAt(between(centre([0, 0]), centre([1, 0]), share));
  expect(across(0.499)).toBeCloseTo(across(0.501));
});

test('a river follows its edges and no others', () => {
  expect(field.toRiver(between(centre([0, 1]), centre([1, 1]), 0.5))).toBeLessThan(0.12);
  expect(field.toRiver(between(centre([2, 1]), centre([1, 1]), 0.5))).toBeGreaterThan(1);
});

function normals(build: (builder: Builder) => void) {
  const builder = new Builder();
  build(builder);
  const { position, normal } = builder.geometry().attributes;
  if (!position || !normal) throw new Error('the geometry is incomplete');
  return Array.from({ length: position.count }, (_, index) => ({
    at: new Vector3().fromBufferAttribute(position, index),
    facing: new Vector3().fromBufferAttribute(normal, index),
  }));
}

test.each<[string, (builder: Builder) => void]>([
  ['box', (builder) => builder.box([1, 1, 1], 'red')],
  ['gable', (builder) => builder.gable([1, 1, 1], 'red', 'red')],
  [
    'lathe',
    (builder) =>
      builder.lathe(6, 'red', [
        [0, 0],
        [1, 0.5],
        [0.5, 1],
      ]),
  ],
])('every face of a %s looks outward', (_, build) => {
  const corners = normals(build);
  expect(corners.length).toBeGreaterThan(0);
  for (const { at, facing } of corners) expect(facing.dot(at.sub(new Vector3(0, 0.4, 0)))).toBeGreaterThan(0);
});

test('every face of an inland tile looks up, beside a river too', () => {
  const corners = normals((builder) => landTile(builder, field, { at: [1, 1], level: 0.2 }, 'green', true));
  expect(Math.min(...corners.map(({ facing }) => facing.y))).toBeGreaterThan(0);
});
