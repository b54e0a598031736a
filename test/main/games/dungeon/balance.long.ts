import { expect, test } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';
import type { BotLevel } from '#shared/game.ts';
import { CONTENT } from './scene.ts';

const play = (level: BotLevel, heroes: number, games: number, more = {}) =>
  simulate({ game: 'dungeon', seats: Array(heroes).fill(level), games, seed: 1, ...more });

test.for([1, 2, 3, 4, 5])('400 checked random games of %i heroes all finish, and under 10% are won', async (heroes) => {
  const { finished, wins } = await play('random', heroes, 400, { check: true });
  expect(finished).toBe(400);
  expect(wins[0]).toBeLessThan(40);
});

test.for(CONTENT.adventures)('a normal party wins $id 30-85% of the time', async ({ id, mostHeroes }) => {
  const { wins } = await play('normal', Math.min(3, mostHeroes), 200, { scenario: id });
  expect(wins[0]).toBeGreaterThanOrEqual(60);
  expect(wins[0]).toBeLessThanOrEqual(170);
});

test('normal wins less at each third of the ladder of trials, and still wins at the top', async () => {
  const won: number[] = [];
  for (const trial of [0, 3, 6, 10]) won.push((await play('normal', 3, 400, { trial })).wins[0] ?? 0);
  expect(won).toEqual([...new Set(won)].toSorted((a, b) => b - a));
  expect(won.at(-1)).toBeGreaterThan(40);
});
