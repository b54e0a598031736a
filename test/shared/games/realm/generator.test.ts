import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { range } from '#main/engine/list.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { figuresOf, flawOf } from '#shared/games/realm/generator/checks.ts';
import { laneBetween } from '#shared/games/realm/way.ts';
import { around, distance } from '#shared/hex.ts';
import { reachable } from '#shared/validate.ts';
import { expectSound, landFrom } from '#test/support/lands.ts';
import { content } from '#test/support/realm-cards.ts';

const sample = range(18).map((index) => landFrom(index * 50_021));

test('R58 each seed gives a sound land of its own, in any of the three climates', () => {
  for (const land of sample) expectSound(land);
  expect(sample.map(({ seed }) => seed)).toEqual(range(18).map((index) => index * 50_021));
  expect(new Set(sample.map(({ terrain }) => terrain.join())).size).toBe(sample.length);
  expect(new Set(sample.map(({ climate }) => climate))).toEqual(new Set([undefined, 'sea', 'snow']));
});

// Players pass these numbers on, so a change to this digest belongs in the changelog.
test('R58 a seed gives the same land on every machine', () => {
  expect(createHash('sha256').update(JSON.stringify(sample)).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"81d9c4a7dab022f8"`,
  );
});

test('rivers run from high ground to water', () => {
  for (const land of sample) {
    const letter = ([column, row]) => land.terrain[row]?.[column];
    for (const river of land.rivers) {
      const [a, b] = river.at(-1);
      expect(river[0].map(letter).join()).toMatch(/[mh]/);
      expect(
        around(a)
          .filter((third) => distance(third, b) === 1)
          .map(letter),
      ).toContain('w');
    }
  }
});

test('roads join the cities of a mild land, and every ferry has water to cross', () => {
  for (const land of sample) {
    const { cells, cell, neighbours } = buildBoard(land);
    const cities = cells.filter(({ site }) => site?.kind === 'city').map(({ hex }) => hex);
    const joined = reachable(cities[0], (hex) => cell(hex).edges.flatMap(({ to, road }) => (road ? to : [])));
    if (!land.climate) expect(cities.filter((hex) => !joined.has(hex))).toEqual([]);
    for (const { hex, ferries } of cells)
      for (const { to } of ferries)
        expect(laneBetween(neighbours, (each) => cell(each).terrain === 'water', hex, to).length).toBeGreaterThan(3);
  }
});

const { map } = content;

const FLAWED = {
  speckle: { terrain: map.terrain.map((row, index) => (index % 2 ? row : row.replaceAll('ppp', 'pmp'))) },
  terrain: { terrain: map.terrain.map((row) => row.replaceAll('f', 'p')) },
  names: { regions: map.regions.map((region, index) => (index < 8 ? { ...region, hexes: [[index, 3]] } : region)) },
  rivers: { rivers: [] },
  roads: { roads: map.roads.slice(0, 1) },
  gems: { gems: { ...map.gems, social: map.gems.social.slice(0, 1) } },
  starts: { sites: [...map.sites.filter(({ kind }) => kind !== 'shrine'), { id: 'far', kind: 'shrine', at: [0, 3] }] },
};

test.each(Object.entries(FLAWED))('R58 a land fails for its %s', (flaw, changes) => {
  expect(flawOf(figuresOf({ ...map, ...changes }), figuresOf(map))).toBe(flaw);
});
