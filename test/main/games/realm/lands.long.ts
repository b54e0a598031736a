import { expect, test } from 'vitest';
import { range } from '#main/engine/list.ts';
import { simulated } from '#test/support/command-line.ts';
import { expectSound, landFrom } from '#test/support/lands.ts';

test('R58 1,000 lands pass their checks', () => {
  for (const seed of range(1000)) {
    const land = landFrom(seed);
    expect(land.seed).toBe(seed);
    expectSound(land);
  }
});

const ELSEWHERE = [{ land: 'isles' }, { land: 'frost' }, { newLands: true }];

test.each(ELSEWHERE)('checked games of every scenario finish with %o', (where) => {
  for (const seats of ['random,random', 'normal']) {
    const { finished } = simulated({ game: 'realm', seats, games: 60, seed: 1, check: true, ...where });
    expect(finished).toBe(60);
  }
});

test('a lone normal hero wins on 1,000 new lands, and on the other two, within 10 points of its rate on the first', () => {
  const rate = (where, games = 500) => simulated({ game: 'realm', seats: 'normal', games, seed: 1, ...where }).wins[0] / games;
  const usual = rate({ land: 'heartland' });
  for (const other of [rate({ newLands: true }, 1000), rate({ land: 'isles' }), rate({ land: 'frost' })])
    expect.soft(Math.abs(other - usual)).toBeLessThanOrEqual(0.1);
});
