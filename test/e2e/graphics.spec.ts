// Playwright's launcher adds graphics switches of its own, so these tests start Electron as `npm start` does.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import hud from '#assets/locales/en/hud.json' with { type: 'json' };
import { writeSave } from '#main/storage/save.ts';
import { arranged } from '../support/arranged.ts';
import { expectAccessible } from './accessible.ts';
import { newUserData, ROOT, savePath } from './app.ts';
import { type Installed, start } from './installed.ts';

const test = base.extend<{ hall(switches: string[], env?: Record<string, string>): Promise<Installed & { log: string }> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hall: async ({}, use) => {
    const userData = await newUserData();
    await writeFile(join(userData, 'settings.json'), JSON.stringify({ language: 'en', speed: 'instant', volume: 0 }));
    const game = arranged({
      players: ['person'],
      until: ({ next }) => 'prompt' in next && next.prompt.ask === 'turn',
      // In the middle of the map, so that the middle of the window shows land.
      arrange: ({ heroes: [hero] }) => Object.assign(hero, { hex: 128 }),
    });
    await writeSave(savePath(userData, crypto.randomUUID()), game);
    const electron: string = createRequire(import.meta.url)('electron');
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    let app: Installed | undefined;
    await use(async (switches, env) => {
      const command = [electron, ROOT, `--user-data-dir=${userData}`, ...asRoot, ...switches];
      app = await start(command, ROOT, { ELECTRON_RUN_AS_NODE: undefined, ...env });
      return { ...app, log: join(userData, 'hexhall.log') };
    });
    await app?.quit();
    await rm(userData, { recursive: true, force: true, maxRetries: 5 });
  },
});

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last();

/** The name of what draws the table, or null while nothing does. */
const drawnBy = (page: Page) =>
  page.evaluate(() => {
    // Asking a canvas for a context before three does would make one.
    const gl = document.querySelector<HTMLCanvasElement>('canvas[data-engine]')?.getContext('webgl2');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    return info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : null;
  });

/** A picture of one colour is a few hundred bytes. */
async function expectBoard(page: Page) {
  const clip = await page.evaluate(() => ({ x: innerWidth / 2 - 100, y: innerHeight / 2 - 100, width: 200, height: 200 }));
  await expect.poll(async () => (await page.screenshot({ clip })).length).toBeGreaterThan(15_000);
}

async function expectStep(page: Page) {
  const offered = () => page.locator('[data-hex]').evaluateAll((all) => all.map((each) => each.getAttribute('data-hex')));
  const box = await page.locator('[data-hex]').first().boundingBox();
  if (!box) throw new Error('no hex is offered');
  const before = await offered();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await expect.poll(offered).not.toEqual(before);
}

for (const [name, switches, env] of [
  ['no GL driver', [], { LIBGL_DRIVERS_PATH: '/nonexistent' }],
  ['the GPU switched off', ['--disable-gpu'], {}],
] as const) {
  test(`a game is drawn and played with ${name}`, async ({ hall }) => {
    const { page, errors } = await hall([...switches], env);
    await button(page, /^Continue/).click({ timeout: 30_000 });
    await expectBoard(page);
    await expectStep(page);
    expect(errors).toEqual([]);
  });
}

test('a driver that keeps crashing gives way to software, and the game goes on @long', async ({ hall }) => {
  const { page } = await hall([]);
  await button(page, /^Continue/).click();
  const browser = await page.context().browser()?.newBrowserCDPSession();
  for (let crash = 0; crash < 5; crash++) {
    await expect.poll(() => drawnBy(page)).not.toBeNull();
    const canvas = await page.locator('canvas[data-engine]').elementHandle();
    await browser?.send('Browser.crashGpuProcess');
    await canvas?.waitForElementState('hidden');
  }
  await expect.poll(() => drawnBy(page)).toMatch(/SwiftShader/);
  await expectBoard(page);
  await expectStep(page);
  await expect(page.getByRole('alertdialog')).toBeHidden();
});

test('where nothing can draw the table, the hall works and the cause is named', async ({ hall }) => {
  const { page, log } = await hall(['--disable-gpu', '--disable-software-rasterizer']);
  await expect(page.getByRole('alert')).toContainText(hud.undrawn.noWebGL);
  await expectAccessible(page);
  for (const name of ['Saved games', 'Settings', 'Rules', 'Compendium']) {
    await button(page, name).click();
    await page.getByRole('dialog', { name }).getByRole('button', { name: 'Close' }).click();
  }

  await button(page, /^Continue/).click();
  const dialog = page.getByRole('alertdialog', { name: hud.undrawn.title });
  await expect(dialog).toContainText(hud.undrawn.noWebGL);
  await dialog.getByRole('button', { name: /hall/ }).click();
  await expect(button(page, /^Continue/)).toBeVisible();
  expect(await readFile(log, 'utf8')).toContain('WebGL');
});
