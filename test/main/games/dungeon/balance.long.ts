import { expect, test } from 'vitest';
import { sum } from '#main/engine/list.ts';
import { simulated } from '#test/support/command-line.ts';
import { CONTENT } from './scene.ts';

const SIZES = [1, 2, 3, 4, 5];
const GAMES_EACH = 100;

const play = (level, heroes, games, more = {}) =>
  simulated({ game: 'dungeon', seats: Array(heroes).fill(level), games, seed: 1, ...more });

test.for(SIZES)('400 checked random games of %i heroes all finish, and under 10% are won', (heroes) => {
  const { finished, wins } = play('random', heroes, 400, { check: true });
  expect(finished).toBe(400);
  expect(wins[0]).toBeLessThan(40);
});

test.for(SIZES)('D40 a normal party of %i wins 45-75% of all adventures, and 25-90% of each', (heroes) => {
  const open = CONTENT.adventures.filter(({ mostHeroes }) => mostHeroes >= heroes);
  // The last scenario is the random delve.
  const { scenarios } = play('normal', heroes, GAMES_EACH * (open.length + 1));
  const shareOf = ({ id }) => scenarios[id].wins / scenarios[id].games;
  expect
    .soft(open.filter((each) => shareOf(each) < 0.25 || shareOf(each) > 0.9).map((each) => [each.id, shareOf(each)]))
    .toEqual([]);
  expect(sum(open, shareOf) / open.length).toBeGreaterThanOrEqual(0.45);
  expect(sum(open, shareOf) / open.length).toBeLessThanOrEqual(0.75);
});

test('normal wins less at each third of the ladder of trials, and still wins at the top', () => {
  const won = [0, 3, 6, 10].map((trial) => play('normal', 3, 400, { trial }).wins[0]);
  expect(won).toEqual([...new Set(won)].toSorted((a, b) => b - a));
  expect(won.at(-1)).toBeGreaterThan(40);
});
