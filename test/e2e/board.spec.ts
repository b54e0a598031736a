import type { Page } from '@playwright/test';
import type { State } from '#main/games/realm/rules/state.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { Arrangement } from '../support/arranged.ts';
import type { App } from './app.ts';
import { clickCell } from './cells.ts';
import { expect, test } from './fixtures.ts';

/** A lone hero at its first turn, or with its first dice rolled, moved to `hex` if one is given. */
const asked = (ask: 'turn' | 'move', hex?: number): Arrangement<State, Realm> => ({
  players: ['person'],
  until: ({ next }) => 'prompt' in next && next.prompt.ask === ask,
  arrange: ({ heroes: [hero] }) => {
    if (hero && hex) hero.hex = hex;
  },
});
/** Plains in the middle of the map, and in the south, where the tray of dice lies. */
const [MIDDLE, SOUTH] = [128, 201];

const heroHex = async (app: App, id: string) => ((await app.saved(id)).match.state as State).heroes[0]?.hex;
const stageCanvas = (page: Page) => page.locator('[data-quality] canvas');

interface Counted {
  draws: number;
}

/** Counts the page's draw calls from now on. */
const countDraws = (page: Page) =>
  page.evaluate(() => {
    const counted = Object.assign(window, { draws: 0 });
    const context = WebGL2RenderingContext.prototype;
    for (const name of ['drawArrays', 'drawElements'] as const) {
      context[name] = new Proxy(context[name], {
        apply(draw, gl, given) {
          counted.draws++;
          return Reflect.apply(draw, gl, given);
        },
      }) as never;
    }
  });

/** The draw calls made over so many of the window's frames. */
const drawsOver = (page: Page, frames: number) =>
  page.evaluate(async (count) => {
    const before = (window as unknown as Counted).draws;
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    return (window as unknown as Counted).draws - before;
  }, frames);

const atRest = (page: Page) => expect.poll(() => drawsOver(page, 20)).toBe(0);

/** The share of the window's middle that is as green as grass. */
const greenness = (app: App) =>
  app.electron.evaluate(async ({ BrowserWindow }) => {
    const picture = await BrowserWindow.getAllWindows()[0]?.capturePage({ x: 400, y: 200, width: 480, height: 300 });
    const bytes = picture?.toBitmap() ?? [];
    let green = 0;
    for (let at = 0; at < bytes.length; at += 4)
      if ((bytes[at + 1] ?? 0) > Math.max(bytes[at] ?? 0, bytes[at + 2] ?? 0, 70)) green++;
    return green / (bytes.length / 4);
  });

async function seated(app: App, game: Arrangement<State, Realm>): Promise<string> {
  const id = await app.open(game);
  await app.page.locator('[data-hex]').first().waitFor();
  await expect.poll(() => greenness(app)).toBeGreaterThan(0.1);
  await countDraws(app.page);
  await atRest(app.page);
  return id;
}

const choices = (page: Page) =>
  page.locator('[data-hex]').evaluateAll((buttons) =>
    buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return { hex: Number(button.getAttribute('data-hex')), x: x + width / 2, y: y + height / 2 };
    }),
  );

const explained = (page: Page) => page.locator('[data-hex][aria-describedby]');

async function drag(page: Page, button: 'left' | 'right', from: { x: number; y: number }, ...stops: [number, number][]) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button });
  for (const [right, down] of stops) await page.mouse.move(from.x + right, from.y + down, { steps: 2 });
  await page.mouse.up({ button });
  await atRest(page);
}

for (const scale of [1, 1.5, 2]) {
  test(`the pointer picks the hex under it at scale ${scale}, from any angle${scale === 1.5 ? '' : ' @long'}`, async ({
    launch,
  }) => {
    const app = await launch({ scale, size: [1280, 720], settings: { motion: 'reduced' } });
    const { page } = app;
    const id = await seated(app, asked('turn', MIDDLE));
    expect(await page.evaluate(() => devicePixelRatio)).toBe(scale);

    // Six neighbours ring the hero, so two thirds of the way to each is just inside its border.
    const ring = await choices(page);
    expect(ring).toHaveLength(6);
    const middle = (axis: 'x' | 'y') => ring.reduce((sum, choice) => sum + choice[axis], 0) / 6;
    for (const { hex, x, y } of ring) {
      await page.mouse.move((2 * x + middle('x')) / 3, (2 * y + middle('y')) / 3);
      await expect(explained(page)).toHaveAttribute('data-hex', String(hex));
    }

    await drag(page, 'right', { x: 640, y: 300 }, [150, -30]);
    await page.keyboard.press('+');
    await atRest(page);
    const [target] = await choices(page);
    if (!target) throw new Error('no hex is offered');
    expect(target).not.toEqual(ring[0]);
    await page.mouse.click(target.x, target.y);
    await expect.poll(() => heroHex(app, id)).toBe(target.hex);
  });
}

