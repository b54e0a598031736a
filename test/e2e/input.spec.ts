import type { CDPSession, Page } from '@playwright/test';
import type { Arrangement } from '../support/arranged.ts';
import { expect, test } from './fixtures.ts';

const TURN: Arrangement = { players: ['person'], until: ({ next }) => 'prompt' in next && next.prompt.ask === 'turn' };

/** Sends a key as Chromium reports it under another layout. */
async function press(devtools: CDPSession, key: string, code: string, windowsVirtualKeyCode?: number) {
  for (const type of ['keyDown', 'keyUp'] as const)
    await devtools.send('Input.dispatchKeyEvent', { type, key, code, windowsVirtualKeyCode, text: key === 'Enter' ? '\r' : '' });
}

/** The middles of the hexes on offer. */
const hexes = (page: Page) =>
  page.locator('[data-hex]').evaluateAll((all) =>
    all.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );

test('keys work under other layouts, and none acts while text is composed or typed', async ({ launch }) => {
  const app = await launch({ settings: { motion: 'reduced' } });
  const { page } = app;
  const id = await app.open(TURN);
  const devtools = await page.context().newCDPSession(page);
  const close = () => page.getByRole('button', { name: 'Close' }).click();
  const decisions = async () => (await app.saved(id)).match.decisions;
  await page.locator('[data-hex]').first().waitFor();

  const before = await hexes(page);
  await press(devtools, 'б', 'Comma');
  await expect.poll(() => hexes(page)).not.toEqual(before);
  await press(devtools, 'ь', 'KeyM');
  await expect(page.getByRole('dialog', { name: 'Markets' })).toBeVisible();
  await close();

  // A step can be undone, but not from behind a game's own dialog, nor from a text field.
  const start = await decisions();
  await page.locator('[data-hex]').first().press('Enter');
  await expect.poll(decisions).toBeGreaterThan(start);
  const stepped = await decisions();
  await page.locator('[data-open="markets"]').click();
  await expect(page.getByRole('dialog', { name: 'Markets' })).toBeVisible();
  await app.menu('undo');
  await app.menu('saveAs');
  const dialog = page.getByRole('dialog', { name: 'Save as' });
  const field = dialog.getByRole('textbox');
  await field.fill('');
  await field.pressSequentially('m,');
  await app.menu('undo');
  await expect(field).not.toHaveValue('m,');
  await app.menu('redo');
  await expect(field).toHaveValue('m,');

  await devtools.send('Input.imeSetComposition', { text: 'りゅう', selectionStart: 3, selectionEnd: 3 });
  await press(devtools, 'Enter', 'Enter', 13);
  await press(devtools, 'Escape', 'Escape', 27);
  await devtools.send('Input.insertText', { text: '竜' });
  await expect(field).toHaveValue('m,竜');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await close();
  expect(await decisions()).toBe(stepped);

  await app.menu('rulebook');
  const search = page.getByRole('searchbox');
  await search.fill('die');
  await devtools.send('Input.imeSetComposition', { text: 'だ', selectionStart: 1, selectionEnd: 1 });
  await press(devtools, 'Escape', 'Escape', 229);
  await devtools.send('Input.insertText', { text: 'だ' });
  await expect(search).toHaveValue('dieだ');
  await close();

  await expect(page.getByRole('dialog')).toBeHidden();
  await app.menu('undo');
  await expect.poll(decisions).toBe(start);
  await expect(page.locator('[data-hex]')).toHaveCount(before.length);
  await press(devtools, '&', 'Digit1');
  await expect(page.locator('[data-dice]')).toBeVisible();
});

test('a finger pans, two pinch, and a tap picks', async ({ launch }) => {
  const app = await launch({ settings: { motion: 'reduced' } });
  const { page } = app;
  const id = await app.open(TURN);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  await page.locator('[data-hex]').first().waitFor();
  const { decisions } = (await app.saved(id)).match;

  /** Each stop gives where every finger is. */
  async function touch(...stops: { x: number; y: number }[][]) {
    for (const [index, fingers] of stops.entries()) {
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await devtools.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  async function view() {
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    const [first, second] = await hexes(page);
    if (!first || !second) throw new Error('two hexes are not offered');
    return { ...first, span: Math.hypot(first.x - second.x, first.y - second.y) };
  }

  const start = await view();
  await touch(...[0, 30, 60, 90].map((by) => [{ x: start.x + by, y: start.y }]));
  const panned = await view();
  expect(Math.abs(panned.x - start.x - 90)).toBeLessThan(20);

  await touch(...[40, 60, 80].map((by) => [-by, by].map((side) => ({ x: panned.x + side, y: panned.y }))));
  const { x, y, span } = await view();
  expect(span / panned.span).toBeCloseTo(2, 0);
  expect((await app.saved(id)).match.decisions).toBe(decisions);

  // A finger rolls a little as it taps.
  await touch([{ x, y }], [{ x: x + 7, y }]);
  await expect.poll(async () => (await app.saved(id)).match.decisions).toBeGreaterThan(decisions);
});
