import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Channel } from '#shared/ipc.ts';
import { ROOT } from './app.ts';
import { expect, test } from './fixtures.ts';
import { expectOffline } from './offline.ts';

test('the page has the bridge, and neither Node nor permissions', async ({ launch }) => {
  const { page, electron } = await launch();
  expect(await page.evaluate(() => Object.keys(window.hexhall).sort())).toEqual(['listen', 'request']);
  expect(await page.evaluate(() => ['require', 'process', 'Buffer', 'ipcRenderer'].filter((name) => name in window))).toEqual([]);
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(await page.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state)).toBe('denied');

  const facts = await electron.evaluate(({ webContents, session }) => ({
    // Electron has this method, but leaves it out of its types.
    preferences: webContents.getAllWebContents().map((each) => Reflect.get(each, 'getLastWebPreferences').call(each)),
    spelling: session.defaultSession.isSpellCheckerEnabled(),
  }));
  expect(facts).toMatchObject({
    preferences: [
      {
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        webSecurity: true,
        allowRunningInsecureContent: false,
        experimentalFeatures: false,
        webviewTag: false,
      },
    ],
    spelling: false,
  });
});

test('only the bundle is served, and no other script runs', async ({ launch }) => {
  const app = await launch();
  const outside = pathToFileURL(join(ROOT, 'package.json')).href;
  const answers = await app.page.evaluate(
    (addresses) =>
      Promise.all(
        addresses.map((address) =>
          fetch(address).then(
            ({ status }) => status,
            () => 'refused',
          ),
        ),
      ),
    ['/index.html', '/absent.js', '/..%2fmain/index.js', '/..%2f..%2fpackage.json', outside],
  );
  expect(answers).toEqual([200, 404, 404, 404, 'refused']);

  const blocked = await app.page.evaluate(async () => {
    const violation = () =>
      new Promise((resolve) => addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI), { once: true }));
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    const inline = await violation();
    // The debugger itself may evaluate strings, so the page is left to try this one.
    setTimeout('window.ran = true');
    return [inline, await violation(), 'ran' in window];
  });
  expect(blocked).toEqual(['inline', 'eval', false]);
  app.errors.length = 0;
});

test('nothing reaches the network, opens a window or leaves the page', async ({ launch }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    const app = await launch();
    const { page, electron } = app;
    expect(await page.evaluate((to) => fetch(to, { mode: 'no-cors' }).catch(() => 'refused'), url)).toBe('refused');
    expect(await page.evaluate((to) => window.open(to), url)).toBeNull();
    // The main process is under no content policy, so this tries the second barrier.
    expect(await electron.evaluate(({ net }, to) => net.fetch(to).catch(({ message }) => message), url)).toContain(
      'ERR_BLOCKED_BY_CLIENT',
    );

    const prevented = await electron.evaluate(({ webContents }, to) => {
      const [contents] = webContents.getAllWebContents();
      void contents?.executeJavaScript(`location.href = ${JSON.stringify(to)}`);
      return new Promise((resolve) => contents?.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)));
    }, url);
    expect(prevented).toBe(true);
    expect(electron.windows().map((each) => each.url())).toEqual(['app://hexhall/']);

    app.errors.length = 0;
    await app.quit();
    expect(connections).toBe(0);
  } finally {
    server.close();
  }
});

test('a whole game makes no network request', ({ launch }) => expectOffline(launch, ['arena']));

test('a malformed, oversized, stale, out-of-turn, illegal or foreign request is refused, and changes nothing', async ({
  launch,
}) => {
  const app = await launch();
  const id = await app.put({ players: ['person'] });
  const loaded = await app.request('load', id);
  if ('fault' in loaded) throw new Error(loaded.fault.code);
  const { serial, decision } = loaded.value.update;
  const actions = decision?.actions.slice(0, 1) ?? [];
  const before = (await app.saved(id)).match.record;

  const refusals: [string, unknown, string][] = [
    ['readFile', 'settings.json', 'badRequest'],
    ['deleteSave', '../settings', 'badRequest'],
    ['act', { serial, actions: 'all' }, 'badRequest'],
    ['act', { serial, actions: [{ type: 'A'.repeat(5_000_000) }] }, 'badRequest'],
    ['proceed', serial, 'personToMove'],
    ['act', { serial: serial + 1, actions }, 'stale'],
    ['act', { serial, actions: [{ type: 'win' }] }, 'illegalAction'],
    ['undo', serial, 'nothingToUndo'],
  ];
  for (const [channel, argument, code] of refusals) {
    expect(await app.request(channel as Channel, argument as never)).toMatchObject({ fault: { code } });
  }

  const foreign = await app.electron.evaluate(
    async ({ BrowserWindow }, { preload, request }) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('data:text/html,');
      const reply = await other.webContents.executeJavaScript(`hexhall.request('act', ${request})`);
      other.destroy();
      return reply;
    },
    { preload: join(ROOT, 'out/preload/index.cjs'), request: JSON.stringify({ serial, actions }) },
  );
  expect(foreign).toMatchObject({ fault: { code: 'badRequest' } });

  expect((await app.saved(id)).match.record).toEqual(before);
  expect(await app.request('act', { serial, actions })).toHaveProperty('value');
});
