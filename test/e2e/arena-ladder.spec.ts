import type { State } from '#main/games/arena/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './fixtures.ts';
import { promptOf } from './prompt.ts';

test('a win on the ladder buys cards that a second person sees only when shown, and that the next match has @long', async ({
  launch,
}) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last().click();
  const id = await app.open<State, Arena>({
    game: 'arena',
    campaign: 'ladder',
    players: ['person', 'person'],
    options: { sides: [{ warband: 'knights' }, null], quick: true },
    until: ({ next }) => isOutcome(next) && next.winners.includes(0),
  });
  await press('On to the campaign');
  await expect(page.getByText(/The Pack burned bright/)).toBeVisible();
  await expect(page.locator('[data-card]')).toHaveCount(0);

  await press('Show the cards');
  await expect(page.locator('[data-choice="take"]')).toHaveCount(9);
  await expectAccessible(page);
  const bought = await page.locator('[data-choice="take"]').last().getAttribute('data-card');
  await page.locator('[data-choice="take"]').last().click();
  await expect(page.locator('[data-choice="drop"]').first()).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-choice="take"]')).toHaveCount(8);

  await press(/^Warband/);
  await expect(page.getByRole('dialog').locator('button[data-card]')).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await press('Move on');
  await press(/The belfry/);
  await expect(page.getByText('The Tolling Bell')).toBeVisible();
  await press('Begin');
  await press('I am ready');
  await expect(promptOf(page)).toHaveAttribute('data-ask', 'redraw');
  await expect
    .poll(async () => (await app.saved(id)).options)
    .toMatchObject({
      sides: [{ cards: expect.arrayContaining([bought]) }, { warband: 'coven' }],
      twists: expect.arrayContaining([{ id: 'tolling-bell', seats: [0] }]),
    });
});
