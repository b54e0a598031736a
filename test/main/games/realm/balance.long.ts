import { expect, test } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';

const play = (seats, games, more) => simulate({ game: 'realm', seats, games, seed: 1, scenario: 'return-of-margath', ...more });

const wonAfter = (wonInRound, early) =>
  Object.entries(wonInRound).reduce((total, [round, won]) => total + (Number(round) > early ? won : 0), 0);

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
  expectBetween(endings.slain / 500, 0.6, 0.9);
  expect(wonAfter(wonInRound, 18) / endings.slain).toBeGreaterThan(0.5);
  expect(Object.keys(sides)).toHaveLength(6);
  for (const { wins, decided } of Object.values(sides)) expectBetween(wins / decided, 0.35, 0.65);
});

const NEWER = ['corpse-king', 'return-of-margath-short', 'corpse-king-short'];

test.each(NEWER)('checked random games of %s all finish', async (scenario) => {
  for (const heroes of [1, 2, 3, 4]) {
    expect((await play(Array(heroes).fill('random'), 100, { scenario, check: true })).finished).toBe(100);
  }
});

test.each(NEWER)('a lone normal hero wins 40-75% of games of %s', async (scenario) => {
  expectBetween((await play(['normal'], 500, { scenario })).wins[0] / 500, 0.4, 0.75);
});

test.each([
  ['corpse-king', 0.85, 18],
  ['return-of-margath-short', 0.9, 8],
  ['corpse-king-short', 0.85, 8],
])(
  'two normal heroes win from half of the games of %s to %d of them, mostly after round %i, and each takes its share',
  async (scenario, most, early) => {
    const { endings, wonInRound, sides } = await play(['normal', 'normal'], 500, { scenario });
    expectBetween(endings.slain / 500, 0.5, most);
    expect(wonAfter(wonInRound, early) / endings.slain).toBeGreaterThan(0.5);
    for (const { wins, decided } of Object.values(sides)) expectBetween(wins / decided, 0.35, 0.65);
  },
);

test('a lone normal hero wins less often at each of trials 3, 6 and 10, and can win the last', async () => {
  let before = 300;
  for (const trial of [0, 3, 6, 10]) {
    const [won] = (await play(['normal'], 300, { trial })).wins;
    expectBetween(won, 15, before - 15);
    before = won;
  }
});
