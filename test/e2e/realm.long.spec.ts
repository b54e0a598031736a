import { Clicker } from './clicker.ts';
import { expect, test } from './fixtures.ts';
import { endingOf } from './prompt.ts';

const MOST_CLICKS = 5000;

test('a whole game is played from the hall to the end screen by clicking', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  await page.getByRole('button', { name: 'New game of Realm' }).click();
  await page.getByRole('button', { name: 'Begin the game' }).click();

  const clicker = new Clicker(page, 1);
  for (let clicks = 0; await clicker.answer(); clicks++) expect(clicks).toBeLessThan(MOST_CLICKS);

  await expect(endingOf(page)).toBeVisible();
  expect([...clicker.asks]).toEqual(expect.arrayContaining(['start', 'turn', 'move']));
  const saves = await app.request('saves', undefined);
  const [save] = 'value' in saves ? saves.value : [];
  expect(save).toMatchObject({ outcome: { ending: expect.any(String) } });

  await endingOf(page).click();
  await expect(page.getByRole('button', { name: 'New game of Realm' })).toBeVisible();
});
