import { AxeBuilder } from '@axe-core/playwright';
import type { State } from '#main/games/battle/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { choice } from './battle-player.ts';
import { expect, test } from './fixtures.ts';
import { nextAsk } from './prompt.ts';

test('a war is chosen at set-up, and a victory changes the next ground and muster @long', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  await page.getByRole('button', { name: 'New game of Battle' }).click();
  await page.getByText('War of three battles').click();
  await page.getByRole('button', { name: 'Begin the game' }).click();
  expect(await nextAsk(page)).toBe('scenario');
  expect(await app.request('saves', undefined)).toMatchObject({ value: [{ campaign: { id: 'war', passed: 0 } }] });

  await app.open<State, Battle>({
    game: 'battle',
    campaign: 'war',
    until: ({ next }) => isOutcome(next) && next.winners[0] === 0,
  });
  await page.getByRole('button', { name: 'On to the campaign' }).click();
  await expect(page.getByText(/In spring the day went to/)).toBeVisible();
  await expect(page.getByText(/^Won by /)).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  await page.getByRole('button', { name: 'Begin chapter 2' }).click();
  await expect(page.getByText(/you draw 2 scenarios/)).toBeVisible();
  await expect(choice(page, 'card')).toHaveCount(2);
  await choice(page, 'card').first().click();
  await expect(page.getByText(/let you muster 54 points/)).toBeVisible();
  await expect(page.getByRole('img', { name: /^(4\d|50) of 54 muster points spent/ })).toBeVisible();
});
