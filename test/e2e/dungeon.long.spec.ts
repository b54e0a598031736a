import { priceOf } from '#shared/games/dungeon/campaign.ts';
import { CONTENT } from '#test/main/games/dungeon/scene.ts';
import { expectAccessible } from './accessible.ts';
import { asked, type DungeonMatch, onlySave, play } from './dungeon-player.ts';
import { expect, test } from './fixtures.ts';

/** A party with five surges hardly ever loses the first adventure, let alone this often. */
const MOST_TRIES = 5;

test('an adventure is played from the hall to its end by clicking', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  await page.getByRole('button', { name: 'New game of Dungeon' }).click();
  await page.getByText('The Two Wards').click();
  await page.getByText('Break ties yourself').click();
  await page.getByRole('button', { name: 'Begin the game' }).click();
  await asked(page);
  const id = await onlySave(app);

  const asks = await play(app, id);
  expect([asks.has('hero'), asks.has('owner')]).toEqual([true, false]);
  await expect(page.getByRole('dialog')).toContainText('Natural 20s');
  await expectAccessible(page);
  expect((await app.saved(id)).match.next).toHaveProperty('ending');
});

test('a campaign goes through restarts of the app and a camp into its second adventure', async ({ launch }) => {
  let app = await launch({ size: [1280, 720] });
  const press = (name: string | RegExp) => app.page.getByRole('button', { name, exact: true }).last().click();
  const heading = (name: string) => expect(app.page.getByRole('heading', { name })).toBeVisible();
  const restart = async () => {
    await app.quit();
    app = await launch({ size: [1280, 720], userData: app.userData });
    await press(/^Continue.*Embers under Greyfell/);
  };
  await press(/^Campaigns/);
  await app.page
    .getByRole('listitem')
    .filter({ hasText: 'Embers under Greyfell' })
    .getByRole('button', { name: 'Begin' })
    .click();
  await app.page.getByRole('radiogroup', { name: 'Surges' }).getByText('5').click();
  await press('Begin the campaign');
  await press(/Take the reeve’s advance/);
  await press('Begin');
  await asked(app.page);
  const id = await onlySave(app);
  const state = async () => ((await app.saved(id)).match as unknown as DungeonMatch).state;

  await play(app, id);
  for (let tries = 1; (await state()).outcome?.ending !== 'won'; tries++) {
    expect(tries).toBeLessThan(MOST_TRIES);
    await press('On to the campaign');
    await press('Try again');
    await play(app, id);
  }
  const won = await state();
  await press('On to the campaign');
  await heading('The Ledger');

  await restart();
  await press(/Sell it/);
  await heading('The Pedlar’s Barrow');
  await expectAccessible(app.page);
  await press(/Market/);
  const gold = Number((await app.page.locator('[data-stat="gold"]').getAttribute('aria-label')).replace(/\D/g, ''));
  expect(gold).toBeGreaterThan(won.gold);
  // The hero may have come back with a full pack.
  await app.page.locator('[data-deal="stash"]').first().click();
  await expect(app.page.getByText('Room for an item').first()).toBeVisible();
  const ware = app.page.locator('[data-deal="buy"]:not([aria-disabled])').first();
  const card = await ware.getAttribute('data-card-id');
  const price = priceOf(CONTENT, card);
  await ware.dblclick();
  await expect(app.page.locator(`[data-deal="buy"][data-card-id="${card}"]`)).toHaveCount(0);

  await restart();
  await press('Move on');
  await press(/Go north/);
  await press('Begin');
  await asked(app.page);
  expect(await state()).toMatchObject({
    gold: gold - price,
    heroes: won.heroes.map(({ level }, seat) => (seat === 0 ? { level, cards: expect.arrayContaining([card]) } : { level })),
  });
  await play(app, id, 10);
  expect((await app.saved(id)).options).toMatchObject({ adventure: 'lamplighter', flags: { hush: 1 } });
});
