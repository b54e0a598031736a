import { test } from 'vitest';
import { expectBetween, play, SCENARIOS, wonShare } from './figures.ts';

test.each(SCENARIOS.flatMap((scenario) => [2, 3, 4].map((heroes) => [heroes, scenario])))(
  '%i normal friends win 45-75% of games of %s',
  (heroes, scenario) => {
    expectBetween(wonShare(play(Array(heroes).fill('normal'), { scenario, together: true })), 0.45, 0.75);
  },
);
