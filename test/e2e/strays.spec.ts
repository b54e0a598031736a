import type { Locator } from '@playwright/test';
import { Match } from '#main/engine/match.ts';
import { isOutcome } from '#shared/game.ts';
import type { Arrangement } from '../support/arranged.ts';
import { expect, test } from './fixtures.ts';
import { fingers, type Spot } from './touch.ts';

const asks = ({ next }: Match, ask: string) => !isOutcome(next) && next.seat === 0 && next.prompt.ask === ask;

/** The button that ends the moves is, a moment later, the one that ends the attacks. */
const LAST_MOVE: Arrangement = {
  game: 'battle',
  seed: 3,
  options: { quick: true },
  until(match) {
    if (!asks(match, 'move')) return false;
    const trial = new Match(match.game, structuredClone(match.record));
    trial.play({ type: 'done' });
    return asks(trial, 'attack');
  },
};

test('a press that was meant for one prompt never answers the next', async ({ launch }) => {
  const app = await launch({ game: LAST_MOVE });
  const { page } = app;
  const { mouse, keyboard } = page;
  const done = page.locator('[data-prompt] [data-choice="done"]');
  const asked = (ask: string) => expect(page.locator('[data-prompt="own"]')).toHaveAttribute('data-ask', ask);
  async function middleOf(button: Locator) {
    const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  }
  const devtools = await page.context().newCDPSession(page);
  /** The second click of a double click. It bears its time, so that a slow machine makes no single click of it. */
  async function clickAgain(spot: Spot, first: number) {
    const second = { ...spot, button: 'left', clickCount: 2, timestamp: (first + 300) / 1000 } as const;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devtools.send('Input.dispatchMouseEvent', { type, ...second });
  }
  /** Ending the attacks cannot be undone, so this fails if they were ended. */
  async function backToMoves() {
    // The library presses a button itself, if no click follows within 80 ms.
    await page.waitForTimeout(150);
    await asked('attack');
    await app.menu('undo');
    await asked('move');
  }
  await asked('move');

  await test.step('the second click of a double click', async () => {
    await done.hover();
    const first = Date.now();
    await mouse.down();
    await mouse.up();
    await asked('attack');
    await clickAgain(await middleOf(done), first);
    await backToMoves();
  });

  await test.step('but Undo and Redo take a run of clicks', async () => {
    await page.getByRole('button', { name: 'Redo' }).hover();
    const first = Date.now();
    await mouse.down();
    await mouse.up();
    await asked('attack');
    await clickAgain(await middleOf(page.getByRole('button', { name: 'Undo' })), first);
    await asked('move');
  });

  await test.step('a click or a key that went down before the prompt came', async () => {
    await done.hover();
    await mouse.down();
    await keyboard.press('n');
    await asked('attack');
    await mouse.up();
    await backToMoves();

    await done.focus();
    await keyboard.down('Space');
    await keyboard.press('n');
    await asked('attack');
    await done.focus();
    await keyboard.down('Space');
    await keyboard.up('Space');
    await backToMoves();
  });

  await test.step('a held Enter, on a cell of the board', async () => {
    await page.locator('[data-prompt]').focus();
    await keyboard.down('Enter');
    await keyboard.press('n');
    await asked('attack');
    const cell = page.locator('[data-hex]').first();
    await cell.evaluate((button) => button.addEventListener('click', () => console.error('a held key chose a cell')));
    await cell.focus();
    await keyboard.down('Enter');
    await keyboard.up('Enter');
    await backToMoves();
  });

  await test.step('the second tap of a double tap', async () => {
    const touch = await fingers(page);
    const [at, first] = [await middleOf(done), Date.now()];
    await touch.tap(at, first);
    await asked('attack');
    await touch.tap(at, first + 200);
    await backToMoves();
  });

  await test.step('a double click on what opens a dialog leaves it open', async () => {
    const menu = page.getByRole('button', { name: 'Game menu' });
    const [at, first] = [await middleOf(menu), Date.now()];
    await mouse.click(at.x, at.y);
    await page.getByRole('dialog').waitFor();
    await clickAgain(at, first);
    await page.getByRole('button', { name: 'Resume' }).click();
  });

  await test.step('but two single clicks, however quick, both count', async () => {
    await done.click();
    await asked('attack');
    await done.click();
    await expect(page.locator('[data-ask="attack"]')).toHaveCount(0);
  });
});
