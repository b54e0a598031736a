import { describe, expect, test } from 'vitest';
import { fieldOf } from '#renderer/games/realm/board/ground.ts';
import { buildDiorama, buildSites } from '#renderer/games/realm/board/scenery.ts';
import { Builder } from '#renderer/table/terrain/builder.ts';
import { apart } from '#renderer/table/terrain/field.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { centre } from '#shared/hex.ts';
import { LANDS } from '#test/support/lands.ts';

describe.each(LANDS)('the land $id', (map) => {
  const field = fieldOf(map, buildBoard(map));
  const sites = field.tiles.filter(({ site }) => site).map(({ hex }) => hex);

  function positions(fine: boolean, burnt: number[] = []) {
    const builder = new Builder();
    buildDiorama(builder, field, fine);
    buildSites(builder, field, fine, burnt);
    return builder.geometry().getAttribute('position');
  }
  const [coarse, fine] = [positions(false), positions(true)];

  test('keeps to its share of the triangles, burnt or not', () => {
    expect(Math.max(coarse.count, positions(false, sites.slice(0, 10)).count) / 3).toBeLessThan(42_000);
    expect(fine.count / 3).toBeLessThan(200_000);
  });

  test('is the same every time, until a site burns', () => {
    const isAsBefore = ({ array }) => Buffer.from(array.buffer).equals(Buffer.from(coarse.array.buffer));
    expect([positions(false), positions(false, sites.slice(0, 1))].map(isAsBefore)).toEqual([true, false]);
  });

  test('has nothing tall in the middle of a hex', () => {
    const crowded = new Set<string>();
    for (let index = 0; index < fine.count; index++) {
      const spot = [fine.getX(index), fine.getZ(index)] as const;
      const tile = field.tileAt(spot);
      if (tile && apart(spot, centre(tile.at)) < 0.25 && fine.getY(index) > tile.level + 0.3) crowded.add(String(tile.at));
    }
    expect([...crowded]).toEqual([]);
  });
});
