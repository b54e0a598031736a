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

test('a campaign goes through restarts of the app and the shop into its second adventure', async ({ launch }) => {
  let app = await launch({ size: [1280, 720] });
  const press = (name: string | RegExp) => app.page.getByRole('button', { name }).click();
  const restart = async () => {
    await app.quit();
    app = await launch({ size: [1280, 720], userData: app.userData });
    await expect(app.page.getByRole('button', { name: /^Continue/ })).toContainText('1 of 5 chapters won');
    await press(/^Continue/);
  };
  await press('New game of Dungeon');
  await app.page.getByText('Campaign: Embers under Greyfell').click();
  await app.page.getByRole('radiogroup', { name: 'Surges' }).getByText('5').click();
  await press('Begin the game');
  await asked(app.page);
  const id = await onlySave(app);
  const state = async () => ((await app.saved(id)).match as unknown as DungeonMatch).state;

  await play(app, id);
  for (let tries = 1; (await state()).outcome?.ending !== 'won'; tries++) {
    expect(tries).toBeLessThan(MOST_TRIES);
    await press('On to the campaign');
    await press('Try chapter 1 again');
    await expect(app.page.getByRole('dialog')).toHaveCount(0);
    await play(app, id);
  }
  const won = await state();

  await restart();
  await press('On to the campaign');
  await expect(app.page.getByRole('listitem').filter({ hasText: 'The Gaoler’s Keys' })).toContainText('Won');
  await expectAccessible(app.page);
  await press('Begin chapter 2');
  await expect(app.page.getByRole('region', { name: 'The pedlar’s wares' })).toBeVisible();
  const shopping = await state();
  expect(shopping).toMatchObject({
    gold: won.gold,
    heroes: won.heroes.map(({ id: hero, level, cards }) => ({ id: hero, level, cards })),
  });
  await expectAccessible(app.page);

  await restart();
  await asked(app.page);
  expect((await state()).shop).toEqual(shopping.shop);
  const wares = await app.page.locator('[data-stage] [data-choice="card"]').count();
  await play(app, id, 10);
  const second = await app.saved(id);
  expect([second.options, second.campaign]).toMatchObject([{ adventure: 'lamplighter' }, { passed: 1 }]);
  expect(second.match.log.some(({ event }) => event.type === 'bought')).toBe(wares > 0);
  expect((await state()).turns).toBeGreaterThan(0);
});
