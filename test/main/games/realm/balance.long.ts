import { expect, test } from 'vitest';
import { simulate } from '../../../../main/cli/simulate';

const play = (seats, games, more) => simulate({ game: 'realm', seats, games, seed: 1, scenario: 'return-of-margath', ...more });

function expectBetween(share, least, most) {
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
}

test.each([1, 2, 3, 4])('500 checked random games of %i heroes all finish, the same way each time', async (heroes) => {
  const seats = Array(heroes).fill('random');
  const { finished, digest } = await play(seats, 500, { check: true });
  expect(finished).toBe(500);
  expect((await play(seats, 500)).digest).toBe(digest);
});

test('against each other, normal wins at least 40% of all games, and random under 3%', async () => {
  const { wins } = await play(['normal', 'random'], 500);
  expect(wins[0] / 500).toBeGreaterThanOrEqual(0.4);
  expect(wins[1] / 500).toBeLessThan(0.03);
});

test('a lone normal hero wins 40-75%', async () => {
  expectBetween((await play(['normal'], 500)).wins[0] / 500, 0.4, 0.75);
});

test('two normal heroes slay the villain in 60-90% of games, mostly after round 18, and each hero takes 35-65% of its decided games', async () => {
  const { endings, wonInRound, sides } = await play(['normal', 'normal'], 500);
  const late = Object.entries(wonInRound).reduce((total, [round, won]) => total + (Number(round) > 18 ? won : 0), 0);
  expectBetween(endings.slain / 500, 0.6, 0.9);
  expect(late / endings.slain).toBeGreaterThan(0.5);
  expect(Object.keys(sides)).toHaveLength(6);
  for (const { wins, decided } of Object.values(sides)) expectBetween(wins / decided, 0.35, 0.65);
});
