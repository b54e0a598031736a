import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type App, ROOT } from './app';
import { expect, test } from './fixtures';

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
