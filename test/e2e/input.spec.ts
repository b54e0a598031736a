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
