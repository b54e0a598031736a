import { execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { test as base, expect, type Page } from '@playwright/test';
import { readSave, writeSave } from '#main/storage/save.ts';
import { GAME_IDS, type GameId, isOutcome } from '#shared/game.ts';
import { arranged } from '../support/arranged.ts';
import { ROOT, savePath } from './app.ts';
import { arenaClicker } from './arena-player.ts';
import { answer } from './battle-player.ts';
import { Clicker } from './clicker.ts';
import { clickAtRandom } from './dungeon-player.ts';
import { type Installed, ownEnvironment, start } from './installed.ts';

const test = base.extend<{ folder: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'hexhall-installed-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

const sh = (command: string, cwd: string) => execSync(command, { cwd, env: ownEnvironment, encoding: 'utf8', stdio: 'pipe' });
const answering = (clicker: Clicker) => () => clicker.answer();

/** For each game: the prompt and the event that begin a turn, and what answers a prompt by clicking. */
const GAMES: Record<GameId, { ask: string; event: string; player(page: Page): () => Promise<unknown> }> = {
  realm: { ask: 'turn', event: 'turn', player: (page) => answering(new Clicker(page, 1)) },
  dungeon: { ask: 'hero', event: 'turn', player: (page) => clickAtRandom(page, 1) },
  arena: { ask: 'activate', event: 'activation', player: (page) => answering(arenaClicker(page, 1)) },
  battle: { ask: 'command', event: 'turn', player: (page) => () => answer(page) },
};

const atFirstTurn = (game: GameId) =>
  arranged({ game, until: ({ next }) => !isOutcome(next) && next.seat === 0 && next.prompt.ask === GAMES[game].ask });

const ownPrompt = ({ page }: Installed) => page.locator('[data-prompt="own"]');

async function load(app: Installed, id: string): Promise<void> {
  expect(await app.request('load', id)).toHaveProperty('value');
  await app.page.reload();
}

/** Clicks through the person's turn, waits out the computer's, and gives the prompt that follows. */
async function playATurn(app: Installed, game: GameId, path: string): Promise<string> {
  async function turns() {
    await ownPrompt(app).waitFor();
    // Listing the saves waits for those being written.
    await app.request('saves', undefined);
    return (await readSave(path)).match.log.filter(({ event }) => event.type === GAMES[game].event).length;
  }
  const click = GAMES[game].player(app.page);
  const before = await turns();
  for (let clicks = 0; (await turns()) < before + 2; clicks++) {
    expect(clicks).toBeLessThan(100);
    await click();
  }
  await app.page.mouse.move(1, 1);
  return ownPrompt(app).innerText();
}

async function playAndResume(command: string[], folder: string, env = {}): Promise<void> {
  const userData = mkdtempSync(join(folder, 'player-'));
  const own = [...command, `--user-data-dir=${userData}`];
  writeFileSync(join(userData, 'settings.json'), JSON.stringify({ language: 'en', quality: 'low', speed: 'instant', volume: 0 }));
  await writeSave(join(folder, 'named.hexhall'), atFirstTurn('realm'));

  const first = await start([...own, 'named.hexhall'], folder, env);
  await ownPrompt(first).waitFor();
  const listed = await first.request('saves', undefined);
  expect(listed).toMatchObject({ value: [{ name: 'named' }] });

  const prompts = new Map<string, string>();
  for (const game of GAME_IDS) {
    const named = game === 'realm' && 'value' in listed ? listed.value[0]?.id : undefined;
    const id = named ?? randomUUID();
    if (!named) await writeSave(savePath(userData, id), atFirstTurn(game));
    await load(first, id);
    prompts.set(id, await test.step(`a turn of ${game}`, () => playATurn(first, game, savePath(userData, id))));
  }
  expect(await first.quit()).toBe(0);

  const second = await start(own, folder, env);
  await second.page.getByRole('button', { name: /^Continue/ }).click();
  for (const [index, [id, prompt]] of [...prompts].reverse().entries()) {
    if (index > 0) await load(second, id);
    await expect(ownPrompt(second)).toHaveText(prompt, { useInnerText: true });
  }
  expect(await second.quit()).toBe(0);
  expect([...first.errors, ...second.errors]).toEqual([]);
  // A thread that cannot start is logged, and its seat then moves at random.
  const log = join(userData, 'hexhall.log');
  expect(existsSync(log) ? readFileSync(log, 'utf8') : '').toBe('');
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));

/** Of these paths, all but the bundles' own scripts, style sheets, fonts and pictures. */
const besidesBundles = (paths: string[]) =>
  paths
    .map((path) => path.replaceAll('\\', '/').replace(/^\//, ''))
    .filter((path) => path.includes('.') && !/^out\/(main\/chunks|renderer\/assets)\/[^/]+\.(js|css|woff2|png)$/.test(path))
    .sort();

const ENTRIES = ['out/main/index.js', 'out/preload/index.cjs', 'out/renderer/index.html', 'package.json'];

test.describe('the unpacked app', () => {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  const [built, executable, resources] =
    process.platform === 'darwin'
      ? [`mac${arch}`, 'Hexhall.app/Contents/MacOS/Hexhall', 'Hexhall.app/Contents/Resources']
      : process.platform === 'win32'
        ? [`win${arch}-unpacked`, 'hexhall.exe', 'resources']
        : [`linux${arch}-unpacked`, 'hexhall', 'resources'];
  const unpacked = join(ROOT, 'dist', built);

  test.beforeAll(() => void sh('npm run package:dir', ROOT));

  test('holds only what runs', () => {
    expect(besidesBundles(listPackage(join(unpacked, resources, 'app.asar'), { isPack: false }))).toEqual(ENTRIES);
    expect(readdirSync(join(unpacked, resources)).filter((name) => name.includes('.asar'))).toEqual(['app.asar']);
  });

  test('has the licences of its libraries, fonts and icons', () => {
    const text = readFileSync(join(unpacked, resources, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
    const fonts = readdirSync(join(ROOT, 'node_modules/@fontsource')).map((font) => `@fontsource/${font}`);
    for (const name of ['atomically', 'three', '@react-three/fiber', '@dimforge/rapier3d-compat', ...fonts])
      expect(text).toMatch(new RegExp(`^${name} \\d.*\\n\\n[^=]{200}`, 'm'));
    expect(text).toContain('game-icons.net (CC-BY-3.0)');
  });

  test('has its fuses set', async () => {
    const wire = await getCurrentFuseWire(join(unpacked, executable));
    const fuses = Object.entries(FuseV1Options).filter(([, index]) => typeof index === 'number');
    // The wire is a row of the characters 0 and 1.
    const states = fuses.map(([name, index]) => [name, String.fromCharCode(wire[index as FuseV1Options])]);
    expect(Object.fromEntries(states)).toMatchObject({
      RunAsNode: '0',
      EnableNodeOptionsEnvironmentVariable: '0',
      EnableNodeCliInspectArguments: '0',
      GrantFileProtocolExtraPrivileges: '0',
      OnlyLoadAppFromAsar: '1',
      EnableEmbeddedAsarIntegrityValidation: '1',
    });
  });

  test('plays a turn of each game outside the checkout, and resumes after a restart', async ({ folder }) => {
    cpSync(unpacked, join(folder, 'app'), { recursive: true, verbatimSymlinks: true });
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    await playAndResume([join(folder, 'app', executable), ...asRoot], folder, { ELECTRON_RUN_AS_NODE: '1' });
  });
});

const ROUTES = {
  'the tarball': (folder: string) => join(folder, sh(`npm pack --silent --pack-destination "${folder}"`, ROOT).trim()),
  // This installs the last commit, and not the working tree.
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [route, source] of Object.entries(ROUTES))
  test(`installed by npm from ${route}, it plays a turn of each game, and resumes after a restart`, async ({ folder }) => {
    writeFileSync(join(folder, 'package.json'), '{}');
    sh(`npm install --allow-git=root --no-audit --no-fund "${source(folder)}"`, folder);

    const shipped = besidesBundles(filesIn(join(folder, 'node_modules/hexhall'))).filter(
      (path) => !path.startsWith('scripts/setup/'),
    );
    expect(shipped).toEqual([...ENTRIES, 'README.md', 'bin/hexhall.mjs', 'out/THIRD-PARTY-LICENSES.txt'].sort());
    await playAndResume(['npx', '--no', '--', 'hexhall'], folder);
  });
