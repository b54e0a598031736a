import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { heroPack, under, writePack, zipOf } from '../support/pack.ts';
import { expectAccessible } from './accessible.ts';
import { drop } from './drop.ts';
import { expect, test } from './fixtures.ts';

test('a pack is added and played, and its save outlives it', async ({ launch }) => {
  const name = 'Wren $t(shell:name)';
  const app = await launch();
  const { page } = app;
  const press = (label: string | RegExp) => page.getByRole('button', { name: label, exact: true }).last().click();
  const named = /Wren \$.t\(shell:name\)/;
  const add = async (picked: string, button = 'Add a pack…') => {
    // The system's dialog cannot be driven.
    await app.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, picked);
    await press(button);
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

  // Its zip, picked or dropped, is the same pack. A different folder of that name brings a question.
  const zip = join(app.userData, 'tinkers (1).zip');
  await writeFile(zip, zipOf(under('tinkers/', heroPack(name))));
  await add(zip, 'Add a zip…');
  await expect(page.getByText('You already have these very files')).toBeVisible();
  await writeFile(zip, zipOf(heroPack('Another Wren')));
  await drop(page, zip, writePack(folder, heroPack('A Third Wren')));
  await expect(page.getByRole('alertdialog', { name: 'Replace this pack?' })).toBeVisible();
  await expectAccessible(page);
  await press('Keep both');
  const headings = page.getByRole('dialog').getByRole('heading', { level: 3 });
  await expect(page.getByText('Another Wren')).toBeAttached();
  await press('Cancel');
  await press('Remove “tinkers (2)”');
  await press('Cancel');
  await expect(headings).toHaveText(['broken', 'tinkers', 'tinkers (2)']);
  await press('Remove “tinkers (2)”');
  await press('Remove');
  await expect(headings).toHaveText(['broken', 'tinkers']);
  await rm(folder, { recursive: true });
  await press('Done');
  await press('Done');

  await app.menu('newGame');
  await app.menu('compendium');
  await expect(page.getByRole('dialog')).toContainText('Switched off, and not shown: tinkers.');
  await press('Close');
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
  await press('Remove');
  await expect(headings).toHaveText(['broken']);
  await app.menu('hall');
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
  await page.reload();
  // The seat that had the pack's hero is left to chance.
  await press('New game of Realm');
  await expect(page.getByRole('radiogroup', { name: 'Hero for seat 1' }).getByRole('radio').last()).toBeChecked();
  await app.menu('hall');
  await expect(page.getByRole('button', { name: /^Continue/ })).toContainText(named);
  await press(/^Continue/);
  await expect(page.locator('[data-prompt]')).toBeVisible();
  await expect(page.getByText(named).first()).toBeVisible();
});
