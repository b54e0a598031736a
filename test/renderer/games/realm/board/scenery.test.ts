import { expect, test } from 'vitest';
import { map as json } from '#assets/content/realm/map.json';
import { fieldOf } from '#renderer/games/realm/board/ground.ts';
import { buildDiorama } from '#renderer/games/realm/board/scenery.ts';
import { Builder } from '#renderer/table/terrain/builder.ts';
import { apart } from '#renderer/table/terrain/field.ts';
import { buildBoard, mapSchema } from '#shared/games/realm/board.ts';
import { centre } from '#shared/hex.ts';

const map = mapSchema.parse(json);
const field = fieldOf(map, buildBoard(map));

function positions(fine: boolean) {
  const builder = new Builder();
  buildDiorama(builder, field, fine);
  return builder.geometry().getAttribute('position');
}

test('the land keeps to its share of the triangles', () => {
  expect(positions(false).count / 3).toBeLessThan(42_000);
  expect(positions(true).count / 3).toBeLessThan(200_000);
});

test('the land is the same every time', () => {
  expect(Buffer.from(positions(false).array.buffer).equals(Buffer.from(positions(false).array.buffer))).toBe(true);
});

test('nothing tall stands in the middle of a hex', () => {
  const corners = positions(true);
  const crowded = new Set<string>();
  for (let index = 0; index < corners.count; index++) {
    const spot = [corners.getX(index), corners.getZ(index)] as const;
    const tile = field.tileAt(spot);
    if (tile && apart(spot, centre(tile.at)) < 0.25 && corners.getY(index) > tile.level + 0.3) crowded.add(String(tile.at));
  }
  expect([...crowded]).toEqual([]);
});
