import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { heroPack, writePack } from '../support/pack';
import { expectAccessible } from './accessible';
import { expect, test } from './fixtures';

test('a pack is added and played, and its save outlives it', async ({ launch }) => {
  const name = 'Wren $t(shell:name)';
  const app = await launch();
  const { page } = app;
  const press = (label: string | RegExp) => page.getByRole('button', { name: label, exact: true }).last().click();
  const named = /Wren \$.t\(shell:name\)/;
  const add = async (folder: string) => {
    // The system's dialog cannot be driven.
    await app.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, folder);
    await press('Add a pack…');
  };

  const folder = writePack(join(app.userData, 'tinkers'), heroPack(name));
  await press('Settings');
  await press('Content packs…');
  await add(writePack(join(app.userData, 'broken'), { 'cards.json': '{ "game": "realm",\n  "heros": [] }' }));
  await expect(page.getByRole('dialog')).toContainText(/cards.json, line 2, column 3.*“heros” is unknown.* heroes,/);
  await expect(page.getByRole('alert').filter({ hasText: '“broken” cannot be played yet' })).toBeVisible();
  await add(folder);
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'tinkers' })).toContainText(name);
  await expectAccessible(page);
  await rm(folder, { recursive: true });
  await press('Done');
  await press('Done');

  await app.menu('newGame');
  await press('Packs: 0 of 1');
  await page.getByRole('dialog').getByText('tinkers').click();
  await press('Done');
  // The choice is kept in the settings, and laid again when the page starts.
  await expect(page.getByText(named).first()).toBeVisible();
  await expect
    .poll(() => app.request('settings', undefined))
    .toMatchObject({ value: { packs: { realm: [expect.any(String)] } } });
  await page.reload();
  await press('New game of Realm');
  await expect(page.getByRole('button', { name: 'Packs: 1 of 1' })).toBeVisible();
  await page.getByText(named).first().click();
  await press('Begin the game');
  await expect(page.locator('[data-prompt]')).toBeVisible();
  await expect(page.getByText(named).first()).toBeVisible();

  await app.menu('settings');
  await press('Content packs…');
  await press('Remove “tinkers”');
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'tinkers' })).toBeHidden();
  await app.menu('hall');
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Continue/ })).toContainText(named);
  await press(/^Continue/);
  await expect(page.locator('[data-prompt]')).toBeVisible();
  await expect(page.getByText(named).first()).toBeVisible();
});
