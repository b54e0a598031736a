import type { State } from '#main/games/arena/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { expectAccessible } from './accessible.ts';
import { arenaClicker, buildDeck, pointAt } from './arena-player.ts';
import { expect, test } from './fixtures.ts';
import { promptOf } from './prompt.ts';

test('a deck is built and kept, and a match is begun with it and played by mouse and by keyboard', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;

  await test.step('the deck builder', async () => {
    await buildDeck(page, '<b>Gate</b> & all', () => expectAccessible(page));
    await page.getByRole('button', { name: 'Begin the game' }).click();
    await expect
      .poll(() => app.request('resume', undefined))
      .toMatchObject({
        value: { options: { sides: [{ cards: expect.arrayContaining(['claim-the-gate']) }, null] } },
      });
  });

  const id = await app.open<State, Arena>({
    game: 'arena',
    options: { sides: [{ warband: 'raiders' }, { warband: 'knights' }] },
    until: ({ next }) => !isOutcome(next) && next.seat === 0 && next.actions.filter(({ type }) => type === 'charge').length > 3,
  });
  const fighters = async () => ((await app.saved(id)).match.state as State).fighters.filter(({ seat }) => seat === 0);

  await test.step('a move is drafted and dropped by keyboard', async () => {
    await expect(page.locator('[data-hex]:focus')).toHaveAccessibleName(/^Pick /);
    await page.keyboard.press('Enter');
    await page.keyboard.press('1');
    await expect(page.locator('[data-hex]:focus')).toHaveAccessibleName(/^Go to /);
    await page.keyboard.press('Escape');
    await expect(promptOf(page)).toContainText('or an enemy to attack');
    await page.keyboard.press('Escape');
    await expect(promptOf(page)).toContainText('Your activation');
  });

  await test.step('a charge, with its odds, and the dice', async () => {
    await pointAt(page, /^Pick Skarra/);
    await pointAt(page, /^Charge .* with Skarra.*% to hit/, false);
    await expect(page.getByRole('tooltip').filter({ hasText: /\d+%\s*to hit/ })).toBeVisible();
    await expectAccessible(page);
    await pointAt(page, /^Charge .* with Skarra/);
    await expect(page.locator('[data-dice="attacked"]')).toBeVisible();
    expect((await fighters())[0]?.charged).toBe(true);
  });

  await test.step('on to the next activation', async () => {
    const clicker = arenaClicker(page, 1);
    for (let clicks = 0; clicks < 20 && !clicker.asks.has('activate'); clicks++) await clicker.answer();
    expect(clicker.asks).toContain('activate');
  });
});
