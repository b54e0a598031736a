import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type App, ROOT } from './app.ts';
import { expect, test } from './fixtures.ts';

const boundsOf = ({ electron }: App) => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getBounds());

test('the settings and the size of the window outlast a quit', async ({ launch }) => {
  const first = await launch({ size: [1100, 700] });
  const settings = {
    language: 'ru',
    speed: 'full',
    quality: 'low',
    volume: 0.25,
    textScale: 1.2,
    motion: 'reduced',
    followAction: false,
    packs: {},
    asking: {},
    fightLimit: 0.5,
    setups: { battle: { war: true } },
  } as const;
  await first.request('changeSettings', settings);
  const bounds = await boundsOf(first);
  await first.quit();

  const second = await launch({ userData: first.userData, size: null });
  expect(await second.request('settings', undefined)).toEqual({ value: settings });
  expect(await boundsOf(second)).toEqual(bounds);
});

test('the native menu reaches the page', async ({ launch }) => {
  const app = await launch();
  await expect(app.page.getByRole('heading', { name: 'Hexhall' })).toBeVisible();
  await app.menu('settings');
  await expect(app.page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test('a second copy gives way to the first', async ({ launch }) => {
  const app = await launch();
  const { executable, env } = await app.electron.evaluate(() => ({ executable: process.execPath, env: { ...process.env } }));
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const second = spawn(executable, [ROOT, `--user-data-dir=${app.userData}`, ...asRoot], {
    env,
    stdio: 'ignore',
    timeout: 120_000,
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  expect(second.killed).toBe(false);
  expect(await app.request('saves', undefined)).toEqual({ value: [] });
});

test('the least window fits a screen of 1024x560, with every seat and action in reach', async ({ launch }) => {
  const app = await launch({ size: null });
  const { page } = app;
  const [width = 0, height = 0] = await app.electron.evaluate(
    ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getMinimumSize() ?? [],
  );
  // GNOME's title bar is the tallest, at 37 pixels.
  expect([width <= 1024, height + 37 <= 560]).toEqual([true, true]);
  // What is left under the menu bar.
  await app.resize(1000, 485);

  await expect(page.getByRole('button', { name: 'Quit' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'New game of Dungeon' }).click();
  const add = page.getByRole('button', { name: 'Add a seat' });
  await add.waitFor();
  while (await add.isVisible()) await add.click();
  const seats = page.locator('ol:has([data-picking])');
  await expect(seats.locator('> li')).toHaveCount(5);
  expect(await seats.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);

  await app.open({ players: ['person'], until: ({ next }) => 'prompt' in next && next.prompt.ask === 'turn' });
  await expect(page.getByRole('button', { name: /^End turn/ })).toBeInViewport({ ratio: 1 });
});
