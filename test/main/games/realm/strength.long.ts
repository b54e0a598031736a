import { expect, test } from 'vitest';
import { simulate } from '../../../../main/cli/simulate';

test.for([
  ['normal', 'easy', 0.7],
  ['easy', 'random', 0.85],
])('%s beats %s', async ([better, worse, share]) => {
  const { finished, wins } = await simulate({ game: 'realm', seats: [better, worse], games: 200, seed: 1 });
  expect(finished).toBe(200);
  expect(wins[0] / (wins[0] + wins[1])).toBeGreaterThanOrEqual(share);
});
