import { GAME_IDS } from '#shared/game.ts';
import { expect, test } from './fixtures.ts';
import { englishOn } from './foreign.ts';
import { learn } from './learner.ts';

for (const language of ['ja', 'ru'] as const) {
  for (const game of GAME_IDS) {
    test(`the tutorial of ${game} is finished in ${language}, with no English and no page cut off`, async ({ launch }) => {
      const { page } = await launch({ size: [1280, 720], settings: { language } });
      await learn(page, game, language, async () => {
        expect(await englishOn(page)).toEqual([]);
        const hidden = await page.locator('[data-lesson]').evaluate((panel) => panel.scrollHeight - panel.clientHeight);
        expect(hidden, await page.locator('[data-lesson]').innerText()).toBeLessThanOrEqual(1);
      });
      await expect(page.locator('[data-lesson]')).toHaveCount(0);
    });
  }
}
