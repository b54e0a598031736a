import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { expect, test } from 'vitest';
import { CONDITIONS } from '#shared/games/dungeon/constants.ts';
import { allCards } from '#shared/games/dungeon/content.ts';
import { tasksOf } from '#shared/games/dungeon/goal.ts';
import { edgeMask, maskOf, SIDES } from '#shared/games/dungeon/squares.ts';
import { CONTENT } from '#test/main/games/dungeon/scene.ts';
import { refusalsOf } from '#test/support/pack.ts';

const { heroes, powers, monsters, villains, encounters, treasure, adventures, campaigns } = CONTENT;

function expectWithin(values: number[], least: number, most: number): void {
  expect(Math.min(...values)).toBeGreaterThanOrEqual(least);
  expect(Math.max(...values)).toBeLessThanOrEqual(most);
}

test('there is as much of everything as the game calls for', () => {
  const parts = [heroes, powers, monsters, villains, encounters, treasure, adventures, campaigns];
  expect(parts.map(({ length }) => length)).toEqual([5, 50, 10, 6, 55, 45, 13, 1]);
  expect(
    new Set(
      adventures.map((adventure) =>
        tasksOf(adventure)
          .map((task) => task.do)
          .join(),
      ),
    ).size,
  ).toBeGreaterThanOrEqual(7);
  expect(adventures.filter(({ mostHeroes }) => mostHeroes === 1)).toHaveLength(1);
  expect(adventures.filter(({ doors }) => doors).length).toBeGreaterThan(2);
  expect(new Set(encounters.map(({ type }) => type)).size).toBe(6);
});

test('heroes and their powers are within the printed ranges', () => {
  expectWithin(
    heroes.map(({ ac }) => ac),
    14,
    17,
  );
  expectWithin(
    heroes.map(({ hp }) => hp),
    6,
    10,
  );
  expectWithin(
    heroes.map(({ speed }) => speed),
    5,
    6,
  );
  for (const { id, hp, surge } of heroes) expect([surge * 2, powers.filter(({ hero }) => hero === id).length]).toEqual([hp, 10]);
  for (const { kind, use } of powers) {
    expect(use.as === 'attack').toBe(kind !== 'utility');
    if (use.as !== 'attack') continue;
    expectWithin([use.bonus], 6, kind === 'daily' ? 9 : 8);
    expect(kind === 'daily' ? ['2 1', '3 1'] : ['1 0']).toContain(`${use.damage} ${use.miss ?? 0}`);
  }
});

test('monsters, villains and prices are within the printed ranges', () => {
  const blows = monsters.flatMap(({ tactics }) => tactics.flatMap((tactic) => ('blow' in tactic ? tactic.blow : [])));
  expectWithin(
    monsters.map(({ ac }) => ac),
    11,
    16,
  );
  expectWithin([...monsters.map(({ hp }) => hp), ...blows.map(({ damage }) => damage)], 1, 2);
  expectWithin(
    monsters.map(({ experience }) => experience),
    1,
    3,
  );
  expectWithin(
    monsters.map(({ copies }) => copies),
    3,
    3,
  );
  expectWithin(
    blows.map(({ bonus }) => bonus),
    5,
    11,
  );
  expect(new Set(blows.flatMap(({ condition }) => condition ?? []))).toEqual(new Set(CONDITIONS));
  expectWithin(
    villains.map(({ ac }) => ac),
    13,
    19,
  );
  expectWithin(
    villains.map(({ hp }) => hp),
    5,
    20,
  );
  expect([villains.filter(({ large }) => large).length, villains.filter(({ phases }) => phases).length]).toEqual([1, 1]);
  expectWithin(
    treasure.flatMap((card) => (card.type === 'item' ? card.price : [])),
    300,
    2000,
  );
});

test('the 40 tiles have 2 to 4 exits; about 60% are black, and a third have a doorway', () => {
  const tiles = CONTENT.tiles.filter(({ role }) => role !== 'start');
  const count = (role: string) => tiles.filter((tile) => tile.role === role).length;
  expect([tiles.length, count('hallway'), count('entrance')]).toEqual([40, 2, 2]);
  expectWithin(
    tiles.map(({ rows }) => SIDES.filter((side) => ~maskOf(rows, '#', 0) & edgeMask(side)).length),
    2,
    4,
  );
  expectWithin([tiles.filter(({ black }) => black).length], 22, 26);
  expectWithin([tiles.filter(({ rows }) => rows.join().includes('+')).length], 12, 14);
});

test('every picture is an icon that exists, and every figure is its own', () => {
  const art = [...allCards(CONTENT), ...adventures, ...campaigns, ...CONTENT.twists].flatMap((each) => each.art);
  expect(art.filter((name) => !(name in icons.icons))).toEqual([]);
  const figures = Object.values(CONTENT.figures).map((figure) => JSON.stringify(figure));
  expect(new Set(figures).size).toBe(figures.length);
});

test('content that names something missing is refused, with the cause', () => {
  expect(refusalsOf('dungeon', { ...CONTENT, villains: villains.slice(1) })).toMatch(/^Expected a villain .* not “snagtooth”/);
});
