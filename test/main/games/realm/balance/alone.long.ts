import { expect, test } from 'vitest';
import { expectBetween, OUTINGS, play, wonShare } from './figures.ts';

test.each(OUTINGS)('checked random games of %s all finish, the same way each time', (scenario) => {
  for (const heroes of [1, 2, 3, 4]) {
    const [seats, plan] = [Array(heroes).fill('random'), { scenario, games: 40, together: heroes === 3 }];
    const { finished, digest } = play(seats, { ...plan, check: true });
    expect(finished).toBe(40);
    expect(play(seats, plan).digest).toBe(digest);
  }
});

test.each(OUTINGS)('a lone normal hero wins 40-70% of games of %s', (scenario) => {
  expectBetween(wonShare(play(['normal'], { scenario })), 0.4, 0.7);
});

test('a lone normal hero wins less often at each of trials 3, 6 and 10, and can win the last', () => {
  let before = 300;
  for (const trial of [0, 3, 6, 10]) {
    const [won] = play(['normal'], { games: 300, trial }).wins;
    expectBetween(won, 15, before - 15, `trial ${trial}`);
    before = won;
  }
});
