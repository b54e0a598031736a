import { expect, test } from 'vitest';
import { laid } from '#main/games/dungeon/rules/tiles.ts';
import { buildWorld } from '#main/games/dungeon/rules/world.ts';
import { fabricOf } from '#renderer/games/dungeon/board/looks/index.ts';
import { buildTile } from '#renderer/games/dungeon/board/masonry.ts';
import { gridOf } from '#renderer/games/dungeon/board/places.ts';
import { spotOf } from '#renderer/play/board/grid.ts';
import { Builder } from '#renderer/table/terrain/builder.ts';
import { optionsSchema } from '#shared/games/dungeon/content.ts';
import { metIn } from '#shared/games/dungeon/regions.ts';
import { CONTENT, NORTH, scene, WEST } from '#test/main/games/dungeon/scene.ts';

test('each square is found again from its point, also west and north of the start', () => {
  const { tiles } = scene({
    laid: [
      ['white', 1, WEST],
      ['white', 2, NORTH],
    ],
  }).state;
  const grid = gridOf(tiles);
  for (let each = 0; each < 64; each++) expect(grid.cellAt(spotOf(grid.centre(each)))).toBe(each);
});

test.each(CONTENT.regions ?? [])(
  'the whole stack of $id leaves half of the low budget of triangles for the figures',
  (region) => {
    const world = buildWorld(CONTENT, optionsSchema.parse({ adventure: 'delve', party: [{}] }));
    const builder = new Builder();
    const fabric = fabricOf(CONTENT, { region: region.id });
    const tiles = metIn(region, CONTENT.tiles).filter(({ role }) => role !== 'goal');
    for (const tile of tiles) buildTile(builder, { ...laid(world, tile.id, 0, 0, 1), door: 'locked' }, tile, fabric);
    expect(builder.triangles).toBeLessThan(30_000);
  },
);
