/**
 * Drives the built app in real Electron, from a test or from any script. Run `npm run build` first.
 *
 *   const app = await launch({ size: [1280, 720], settings: { quality: 'high' } });  // the hall
 *   await app.open<RealmState, Realm>({                                              // straight into a game
 *     seed: 3,
 *     players: ['person', 'normal'],
 *     until: ({ next }) => 'prompt' in next && next.seat === 0 && next.prompt.ask === 'combat',
 *     arrange: (state) => { ... },
 *   });
 *   await app.page.getByRole('button', { name: 'Pass' }).click();
 *   await app.screenshot('fight.png');
 *   console.log(app.errors);
 *   await app.close();
 *
 * `launch({ game: { ... } })` does the first two steps in one. See `Arrangement` for what a game may be given.
 * Run a script with `npx tsx script.mts`; a virtual display is started where there is none.
 * In a test, take `launch` from `./fixtures`, which closes the app and fails on any console error.
 */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { type Loaded, readSave, writeSave } from '#main/storage/save.ts';
import type { Save, Stored } from '#main/storage/stored.ts';
import type { GameTypes } from '#shared/game.ts';
import type { Bridge, Channel, MenuCommand, Reply, Request } from '#shared/ipc.ts';
import type { Settings } from '#shared/settings.ts';
import { type Arrangement, arranged } from '../support/arranged.ts';
import { display } from './display.ts';

export const ROOT = join(import.meta.dirname, '../..');

export interface LaunchOptions<State = unknown, T extends GameTypes = GameTypes> {
  /** Laid over low quality, instant speed and no sound. */
  settings?: Partial<Settings>;
  /** Of the page, in CSS pixels. Null leaves the window as the app made it. */
  size?: [width: number, height: number] | null;
  /** Device pixels to a CSS pixel. */
  scale?: number;
  /** An earlier launch's folder, to start again with its saves and settings. */
  userData?: string;
  /** Opened at once. */
  game?: Arrangement<State, T>;
  /** Named on the command line, where they may also be switches. */
  files?: string[];
}

export const savePath = (userData: string, id: string) => join(userData, 'saves', `${id}.json`);
export const newUserData = () => mkdtemp(join(tmpdir(), 'hexhall-'));

/**
 * The inspector interrupts a busy main process, and holds only weakly the promise of an answer that it cannot send until the
 * process is done: "Resulting promise was garbage collected". So each function waits for a task of its own, which holds it.
 */
function evaluateBetweenTasks(electron: ElectronApplication): void {
  const evaluate = electron.evaluate.bind(electron);
  const deferred = (work: unknown) =>
    new Function('...given', `return new Promise((go) => setImmediate(go)).then(() => (${work})(...given))`) as () => never;
  electron.evaluate = (work: unknown, argument?: unknown) => evaluate(deferred(work), argument);
}

