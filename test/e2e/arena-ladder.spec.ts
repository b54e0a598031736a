import type { State } from '#main/games/arena/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './fixtures.ts';
import { nextAsk, promptOf } from './prompt.ts';

test('the ladder is chosen at set-up, and a win leads to new cards and the next rival @long', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  await page.getByRole('button', { name: /Arena/ }).click();
  await page.getByText('Ladder', { exact: true }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Begin the game' }).click();
  await expect
    .poll(() => app.request('saves', undefined))
    .toMatchObject({
      value: [{ campaign: { passed: 0, chapters: ['raiders', 'coven', 'swarm'] } }],
    });

  const id = await app.open<State, Arena>({
    game: 'arena',
    campaign: 'ladder',
    options: { quick: true },
    until: ({ next }) => isOutcome(next) && next.winners.includes(0),
  });
  await page.getByRole('button', { name: 'On to the campaign' }).click();
  await expect(page.getByText(/The Pack burned bright/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Begin chapter 2' }).click();

  await expect(promptOf(page)).toHaveAttribute('data-ask', 'prize');
  await page.locator('[data-choice="take"]').last().click();
  await expect(promptOf(page)).toHaveAttribute('data-ask', 'swap');
  await expectAccessible(page);
  await page.locator('[data-choice="drop"]').last().click();
  for (const choice of ['take', 'drop']) {
    await expect(page.locator(`[data-choice="${choice}"]`).first()).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { name: 'A new upgrade' })).toBeVisible();
  await page.getByRole('button', { name: 'Take none' }).click();
  await page.getByRole('button', { name: 'Keep them' }).click();
  await expect(promptOf(page)).not.toHaveAttribute('data-ask', 'redraw');
  await nextAsk(page);
  expect((await app.saved(id)).match.state).toMatchObject({ round: 1, players: [{ warband: 'knights' }, { warband: 'coven' }] });

  await page.getByRole('button', { name: /menu/i }).click();
  await page.getByRole('button', { name: 'Campaign' }).click();
  await expect(page.getByRole('heading', { name: 'Cards won' }).locator('~ button')).toHaveCount(2);
});
