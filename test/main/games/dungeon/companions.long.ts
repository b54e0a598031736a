import { expect, test } from 'vitest';
import { sum } from '#main/engine/list.ts';
import { cardsAt, placedBy, takes, tasksOf } from '#shared/games/dungeon/goal.ts';
import { simulated } from '#test/support/command-line.ts';
import { CONTENT } from './scene.ts';

const measured = (level: string, games: number, more = {}) =>
  simulated({ game: 'dungeon', seats: [level, level, level].join(), games, seed: 1, ...more }).measures;

test('three normal heroes in four still hold a daily power when a villain appears', () => {
  const { villainsMet, dailiesHeld } = measured('normal', 560);
  expect(villainsMet).toBeGreaterThan(0.3);
  expect(dailiesHeld / villainsMet).toBeGreaterThanOrEqual(0.75);
});

test('hard slays a villain that is neither goal nor pursuer in a quarter of its wins', () => {
  const adventures = CONTENT.adventures.filter((adventure) => {
    const brought = [...cardsAt(adventure.sites), ...placedBy(adventure)];
    const villains = CONTENT.villains.filter(({ id }) => brought.includes(id));
    const wanted = tasksOf(adventure).flatMap((task) => (task.do === 'defeat' ? [task.of] : []));
    return adventure.mostHeroes >= 3 && villains.some((villain) => !wanted.some((selector) => takes(selector, villain)));
  });
  const all = adventures.map(({ id }) => measured('hard', 12, { scenario: id, iterations: 40 }));
  const wins = sum(all, ({ sideVillainWins }) => sideVillainWins);
  expect(wins).toBeGreaterThan(1);
  expect(sum(all, ({ sideVillainsSlain }) => sideVillainsSlain) / wins).toBeGreaterThanOrEqual(0.25);
});