export class App {
  /** Console errors and warnings, and uncaught exceptions, of the page. */
  readonly errors: string[] = [];
  /** What the main process wrote to standard error. */
  stderr = '';
  private running = true;

  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly userData: string,
  ) {
    electron.on('close', () => {
      this.running = false;
    });
    electron.process().stderr?.on('data', (text) => {
      this.stderr += text;
    });
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      // The software renderer remarks on each screenshot.
      if (message.text().includes('GPU stall due to ReadPixels')) return;
      if (message.type() === 'error' || message.type() === 'warning') this.errors.push(message.text());
    });
  }

  /** Asks the main process as the page does. */
  request<C extends Channel>(channel: C, argument: Request<C>): Promise<Reply<C>> {
    const asked: unknown[] = [channel, argument];
    return this.page.evaluate(
      ([name, given]) => (window as unknown as { hexhall: Bridge }).hexhall.request(name as C, given as Request<C>),
      asked,
    );
  }

  /** Writes a save without opening it, and gives its id. The hall lists it after `page.reload()`. */
  async put<State, T extends GameTypes>(game: Arrangement<State, T> = {}): Promise<string> {
    const id = randomUUID();
    await writeSave(savePath(this.userData, id), arranged(game));
    return id;
  }

  /** Writes a save, opens it, and gives its id. The table may still be loading: wait for what you need of it. */
  async open<State, T extends GameTypes>(game: Arrangement<State, T> = {}): Promise<string> {
    const id = await this.put(game);
    const reply = await this.request('load', id);
    if ('fault' in reply) throw new Error(`the save did not load: ${reply.fault.code}`);
    await this.page.reload();
    return id;
  }

  /** The game as its autosave has it, hidden cards and all. */
  async saved<Kind extends Stored = Save>(id: string): Promise<Loaded<Kind>> {
    // Listing the saves waits for those being written.
    if (this.running) await this.request('saves', undefined);
    return (await readSave(savePath(this.userData, id))) as Loaded<Kind>;
  }

  async menu(command: MenuCommand): Promise<void> {
    await this.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), command);
  }

  /** Sends deleted games to a folder in place of the system's trash, and gives that folder. */
  async ownTrash(): Promise<string> {
    const folder = join(this.userData, 'trash');
    await mkdir(folder);
    await this.electron.evaluate(({ shell }, trash) => {
      const { basename, join } = process.getBuiltinModule('path');
      shell.trashItem = (path) => process.getBuiltinModule('fs/promises').rename(path, join(trash, basename(path)));
    }, folder);
    return folder;
  }

  async resize(width: number, height: number): Promise<void> {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
      { width, height },
    );
    // Windows and macOS keep a window within the screen, and a build server's is small.
    if (process.platform !== 'linux') {
      const devtools = await this.page.context().newCDPSession(this.page);
      await devtools.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 0, mobile: false });
    }
    await this.page.waitForFunction((size) => Math.abs(innerWidth - size.width) + Math.abs(innerHeight - size.height) <= 2, {
      width,
      height,
    });
  }

  /** Waits for the fonts and for the page to fall idle. A scene that loads late needs a wait of its own. */
  async screenshot(path: string): Promise<void> {
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      for (let round = 0; round < 3; round++) {
        await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 2000 }));
        await new Promise((resolve) => requestAnimationFrame(resolve));
      }
    });
    await this.page.screenshot({ path, timeout: 90_000 });
  }

  /** Ends the app with no chance to tidy up, and keeps its folder. */
  async kill(): Promise<void> {
    const pid = await this.electron.evaluate(() => process.pid);
    const exited = once(this.electron.process(), 'exit');
    process.kill(pid, 'SIGKILL');
    await exited;
    this.running = false;
  }

  /** Quits as a player would, and keeps its folder. */
  async quit(): Promise<void> {
    if (this.running) await this.electron.close();
  }

  /** Quits, and removes its folder. */
  async close(): Promise<void> {
    await this.quit();
    await rm(this.userData, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function launch<State, T extends GameTypes>(options: LaunchOptions<State, T> = {}): Promise<App> {
  const { size = [1280, 800], scale = 1, game, files = [] } = options;
  const userData = options.userData ?? (await newUserData());
  if (options.settings || !options.userData) {
    const settings = { language: 'en', quality: 'low', speed: 'instant', volume: 0, ...options.settings };
    await writeFile(join(userData, 'settings.json'), JSON.stringify(settings));
  }
  // Editors built on Electron set this variable in their terminals, and it would start plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env as Record<string, string>;
  const electron = await _electron.launch({
    args: [ROOT, `--user-data-dir=${userData}`, `--force-device-scale-factor=${scale}`, ...files],
    env: { ...inherited, ...(await display()) },
    // Chromium's sandbox refuses to run as root.
    chromiumSandbox: process.getuid?.() !== 0,
    timeout: 120_000,
  });
  evaluateBetweenTasks(electron);
  const app = new App(electron, await electron.firstWindow({ timeout: 120_000 }), userData);
  try {
    await app.page.waitForURL('app://hexhall/', { timeout: 120_000 });
    if (size) await app.resize(...size);
    if (game) await app.open(game);
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}
