import type { Locator } from '@playwright/test';
import { GAME_IDS } from '#shared/game.ts';
import { CELL, type Hands, openTurn, playTurn } from './device-player.ts';
import { expect, test } from './fixtures.ts';
import { fingers, type Spot } from './touch.ts';

/** The middles of those that a finger can reach. A cell's button lets it through to the table. */
const spotsOf = (things: Locator): Promise<Spot[]> =>
  things.evaluateAll((all) =>
    all.flatMap((each) => {
      const box = each.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const top = document.elementFromPoint(x, y);
      return (each.matches('[data-hex]') ? top?.matches('canvas') : each.contains(top)) ? [{ x, y }] : [];
    }),
  );

/** The names of those that do something, and are under the 24 pixels that WCAG asks for. A cell's button is not its target. */
const tooSmall = (buttons: HTMLElement[]) =>
  buttons
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 24 && getComputedStyle(each).cursor === 'pointer')
    .map((each) => each.ariaLabel ?? each.textContent);

test('fingers move the camera, have things explained, and play a turn of each game', async ({ launch }) => {
  const app = await launch({ size: [1280, 720], settings: { motion: 'reduced' } });
  const { page } = app;
  const touch = await fingers(page);
  const cells = page.locator(CELL);
  const lamp = page.getByRole('button', { name: 'Hint', exact: true });
  async function spotOf(things: Locator): Promise<Spot> {
    await expect.poll(() => spotsOf(things)).not.toEqual([]);
    await frames();
    return (await spotsOf(things))[0] as Spot;
  }
  const frames = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  const hands: Hands = {
    async choose(selector) {
      // Any sooner, a tap on the same spot is the second half of a double tap, which answers no new prompt.
      await page.waitForTimeout(320);
      await touch.tap(await spotOf(page.locator(selector)));
    },
    async followHint() {
      await touch.tap(await spotOf(lamp));
      await touch.tap(await spotOf(page.locator('[data-hint="best"]')));
    },
  };
  const id = await openTurn(app, 'realm');
  const decisions = async () => (await app.saved(id)).match.decisions;
  const before = await decisions();

  await test.step('a long press explains a cell or a button, and chooses nothing', async () => {
    for (const [thing, words] of [
      [cells, /./],
      [lamp, /^Hint/],
    ] as const) {
      await touch.down(await spotOf(thing));
      await expect(page.getByRole('tooltip')).toHaveText([words]);
      await touch.up();
      // The library presses a button itself, if no click follows within 80 ms.
      await page.waitForTimeout(150);
      await expect(page.getByRole('tooltip')).toHaveText([words]);
    }
    await expect(page.getByRole('region', { name: 'Hint' })).toHaveCount(0);
    expect(await decisions()).toBe(before);
  });

  await test.step('a tap on what cannot be pressed says why', async () => {
    await touch.tap(await spotOf(page.getByRole('button', { name: 'Redo' })));
    await expect(page.getByRole('tooltip')).toHaveText([/^Redo/]);
  });

  await test.step('one finger pans, two pinch and twist, and a tap picks', async () => {
    /** Each stop gives where every finger is. */
    async function gesture([first = [], ...stops]: Spot[][]) {
      await touch.down(...first);
      for (const stop of stops) await touch.move(...stop);
      await touch.up();
    }
    async function view() {
      await frames();
      const [a, b] = await Promise.all([cells.first().boundingBox(), cells.last().boundingBox()]);
      if (!a || !b) throw new Error('two cells are not offered');
      const [right, down] = [b.x - a.x, b.y - a.y];
      return { x: a.x + a.width / 2, y: a.y + a.height / 2, span: Math.hypot(right, down), angle: Math.atan2(down, right) };
    }
    const pair = ({ x, y }: Spot, reach: number, angle = 0) =>
      [-reach, reach].map((by) => ({ x: x + by * Math.cos(angle), y: y + by * Math.sin(angle) }));

    const start = await view();
    await gesture([0, 30, 60, 90].map((by) => [{ x: start.x + by, y: start.y }]));
    const panned = await view();
    expect(Math.abs(panned.x - start.x - 90)).toBeLessThan(20);
    await gesture([80, 70, 60].map((reach) => pair(panned, reach)));
    const pinched = await view();
    expect(pinched.span / panned.span).toBeCloseTo(0.75, 1);
    await gesture([0, 0.3, 0.6, 0.9].map((angle) => pair(pinched, 70, angle)));
    expect((await view()).angle - pinched.angle).toBeGreaterThan(0.2);
    await expect(page.getByRole('tooltip')).toHaveCount(0);
    expect(await decisions()).toBe(before);

    // From this angle the hero hides the hex behind it, so one at its side is tapped. A finger rolls a little as it taps.
    const spot = (await spotsOf(cells)).reduce((a, b) => (a.x < b.x ? a : b));
    await touch.tap(spot, Date.now(), { ...spot, x: spot.x + 7 });
    await expect.poll(decisions).toBeGreaterThan(before);
  });

  for (const game of GAME_IDS)
    await test.step(game, async () => {
      const opened = await openTurn(app, game);
      expect(await page.getByRole('button').evaluateAll(tooSmall)).toEqual([]);
      await playTurn(app, opened, hands);
    });
});
