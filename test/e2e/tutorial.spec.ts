import { GAME_IDS } from '#shared/game.ts';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './fixtures.ts';
import { learn } from './learner.ts';

for (const game of GAME_IDS) {
  test(`the tutorial of ${game} is finished by doing what it says, and the game goes on${game === 'realm' ? '' : ' @long'}`, async ({
    launch,
  }) => {
    const app = await launch({ size: [1280, 720] });
    const pages = await learn(app.page, game, 'en', async (page) => {
      if (page === 2 && game === 'realm') await expectAccessible(app.page);
    });
    expect(pages).toBeGreaterThan(10);
    await expect(app.page.locator('[data-lesson]')).toHaveCount(0);
    await app.page.getByRole('button', { name: 'Hint', exact: true }).click();
    await expect(app.page.getByRole('button', { name: 'Do it' }).first()).toBeVisible();
  });
}
