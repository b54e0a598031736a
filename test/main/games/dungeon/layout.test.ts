import { expect, test } from 'vitest';
import { range } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Layout } from '#main/games/dungeon/rules/layout.ts';
import type { Laid } from '#shared/games/dungeon/squares.ts';

const told = (layout: Layout) =>
  JSON.stringify([
    range(layout.count * 16).map((square) => layout.neighbours(square)),
    range(layout.count).map((tile) => [layout.brink(tile), layout.joined(tile), layout.distance(0, tile)]),
  ]);

test('a layout grown from one that has been used tells the same as one made afresh', () => {
  const random = Random.seeded(1);
  const places = random.shuffle(range(9));
  const tiles: Laid[] = [];
  let layout = new Layout();
  for (let change = 0; change < 60; change++) {
    const place = places[tiles.length];
    if (place === undefined) tiles.length = 1 + random.below(8);
    else if (tiles.length > 0 && random.below(4) === 0) random.pick(tiles).door = 'none';
    else {
      const walls = random.below(0x10000) & 0x9009;
      tiles.push({ id: 'tile', x: place % 3, y: Math.floor(place / 3), turn: 0, walls, doorway: 0b110, door: 'closed' });
    }
    layout = layout.of(tiles);
    expect(told(layout)).toBe(told(new Layout().of(tiles)));
  }
});
