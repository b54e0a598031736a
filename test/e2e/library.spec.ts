import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import faults from '#assets/locales/en/faults.json' with { type: 'json' };
import story from '#assets/locales/en/realm-story.json' with { type: 'json' };
import { afterMatch } from '#main/storage/new-match.ts';
import { writeSave } from '#main/storage/save.ts';
import { arranged } from '../support/arranged.ts';
import { betweenChapters, playOn } from '../support/stored.ts';
import { expectAccessible } from './accessible.ts';
import { type App, ROOT, savePath } from './app.ts';
import { drop } from './drop.ts';
import { expect, test } from './fixtures.ts';

const { saga } = story.campaigns;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const card = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });
const ownPrompt = (page: Page) => page.locator('[data-prompt="own"]');

/** The system's dialogs cannot be driven, so they answer with this file. */
const pick = (app: App, file: string) =>
  app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, file);

async function enterName(page: Page, name: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

test('a campaign is exported, imported on another computer, and resumed @long', async ({ launch }) => {
  const campaign = betweenChapters('realm');
  const name = '../CON <b>竜</b> {{count}} $t(none)';
  const home = await launch();
  const file = join(home.userData, 'saga.hexhall');
  await writeSave(savePath(home.userData, randomUUID()), campaign);
  await pick(home, file);
  await button(home.page, 'Saved games').click();
  await button(home.page, 'Rename').click();
  await enterName(home.page, name);
  await card(home.page, name).getByRole('button', { name: 'Export' }).click();
  await expect(home.page.getByText('The game was exported to “saga.hexhall”.')).toBeVisible();
  await home.quit();

  const away = await launch();
  const { page } = away;
  await pick(away, file);
  await button(page, 'Saved games').click();
  await button(page, 'Import…').click();
  await expect(card(page, name)).toContainText(saga.name);
  await expect(card(page, name)).toContainText('1 win · Standard');
  await expectAccessible(page);
  await button(page, 'Load').click();
  await button(page, 'On to the campaign').click();
  await expect(page.getByRole('heading', { name: saga.name })).toBeVisible();

  const [id = ''] = (await readdir(join(away.userData, 'saves')))
    .filter((each) => each.endsWith('.json'))
    .map((each) => each.split('.')[0]);
  const saved = await away.saved(id);
  expect(saved.name).toBe(name);
  expect(saved.campaign).toEqual(afterMatch(campaign).campaign);

  await test.step('on its map, it is saved as and deleted', async () => {
    await away.ownTrash();
    await away.menu('saveAs');
    await enterName(page, 'Before the choice');
    await expect(page.getByText('The game is saved as “Before the choice”.')).toBeVisible();
    await away.menu('saves');
    await expect(card(page, name)).toContainText('On the table');
    await expect(button(page, 'Watch again')).toBeHidden();
    await card(page, name).getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
    await expect(card(page, name)).toBeHidden();
    await button(page, 'Close').click();
    await expect(page.getByRole('button', { name: /^Continue/ })).toContainText('Before the choice');
  });

  await test.step('another is begun from the hall with one life, which allows no copy', async () => {
    await page.getByRole('button', { name: /^Campaigns/ }).click();
    await expect(page.getByRole('button', { name: /^Continue: Before the choice/ })).toBeFocused();
    await expectAccessible(page);
    await button(page, 'Begin another').click();
    await page.getByRole('radiogroup', { name: 'Difficulty' }).getByRole('radio', { name: 'Hard' }).press('Space');
    await page.getByRole('switch', { name: 'One life' }).press('Space');
    await expectAccessible(page);
    await button(page, 'Begin the campaign').click();
    await expect(button(page, 'Game menu')).toBeVisible();
    await away.menu('saveAs');
    await expect(page.getByRole('alertdialog', { name: 'Save as' })).toContainText(faults.oneLife);
    await away.menu('saves');
    await expect(card(page, saga.name)).toContainText('No wins · Hard · One life');
    await expect(card(page, saga.name).getByRole('button', { name: 'Duplicate' })).toBeDisabled();
  });
});

test('files are named on the command line and dropped; games are saved as, duplicated and deleted', async ({ launch }, info) => {
  const [first, second, letter] = [
    info.outputPath('First.HEXHALL'),
    info.outputPath('Second.hexhall'),
    info.outputPath('letter.txt'),
  ];
  await writeSave(first, arranged());
  await writeSave(second, arranged({ players: [{ name: 'Zebedee', control: 'person' }] }));
  await writeFile(letter, 'Dear diary');
  const app = await launch({ files: [first], size: null });
  const { page } = app;
  await expect(ownPrompt(page)).toBeVisible();

  await app.resize(1280, 720);
  const trash = await app.ownTrash();

  const { executable, env } = await app.electron.evaluate(() => ({ executable: process.execPath, env: { ...process.env } }));
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const named = [ROOT, `--user-data-dir=${app.userData}`, ...asRoot, 'Second.hexhall'];
  spawn(executable, named, { env: { ...env, INIT_CWD: undefined }, cwd: info.outputPath(), stdio: 'ignore', timeout: 120_000 });
  await expect(ownPrompt(page)).toContainText('Zebedee');

  await button(page, 'Game menu').click();
  await button(page, 'Save as…').click();
  await enterName(page, 'Kept');
  await expect(page.getByText('The game is saved as “Kept”.')).toBeVisible();
  await app.menu('hall');
  await expect(page.getByRole('button', { name: /^Continue/ })).toContainText('Second');
  await button(page, 'Saved games').click();
  await expect(card(page, 'Kept').locator('img')).toHaveAttribute('src', /^data:image\/jpeg/);

  await drop(page, letter, first);
  await expect(page.getByText(`“letter.txt”: ${faults.notASave}`)).toBeVisible();
  await expect(card(page, 'First')).toHaveCount(2);

  await card(page, 'Kept').getByRole('button', { name: 'Duplicate' }).press('Enter');
  await expect(card(page, 'Copy of Kept')).toContainText('Zebedee');
  await expect(card(page, 'Copy of Kept')).toBeFocused();
  await page.getByRole('searchbox').fill('kept');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
  await card(page, 'Kept').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('alertdialog', { name: 'Delete this game?' }).getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText(['Copy of Kept']);
  expect(await readdir(trash)).toHaveLength(1);
  await expect(page.getByRole('dialog')).toBeFocused();
});

test('a file that something else changes is kept beside the game in play', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const id = await app.open({ game: 'dungeon', players: ['person'] });
  await expect(ownPrompt(page)).toBeVisible();
  await app.request('copySave', { id, name: 'Before the dragon' });
  const theirs = playOn(await app.saved(id), 30);
  await writeSave(savePath(app.userData, id), theirs);
  await button(page, 'Game menu').click();
  await expect(page.getByText(faults.saveChanged)).toBeVisible();
  expect((await app.saved(id)).match.decisions).toBe(theirs.match.decisions);

  await app.menu('saves');
  await expect(page.getByRole('listitem').filter({ hasText: 'On the table' })).toHaveCount(1);
  await expect(card(page, 'Before the dragon')).toContainText('Named save');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(3);
});