test('a drag that ends where it began picks nothing, and the arrow keys and Enter do', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const id = await seated(app, asked('turn', MIDDLE));
  const ring = (await choices(page)).toSorted((a, b) => a.x - b.x);
  const [west, east] = [ring[0], ring[5]];
  if (!west || !east) throw new Error('six hexes are not offered');

  await drag(page, 'left', west, [60, 0], [0, 0]);
  expect(await heroHex(app, id)).toBe(MIDDLE);

  await page.locator('[data-hex][tabindex="0"]').focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press('ArrowRight');
  await expect(page.locator(`[data-hex="${east.hex}"]`)).toBeFocused();
  await expect(explained(page)).toHaveAccessibleName(/1 hex to the east/);
  await page.keyboard.press('Enter');
  await expect.poll(() => heroHex(app, id)).toBe(east.hex);
});

test('Enter takes the hex that is highlighted, though the keys had chosen another', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const id = await seated(app, asked('turn', MIDDLE));
  const [west] = (await choices(page)).toSorted((a, b) => a.x - b.x);
  await page.locator('[data-hex][tabindex="0"]').focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press('ArrowRight');
  await page.mouse.move(west.x, west.y);
  await expect(explained(page)).toHaveAttribute('data-hex', String(west.hex));
  await page.keyboard.press('Enter');
  await expect.poll(() => heroHex(app, id)).toBe(west.hex);
});

test('a route is shown with its dice and walked in one click, and the tray hides none', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  const id = await seated(app, asked('move', SOUTH));
  const offered = await choices(page);
  const covers = await page.evaluate((spots) => spots.map(({ x, y }) => document.elementFromPoint(x, y)?.tagName), offered);
  expect(new Set(covers)).toEqual(new Set(['CANVAS']));
  const tray = await page.locator('[data-dice]').boundingBox();
  if (!tray) throw new Error('no dice are shown');
  expect(offered.filter(({ x, y }) => x > tray.x && x < tray.x + tray.width && y > tray.y)).toEqual([]);

  const far = Number(
    await page
      .getByRole('button', { name: /2 hexes to the/ })
      .first()
      .getAttribute('data-hex'),
  );
  const { x = 0, y = 0 } = offered.find(({ hex }) => hex === far) ?? {};
  await page.mouse.move(x, y);
  await expect(page.getByRole('tooltip')).toContainText(/with [23] dice/);
  // A panel that a key opens takes the tooltip away.
  await page.keyboard.press('m');
  await expect(page.locator('#board-tooltip')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await clickCell(page, page.locator(`[data-hex="${far}"]`));
  await expect.poll(() => heroHex(app, id)).toBe(far);
});

test('a lost context returns to the same prompt, with the board drawn and the camera where it was', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const id = await seated(app, asked('turn', MIDDLE));
  await drag(page, 'right', { x: 640, y: 300 }, [60, 0]);
  const [prompt, before] = [await page.locator('[data-prompt]').innerText(), await choices(page)];

  await stageCanvas(page).evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    (window as unknown as Counted).draws = 0;
  });

  await page.waitForFunction(() => (window as unknown as Counted).draws > 0);
  await expect.poll(() => greenness(app)).toBeGreaterThan(0.1);
  expect(await page.locator('[data-prompt]').innerText()).toBe(prompt);
  expect(await choices(page)).toEqual(before);
  const { hex, x = 0, y = 0 } = before[0] ?? {};
  await page.mouse.click(x, y);
  await expect.poll(() => heroHex(app, id)).toBe(hex);
});

test('no frame is drawn at rest, before or after the camera moves @long', async ({ launch }) => {
  const app = await launch({ settings: { speed: 'brisk', motion: 'full' } });
  const { page } = app;
  await seated(app, asked('turn', MIDDLE));
  expect(await drawsOver(page, 120)).toBe(0);

  const before = await choices(page);
  await app.menu('topView');
  await expect.poll(() => choices(page)).not.toEqual(before);
  await atRest(page);
  await app.menu('resetView');
  await atRest(page);
  expect(await choices(page)).not.toEqual(before);
  await page.keyboard.press('z');
  await expect.poll(() => choices(page)).toEqual(before);
  await atRest(page);
  expect(await page.evaluate(() => (window as unknown as Counted).draws)).toBeGreaterThan(0);
  expect(await drawsOver(page, 120)).toBe(0);
});
