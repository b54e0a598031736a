import { expect, test } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';
import { range } from '#main/engine/list.ts';
import { expectSound, landFrom } from '#test/support/lands.ts';

test('R58 1,000 lands pass their checks', () => {
  for (const seed of range(1000)) {
    const land = landFrom(seed);
    expect(land.seed).toBe(seed);
    expectSound(land);
  }
});

const ELSEWHERE = [{ land: 'isles' }, { land: 'frost' }, { newLands: true }];

test.each(ELSEWHERE)('checked games of every scenario finish with %o', async (where) => {
  for (const seats of [['random', 'random'], ['normal']] as const) {
    const { finished } = await simulate({ game: 'realm', seats: [...seats], games: 60, seed: 1, check: true, ...where });
    expect(finished).toBe(60);
  }
});

test.each(['return-of-margath', 'corpse-king'])(
  'a lone normal hero wins %s on other lands within 10 points of its rate on the first',
  async (scenario) => {
    const rate = async (where) =>
      (await simulate({ game: 'realm', seats: ['normal'], games: 500, seed: 1, scenario, ...where })).wins[0] / 5;
    const usual = await rate({ land: 'heartland' });
    for (const where of ELSEWHERE) expect(Math.abs((await rate(where)) - usual)).toBeLessThanOrEqual(10);
  },
);
