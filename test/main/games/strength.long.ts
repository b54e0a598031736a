import { describe, expect, test } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';

// Dungeon's seats win together, so it has a test of its own.
describe.each(['realm', 'arena', 'battle'])('%s', (game) => {
  test.for([
    ['normal', 'easy', 0.7],
    ['easy', 'random', 0.85],
  ])('%s beats %s in at least %f of the decided games', async ([better, worse, share]) => {
    const { finished, wins } = await simulate({ game, seats: [better, worse], games: 200, seed: 1 });
    expect(finished).toBe(200);
    expect(wins[0] / (wins[0] + wins[1])).toBeGreaterThanOrEqual(share);
  });
});
