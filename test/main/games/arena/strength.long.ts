import { expect, test } from 'vitest';
import { simulate } from '../../../../main/cli/simulate';

test.for([
  ['normal', 'easy', 0.7],
  ['easy', 'random', 0.85],
])('%s beats %s in at least %f of the decided games', async ([stronger, weaker, share]) => {
  const { wins } = await simulate({ game: 'arena', seats: [stronger, weaker], games: 200, seed: 1 });
  expect(wins[0] / (wins[0] + wins[1])).toBeGreaterThanOrEqual(share);
});
