import { answer, beginAsUndead, choice, recruit } from './battle-player.ts';
import { expect, test } from './fixtures.ts';

const MOST_CLICKS = 2000;

test('an undead army is mustered, and a battle is played to its end by clicking', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  await beginAsUndead(page);
  await recruit(page, { Banshee: 1, Reanimates: 4, Barghests: 2, Necromancers: 2, 'Bone Horrors': 1, Graveyard: 2 });
  await expect(page.getByRole('img', { name: '50 of 50 muster points spent' })).toBeVisible();
  await choice(page, 'done').click();

  const asks: string[] = [];
  for (let ask = await answer(page); ask !== null; ask = await answer(page)) expect(asks.push(ask)).toBeLessThan(MOST_CLICKS);

  expect(asks).toEqual(expect.arrayContaining(['deploy', 'graveyard', 'openingCommand', 'command', 'order', 'move', 'income']));
  await expect(page.getByRole('dialog').getByRole('rowheader', { name: 'Dice that hit' })).toBeVisible();
  const saves = await app.request('saves', undefined);
  const [save] = 'value' in saves ? saves.value : [];
  expect(save).toMatchObject({ sides: ['undead', expect.any(String)], outcome: { ending: expect.any(String) } });
});

test('the chronicle follows a fast game to its last line, while old rounds fold away', async ({ launch }) => {
  const { page } = await launch({ size: [1280, 720], game: { game: 'battle', players: ['easy', 'easy'] } });
  await page.locator('[data-prompt="over"]').waitFor({ timeout: 120_000 });
  const entries = page.locator('[role="toolbar"][aria-label="Chronicle"] > div');
  await expect.poll(() => entries.evaluate((all) => all.scrollHeight - all.scrollTop - all.clientHeight)).toBeLessThan(2);
});
