import { expect, test } from 'vitest';
import { play } from './figures.ts';

test('two hard heroes have at most 3 fights with Margath, and at least 11 adventures each', () => {
  const { measures } = play(['hard', 'hard'], { iterations: 20 });
  expect(measures.villainFights).toBeLessThanOrEqual(3);
  expect(measures.adventuresPerHero).toBeGreaterThanOrEqual(11);
});
