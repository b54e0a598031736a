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
