import { randomUUID } from 'node:crypto';
import { readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { MessageBoxOptions } from 'electron';
import faults from '#assets/locales/en/faults.json' with { type: 'json' };
import menu from '#assets/locales/en/menu.json' with { type: 'json' };
import { Match } from '#main/engine/match.ts';
import { readSave } from '#main/storage/save.ts';
import { isOutcome } from '#shared/game.ts';
import type { Arrangement } from '../support/arranged.ts';
import { type App, savePath } from './app.ts';
import { expect, test } from './fixtures.ts';

const asks = ({ next }: Match, ...asked: string[]) => !isOutcome(next) && next.seat === 0 && asked.includes(next.prompt.ask);

/** The person is in a fight, and will still be after passing. */
const FIGHT: Arrangement = {
  players: ['person', 'normal'],
  until(match) {
    if (!asks(match, 'combat')) return false;
    const trial = new Match(match.game, structuredClone(match.record));
    trial.act(0, [{ type: 'pass' }]);
    return asks(trial, 'block', 'nextRound');
  },
};

const ownPrompt = (page: Page) => page.locator('[data-prompt="own"]');
const pass = (page: Page) => page.locator('[data-choice="pass"]').click();
const resume = (page: Page) => page.getByRole('button', { name: /^Continue/ }).click();

/** Passes, and waits for the next prompt to be on the screen and on the disk. */
async function moveOn(app: App, id: string) {
  const { decisions } = (await app.saved(id)).match;
  await pass(app.page);
  await expect.poll(async () => (await app.saved(id)).match.decisions).toBeGreaterThan(decisions);
  await expect(ownPrompt(app.page)).toBeVisible();
  return (await app.saved(id)).match;
}

test('after the app is killed in a fight, Continue returns to the same prompt', async ({ launch }) => {
  const first = await launch();
  const id = await first.open(FIGHT);
  const match = await moveOn(first, id);
  const prompt = await ownPrompt(first.page).ariaSnapshot();
  await first.kill();

  const second = await launch({ userData: first.userData });
  await resume(second.page);
  await expect.poll(() => ownPrompt(second.page).ariaSnapshot()).toBe(prompt);
  expect((await second.saved(id)).match.record).toEqual(match.record);
});

test('a crashed renderer returns to the same prompt, and play goes on', async ({ launch }) => {
  const app = await launch();
  const id = await app.open(FIGHT);
  const prompt = await ownPrompt(app.page).innerText();
  const { decisions } = (await app.saved(id)).match;

  const pid = await app.electron.evaluate(({ webContents }) => webContents.getAllWebContents()[0]?.getOSProcessId());
  if (!pid) throw new Error('the page has no process');
  const crashed = app.page.waitForEvent('crash');
  process.kill(pid, 'SIGKILL');
  await crashed;

  // Playwright gives up a page that has crashed, so the new one is reached through the main process.
  const inPage = (code: string) =>
    app.electron.evaluate(({ webContents }, source) => {
      const [contents] = webContents.getAllWebContents();
      return contents?.isCrashed() ? null : contents?.executeJavaScript(source);
    }, code);
  await expect.poll(() => inPage('document.querySelector("[data-prompt=own]")?.innerText')).toBe(prompt);
  await expect.poll(() => inPage('document.querySelectorAll("[data-choice=pass]").length')).toBe(1);
  await inPage('document.querySelector("[data-choice=pass]").click()');
  await expect.poll(async () => (await readSave(savePath(app.userData, id))).match.decisions).toBeGreaterThan(decisions);
});

test('an unreadable save is listed with its cause, hides no other, and is left untouched', async ({ launch }) => {
  const app = await launch();
  const good = await app.put(FIGHT);
  const path = savePath(app.userData, randomUUID());
  const damaged = (await readFile(savePath(app.userData, good))).subarray(0, 5000);
  await writeFile(path, damaged);

  await app.page.getByRole('button', { name: 'Saved games' }).click();
  await expect(app.page.getByText(faults.saveCutOff)).toBeVisible();
  await app.page.getByRole('button', { name: 'Load' }).click();
  await moveOn(app, good);
  await app.quit();
  expect(await readFile(path)).toEqual(damaged);
});

test('when the newest autosave is cut off, its copy loads and the player is told @long', async ({ launch }) => {
  const first = await launch();
  const id = await first.open(FIGHT);
  await moveOn(first, id);
  const prompt = await ownPrompt(first.page).ariaSnapshot();
  await first.quit();
  await truncate(savePath(first.userData, id), 5000);

  const { page } = await launch({ userData: first.userData });
  await resume(page);
  await expect(page.getByText(faults.saveRecovered)).toBeVisible();
  await expect.poll(() => ownPrompt(page).ariaSnapshot()).toBe(prompt);
});

test('a failed write is reported, play goes on, quitting asks first, and saving resumes', async ({ launch }) => {
  const app = await launch();
  const id = await app.open(FIGHT);
  const { decisions } = (await app.saved(id)).match;
  const folder = join(app.userData, 'saves');
  // An autosave of the table's picture may make the folder again, between the two steps.
  await expect(async () => {
    await rm(folder, { recursive: true });
    await writeFile(folder, 'a file where the folder should be');
  }).toPass();

  await pass(app.page);
  await expect(app.page.getByText(/^The game cannot be saved/)).toBeVisible();
  await expect(ownPrompt(app.page)).toBeVisible();

  // On macOS, closing the window does not end the app.
  for (const way of process.platform === 'darwin' ? ['quit'] : ['quit', 'close']) {
    const asked = await app.electron.evaluate(
      ({ app, dialog, BrowserWindow }, how) =>
        new Promise<MessageBoxOptions | undefined>((resolve) => {
          dialog.showMessageBox = async (_: unknown, options?: MessageBoxOptions) => {
            resolve(options);
            return { response: options?.cancelId ?? -1, checkboxChecked: false };
          };
          if (how === 'quit') app.quit();
          else BrowserWindow.getAllWindows()[0]?.close();
        }),
      way,
    );
    expect(asked?.message).toBe(menu.unsaved);
    await expect(ownPrompt(app.page)).toBeVisible();
  }

  await rm(folder);
  await expect(app.page.getByText('The game is being saved again.')).toBeVisible();
  await app.quit();
  expect((await app.saved(id)).match.decisions).toBeGreaterThan(decisions);
});

test('computers play a game to its end in the worker thread, with no fallback move', async ({ launch }) => {
  const app = await launch();
  const id = await app.open({ players: ['normal', 'random'], until: ({ game, state }) => game.summary(state).round >= 18 });
  await expect(app.page.getByRole('button', { name: 'Play again' })).toBeVisible({ timeout: 180_000 });
  expect((await app.saved(id)).match.next).toHaveProperty('ending');
  expect(app.stderr).not.toContain('moves at random');
});
