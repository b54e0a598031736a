import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { expect, test } from 'vitest';
import { allCards } from '#shared/games/dungeon/content.ts';
import { tasksOf } from '#shared/games/dungeon/goal.ts';
import { edgeMask, maskOf, SIDES } from '#shared/games/dungeon/squares.ts';
import { CONTENT } from '#test/main/games/dungeon/scene.ts';
import { refusalsOf } from '#test/support/pack.ts';
import { behaviourOf, shareUnique } from '#test/support/variety.ts';

const { heroes, powers, monsters, villains, encounters, treasure, adventures, campaigns } = CONTENT;

function expectWithin(values: number[], least: number, most: number): void {
  expect(Math.min(...values)).toBeGreaterThanOrEqual(least);
  expect(Math.max(...values)).toBeLessThanOrEqual(most);
}

test('there is as much of everything as the game calls for', () => {
  expect([heroes, villains, treasure, adventures].map(({ length }) => length)).toEqual([8, 12, 90, 28]);
  for (const { id } of heroes) expect(powers.filter(({ hero, kind }) => hero === id && kind !== 'talent')).toHaveLength(16);
  for (const { id, phases = [] } of villains) expect(phases, id).not.toHaveLength(0);
  for (const { id, sideGoal } of adventures) expect(sideGoal, id).toBeDefined();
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

test('heroes are within the printed ranges', () => {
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
});

test.for(CONTENT.regions)('$id has its own monsters, each with a tougher kind, and its own tiles and encounters', ({ id }) => {
  const own = (things) => things.filter(({ region }) => region === id);
  const [ordinary, tougher] = [false, true].map((wanted) => own(monsters).filter((each) => Boolean(each.tougher) === wanted));
  expect(ordinary).toHaveLength(10);
  expect(tougher.map((each) => each.tougher.than).toSorted()).toEqual(ordinary.map((each) => each.id).toSorted());
  expect(own(encounters).length).toBeGreaterThanOrEqual(20);
  expect(own(encounters).some(({ type }) => type === 'hazard')).toBe(true);
  const stack = own(CONTENT.tiles).filter(({ role }) => role === 'plain' || role === 'hallway');
  expect(stack.length).toBeGreaterThanOrEqual(24);
  expect(stack.filter(({ rows }) => rows.join().includes('+')).length).toBeGreaterThan(5);
  expectWithin(
    stack.map(({ rows }) => SIDES.filter((side) => ~maskOf(rows, '#', 0) & edgeMask(side)).length),
    2,
    4,
  );
});

test('at least 85% of the cards differ in more than a name or a number', () => {
  const behaviours = allCards(CONTENT).map((card) =>
    behaviourOf(card, ['hero', 'region', 'tougher', 'prop', 'fixed', 'pick', 'ways']),
  );
  expect(shareUnique(behaviours)).toBeGreaterThanOrEqual(0.85);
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
