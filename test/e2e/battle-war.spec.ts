import { AxeBuilder } from '@axe-core/playwright';
import type { State } from '#main/games/battle/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { choice } from './battle-player.ts';
import { expect, test } from './fixtures.ts';

test('in a war for two, each side spends its spoils, and brings what it bought to the next battle @long', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  await app.open<State, Battle>({
    game: 'battle',
    campaign: 'war',
    players: [
      { name: 'Ana', control: 'person' },
      { name: 'Bo', control: 'person' },
    ],
    until: ({ next, state }) => isOutcome(next) && next.winners[0] === 0 && state.sides[1].tally.banners >= 8,
  });
  await page.getByRole('button', { name: 'On to the campaign' }).click();
  await expect(page.getByText(/In spring the day went to Ana/)).toBeVisible();
  await page.getByRole('button', { name: /Hold him to ransom/ }).click();

  const bought: string[] = [];
  for (const seat of [0, 1]) {
    const twist = await page
      .locator(`[data-buy][data-seat="${seat}"]`)
      .nth(1 - seat)
      .getAttribute('data-buy');
    const button = page.locator(`[data-buy="${twist}"][data-seat="${seat}"]`);
    await button.click();
    await expect(button).toHaveText('Ready');
    bought.push(twist ?? '');
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  await page.getByRole('button', { name: 'Move on' }).click();
  await page.getByRole('button', { name: /Fill the sacks/ }).click();
  await expect(page.getByText('The choice of ground goes to Bo.')).toBeVisible();
  await page.getByRole('button', { name: 'Begin', exact: true }).click();
  await page.getByRole('button', { name: 'I am ready' }).click();
  await expect(page.getByText(/You won the last battle/)).toBeVisible();
  await expect(choice(page, 'card')).toHaveCount(2);
  for (const [seat, twist] of bought.entries())
    await expect(page.locator(`[data-plate="${seat}"] [data-twist="${twist}"]`)).toBeAttached();
  await expect(page.locator('[data-twist="a-grudge"]')).toHaveCount(1);
});
