// Plays ten whole games of each game in one window, and counts what is held after each. Names on the command line choose among the games.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { range } from '#main/engine/list.ts';
import { type App, launch } from '#test/e2e/app.ts';
import { SCENES, type Scenes } from '../scenes.ts';
import { counts, drawn, probe } from './probe.ts';

const GAMES_IN_A_ROW = 10;
const PROMPTS_BY_HAND = 10;

async function handToComputer(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('button', { name: 'Who plays' }).click();
  const seats = page.getByRole('dialog', { name: 'Who plays' }).getByRole('listitem');
  await seats.first().waitFor();
  for (const seat of await seats.all()) await seat.getByText('Normal', { exact: true }).click();
  await page.getByRole('button', { name: 'Play on' }).click();
}

/** Compiled code is counted apart, since it grows for as long as more of the program becomes hot. */
function megabytesIn(heapSnapshot: string): { data: number; code: number } {
  const { snapshot, nodes } = JSON.parse(heapSnapshot);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [size, code] = [fields.indexOf('self_size'), types[0].indexOf('code')];
  const bytes = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length)
    bytes[nodes[node] === code ? 'code' : 'data'] += nodes[node + size];
  return { data: Math.round(bytes.data / 1e4) / 100, code: Math.round(bytes.code / 1e4) / 100 };
}

async function held({ page, electron, userData }: App) {
  const devtools = await page.context().newCDPSession(page);
  let snapshot = '';
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => {
    snapshot += chunk;
  });
  await devtools.send('Performance.enable');
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  const { metrics } = await devtools.send('Performance.getMetrics');
  await devtools.detach();
  const metric = (wanted: string) => metrics.find(({ name }) => name === wanted)?.value;
  const file = join(userData, 'main.heapsnapshot');
  await electron.evaluate((_, path) => process.getBuiltinModule('v8').writeHeapSnapshot(path), file);
  const [inPage, inMain] = [megabytesIn(snapshot), megabytesIn(await readFile(file, 'utf8'))];
  const { buffers, textures } = await counts(page);
  return {
    buffers,
    textures,
    listeners: metric('JSEventListeners'),
    nodes: metric('Nodes'),
    'page data, MB': inPage.data,
    'page code': inPage.code,
    'main data': inMain.data,
    'main code': inMain.code,
  };
}

async function inARow({ playing, clicker }: Scenes): Promise<void> {
  const app = await launch();
  const { page } = app;
  const rows: Record<number, Awaited<ReturnType<typeof held>>> = {};
  try {
    await app.put(playing(1));
    await probe(page);
    for (const game of range(GAMES_IN_A_ROW)) {
      await page.getByRole('button', { name: /^Continue/ }).click();
      const answer = clicker(page, game);
      for (let prompts = 0; prompts < PROMPTS_BY_HAND && (await answer()); prompts++);
      const over = page.getByRole('button', { name: 'Play again' });
      if (!(await over.isVisible())) await handToComputer(page);
      await over.waitFor({ timeout: 600_000 });
      await app.request('saves', undefined);
      await app.put(playing(game + 2));
      await app.menu('hall');
      await page.mouse.move(0, 0);
      await drawn(page);
      rows[game + 1] = await held(app);
    }
    if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
  } finally {
    console.table(rows);
    await app.close();
  }
}

for (const [game, scenes] of Object.entries(SCENES)) {
  if (process.argv.length > 2 && !process.argv.includes(game)) continue;
  console.log(game);
  await inARow(scenes);
}
