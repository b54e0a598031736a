import { GAME_IDS } from '#shared/game.ts';
import { expect, test } from './fixtures.ts';
import { survey, watch } from './sight/survey.ts';

test('the actor is large and clear, badges keep apart, and all in frame can be seen', async ({ launch }) => {
  const app = await launch({ size: [1280, 720], settings: { motion: 'reduced' } });
  await watch(app);
  for (const game of GAME_IDS) {
    const { faults, badges, figures } = await survey(app, game, [1, 2]);
    expect(faults).toEqual([]);
    expect(Math.min(badges, figures)).toBeGreaterThan(1);
  }
});
