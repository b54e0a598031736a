import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CDPSession } from '@playwright/test';
import type { MatchRecord } from '#main/engine/match.ts';
import type { GameId } from '#shared/game.ts';
import { type App, launch, savePath } from '#test/e2e/app.ts';
import type { Controls } from './driver.ts';
import { drawNothing, openTable, prompted, type Sighting, sight } from './page.ts';

/** The key that shows the whole board. */
const WHOLE_BOARD = 'Home';
const RING = '[data-rank="best"] [data-ring]';

interface Point {
  x: number;
  y: number;
}

interface Saved {
  content: unknown;
  options: unknown;
  record: MatchRecord;
}

/** The real window, and a count of what has been done in it since the game began. */
export class Table {
  inputs = 0;
  /** Those of the inputs that moved the camera or scrolled. */
  camera = 0;
  private id = '';

  readonly controls: Controls = {
    click: (...selectors) => this.click(selectors),
    press: (key) => this.press(key),
    clickRing: async () => {
      await this.app.page.keyboard.press('H');
      await this.controls.appears(RING);
      await this.click([RING]);
    },
    read: (selector, attribute) =>
      this.app.page.evaluate(
        (asked) => [...document.querySelectorAll(asked.selector)].map((each) => each.getAttribute(asked.attribute) ?? ''),
        { selector, attribute },
      ),
    has: (selector) => this.app.page.evaluate((asked) => document.querySelector(asked) !== null, selector),
    appears: async (selector) =>
      void (await this.app.page.waitForFunction((asked) => document.querySelector(asked) !== null, selector)),
  };

  private constructor(
    private readonly app: App,
    private readonly devtools: CDPSession,
  ) {}

  static async open(): Promise<Table> {
    const app = await launch({ size: [1280, 720] });
    app.page.setDefaultTimeout(180_000);
    // tsx wraps each named function in a helper, which the page lacks.
    await app.page.addInitScript('globalThis.__name = (named) => named');
    await app.page.addInitScript(drawNothing);
    await app.page.reload();
    return new Table(app, await app.page.context().newCDPSession(app.page));
  }

  /** From the hall, begins a game as its set-up screen first offers it. These two clicks are not counted. */
  async begin(game: GameId, seed: number): Promise<void> {
    // The app takes the match's seed from `randomInt`, and then those of its bots.
    await this.app.electron.evaluate((_, first) => {
      let calls = 0;
      process.getBuiltinModule('crypto').randomInt = () => first + 1_000_000 * calls++;
      process.getBuiltinModule('module').syncBuiltinESMExports();
    }, seed);
    const { page } = this.app;
    await page.getByRole('button', { name: new RegExp(`^New .* of ${game}`, 'i') }).click();
    await page.getByRole('button', { name: 'Begin the game' }).click();
    await page.evaluate(prompted);
    const reply = await this.app.request('saves', undefined);
    this.id = ('value' in reply && reply.value[0]?.id) || '';
    const { record } = await this.saved();
    if (record.seed !== seed) throw new Error(`the game began with seed ${record.seed}, not ${seed}`);
    this.inputs = 0;
    this.camera = 0;
  }

  /** The game at the person's next prompt, or at its end. */
  async saved(): Promise<Saved> {
    await this.app.page.evaluate(prompted);
    // Listing the saves waits for those being written.
    await this.app.request('saves', undefined);
    return JSON.parse(await readFile(savePath(this.app.userData, this.id), 'utf8')).save;
  }

  async leave(): Promise<void> {
    if (this.app.errors.length > 0) throw new Error(`the page complained: ${this.app.errors.join('\n')}`);
    await this.app.page.getByRole('button', { name: 'Back to the hall' }).click();
    await this.app.request('destroySave', this.id);
  }

  /** Gives the path of a screenshot. The 3D table is blank in it. */
  async picture(): Promise<string> {
    const path = join(tmpdir(), `hexhall-inputs-${process.pid}.png`);
    await this.app.page.evaluate(() => document.documentElement.toggleAttribute('data-pictured'));
    await this.app.screenshot(path);
    return path;
  }

  close(): Promise<void> {
    return this.app.close();
  }

  private async press(key: string): Promise<void> {
    this.inputs++;
    await this.app.page.keyboard.press(key);
  }

  private async click(selectors: string[]): Promise<void> {
    const point = await this.bringIntoSight(selectors);
    this.inputs++;
    await Promise.all([this.mouse('mousePressed', point), this.mouse('mouseReleased', point)]);
  }

  private async bringIntoSight(selectors: string[]): Promise<Point> {
    const look = () => this.app.page.evaluate(sight, selectors);
    let seen = await look();
    // A tooltip or an enlarged card goes when the pointer leaves it, and the board may still be loading.
    for (let tries = 0; !seen.inSight && tries < 4; tries++) {
      await this.devtools.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 1, y: 1 });
      await this.app.page.waitForTimeout(100 * 2 ** tries);
      seen = await look();
    }
    const ways = seen.onBoard
      ? [() => this.app.page.keyboard.press(WHOLE_BOARD), (at: Sighting) => this.dragIntoSight(at)]
      : [() => this.uncover(selectors)];
    for (const way of ways) {
      if (seen.inSight) break;
      await way(seen);
      this.inputs++;
      this.camera++;
      seen = await look();
    }
    if (!seen.inSight) throw new Error(`${selectors.join(' or ')} cannot be reached`);
    return seen;
  }

  /** Stands for a turn of the wheel, or for the arrow key that raises a card from under its neighbour. */
  private async uncover(selectors: string[]): Promise<void> {
    const control = this.app.page.locator(selectors.join()).first();
    await control.scrollIntoViewIfNeeded();
    await control.focus();
  }

  private async dragIntoSight({ x, y }: Point): Promise<void> {
    const from = await this.app.page.evaluate(openTable);
    const to = { x: 2 * from.x - x, y: 2 * from.y - y };
    await this.mouse('mousePressed', from);
    await this.mouse('mouseMoved', to);
    await this.mouse('mouseReleased', to);
  }

  private mouse(type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', { x, y }: Point): Promise<unknown> {
    const buttons = type === 'mouseReleased' ? 0 : 1;
    return this.devtools.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', buttons, clickCount: 1 });
  }
}
