import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readSave } from '#main/storage/save.ts';
import { expectAccessible } from './accessible.ts';
import { expect, test } from './fixtures.ts';
import { nextAsk } from './prompt.ts';

test('an error in either process is told plainly and logged, the game can be exported, and play goes on', async ({ launch }) => {
  const app = await launch();
  const { page, electron, userData } = app;
  const id = await app.open({ players: ['person'] });
  const asked = await nextAsk(page);
  const dialog = page.getByRole('alertdialog', { name: 'Something went wrong' });
  const log = () => readFile(join(userData, 'hexhall.log'), 'utf8');

  await page.evaluate(() => void setTimeout(() => Promise.reject(new Error('a slip in the page'))));
  await expect(dialog).not.toContainText('a slip');
  await expectAccessible(page);
  await expect.poll(log).toContain('a slip in the page');
  const filePath = join(userData, 'report.hexhall');
  await electron.evaluate(({ dialog: system }, path) => {
    system.showSaveDialog = async () => ({ canceled: false, filePath: path });
  }, filePath);
  await dialog.getByRole('button', { name: 'Export the game' }).click();
  await expect(dialog.getByRole('status')).toContainText('report.hexhall');
  expect((await readSave(filePath)).match.record).toEqual((await app.saved(id)).match.record);
  await Promise.all([page.waitForEvent('load'), dialog.getByRole('button', { name: 'Go on' }).click()]);
  expect(await nextAsk(page)).toEqual(asked);

  await electron.evaluate(() => void setTimeout(() => JSON.parse('a slip in the main process')));
  await dialog.getByRole('button', { name: /hall/i }).click();
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
  expect(await log()).toContain('The main process failed SyntaxError');
  app.errors.length = 0;
});
