import { GAME_IDS } from '#shared/game.ts';
import { expect, test } from './fixtures.ts';
import { survey, watch } from './sight/survey.ts';

/** Such as `17` or `1-20`. */
const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(process.env.SIGHT_SEEDS ?? '1-200') ?? [];
if (!first) throw new Error('SIGHT_SEEDS is one seed or a range, such as 17 or 1-20');
const SEEDS = Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => Number(first) + index);

for (const game of GAME_IDS) {
  test(`${game}: the actor is large and clear, badges keep apart, and all in frame can be seen`, async ({ launch }, info) => {
    const app = await launch({ size: [1280, 720], settings: { motion: 'reduced' } });
    await watch(app);
    const { faults, ...counts } = await survey(app, game, SEEDS, process.env.SIGHT_PICTURES ?? info.outputDir);
    console.log(game, `${SEEDS.length} positions`, counts);
    expect(faults).toEqual([]);
    expect(Math.min(counts.badges, counts.figures)).toBeGreaterThanOrEqual(SEEDS.length);
  });
}
