import { GAME_IDS } from '#shared/game.ts';
import { CELL, DONE, type Hands, openTurn, playTurn } from './device-player.ts';
import { expect, test } from './fixtures.ts';
import { gamepad } from './gamepad.ts';
import { nextAsk } from './prompt.ts';

test('a gamepad works the hall and its dialogs, and plays a turn of each game @long', async ({ launch }) => {
  const app = await launch({ size: [1280, 720], settings: { motion: 'reduced' } });
  const { page } = app;
  const pad = await gamepad(page);
  const focus = page.locator(':focus');
  const hasFocus = (selector: string) => page.evaluate((wanted) => document.activeElement?.matches(wanted), selector);
  /** Presses a button until the focus is on what a selector finds. */
  async function reach(selector: string, button: 'RB' | '↓' = 'RB') {
    for (let presses = 0; !(await hasFocus(selector)); presses++) {
      expect(presses, `presses to reach ${selector}`).toBeLessThan(40);
      await pad.press(button);
    }
  }
  async function open(name: string) {
    const button = page.getByRole('button', { name, exact: true });
    await button.evaluate((found) => found.toggleAttribute('data-wanted'));
    await reach('[data-wanted]');
    await button.evaluate((found) => found.toggleAttribute('data-wanted'));
    await pad.press('A');
    await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
  }
  const hands: Hands = {
    async choose(selector) {
      if (selector === DONE && (await page.locator(DONE).first().getByText('X', { exact: true }).count())) return pad.press('X');
      // The cell that was chosen last may be a figure, which a second press would put down again.
      if (await hasFocus(CELL)) await pad.press('←');
      await reach(selector === CELL ? CELL : `${selector}, [role="toolbar"]:has(${selector}) *`);
      while (!(await hasFocus(selector))) await pad.press('→');
      await pad.press('A');
    },
    async followHint() {
      await pad.press('Y');
      await expect(page.locator('[data-hint="best"] kbd')).toHaveText('RT');
      await pad.press('RT');
    },
  };

  await test.step('a slider moves, a passed option stays as it was, and text scrolls', async () => {
    await open('Settings');
    await expect(focus).toHaveCSS('outline-style', 'solid');
    await reach('[type="range"]', '↓');
    await pad.press('↓', '→');
    await expect(page.getByRole('slider', { name: 'Volume' })).not.toHaveValue('0');
    await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();
    await pad.press('←', 'B');
    await expect(focus).toHaveText('Settings');

    await open('Rules');
    await pad.tilt(0, 0, 0, 1);
    await expect.poll(() => page.getByRole('article').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    await pad.press('B');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  await test.step('any cell is explained, the camera moves, and a held button answers one prompt', async () => {
    const id = await openTurn(app, 'realm');
    const decisions = async () => (await app.saved(id)).match.decisions;
    const before = await decisions();
    await expect(page.locator(CELL).first()).toBeInViewport();
    await pad.press('LS', '↑', '↑', '↑', '↑', '↑');
    const cell = await focus.getAttribute('data-looking');
    await expect(page.locator(`[data-hex="${cell}"]`)).toHaveCount(0);
    await expect(page.getByRole('tooltip')).toBeVisible();
    const place = await focus.boundingBox();
    await pad.tilt(0, 0, 1, 0);
    await expect.poll(() => focus.boundingBox()).not.toEqual(place);
    await pad.press('B');

    await reach(CELL);
    await pad.hold('A');
    await expect.poll(decisions).toBeGreaterThan(before);
    await nextAsk(page);
    const stepped = await decisions();
    await expect(focus).toHaveCount(1);
    await pad.hold('A');
    expect(await decisions()).toBe(stepped);
    await pad.press('View');
    await expect.poll(decisions).toBe(before);

    await pad.press('Menu');
    await expect(focus).toHaveText('Resume');
    await pad.press('Menu');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  for (const game of GAME_IDS) await test.step(game, async () => playTurn(app, await openTurn(app, game), hands));

  await test.step('without a gamepad, keys are shown again and nothing is read', async () => {
    await expect(page.locator('kbd', { hasText: 'Menu' })).toBeVisible();
    await pad.unplug();
    const reads = await pad.reads();
    await expect(page.locator('kbd', { hasText: 'Menu' })).toHaveCount(0);
    await page.waitForTimeout(100);
    expect(await pad.reads()).toBe(reads);
  });
});
