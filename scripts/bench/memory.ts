// Plays ten whole games of each game in one window, and counts what is held after each. Names on the command line choose among the games.
import type { Page } from '@playwright/test';
import { range } from '../../main/engine/list';
import { type App, launch } from '../../test/e2e/app';
import { SCENES, type Scenes } from '../scenes';
import { counts, drawn, probe } from './probe';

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

async function held({ page, electron }: App) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  for (const _ of range(3)) await devtools.send('HeapProfiler.collectGarbage');
  const { metrics } = await devtools.send('Performance.getMetrics');
  await devtools.detach();
  const metric = (wanted: string) => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  const main = await electron.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('vm').runInNewContext('gc()');
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  });
  const { buffers, textures } = await counts(page);
  const megabytes = (bytes: number) => Math.round(bytes / 1e5) / 10;
  return {
    buffers,
    textures,
    listeners: metric('JSEventListeners'),
    nodes: metric('Nodes'),
    'page, MB': megabytes(metric('JSHeapUsedSize')),
    'main, MB': megabytes(main),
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