test('a finished game is watched step by step from either seat, also when the rules have changed', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const players = ['Ann', 'Bo'].map((name) => ({ name, control: 'person' as const }));
  const save = playOn(arranged({ players }));
  save.match.record.actions[200] = { type: 'abolished' };
  await writeSave(savePath(app.userData, randomUUID()), { ...save, name: 'Changed' });

  await button(page, 'Saved games').click();
  await card(page, 'Changed').getByRole('button', { name: 'Watch again' }).click();
  await expect(page.getByText(faults.replayDiffers)).toBeVisible();
  const bar = page.getByRole('region', { name: 'Replay' });
  await expect(bar).toContainText('Step 0 of');
  for (const key of [']', ']', ']', '[']) await page.keyboard.press(key);
  await expect(bar).toContainText('Step 2 of');
  await expectAccessible(page);

  const hand = page.locator('[data-hand]');
  const annsHand = await hand.innerText();
  await bar.getByRole('radio', { name: 'Watch as Bo' }).press('Space');
  await expect.poll(() => hand.innerText()).not.toBe(annsHand);
  await button(page, 'Play').click();
  await expect(bar).toContainText(/Step ([5-9]|\d\d+) of/);
  await button(page, 'To the end').click();
  await expect(page.locator('[data-prompt="over"]')).toBeVisible();
  await button(page, 'Stop watching').click();
  await expect(page.getByText(faults.replayDiffers)).toBeHidden();
  await expect(button(page, 'Saved games')).toBeVisible();
});
