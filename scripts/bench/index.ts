// Measures each budget of docs/performance.md that needs a window. Names on the command line choose among the games, "launch", "records" and "forecast".
import { at, range } from '#main/engine/list.ts';
import { isOutcome } from '#shared/game.ts';
import { type App, type LaunchOptions, launch } from '#test/e2e/app.ts';
import type { Arrangement } from '#test/support/arranged.ts';
import { SCENES, type Scenes } from '../scenes.ts';
import { counts, drawn, probe } from './probe.ts';
import { openingTimes, RECORDED } from './records.ts';
import { yardstick } from './yardstick.ts';

const ORBIT_SECONDS = 6;
const CLICKS = 100;

const quantile = (values: number[], share: number) =>
  at(
    values.toSorted((a, b) => a - b),
    Math.ceil(share * values.length) - 1,
  );
const row = (measure: string, value: number | string, budget: string) =>
  console.log(`  ${measure.padEnd(52)}${String(value).padStart(22)}   ${budget}`);

async function probed(options: LaunchOptions, measure: (app: App) => Promise<void>): Promise<void> {
  const app = await launch(options);
  try {
    await probe(app.page);
    await measure(app);
  } finally {
    await app.close();
  }
}

async function scenery({ pictures }: Scenes, quality: 'low' | 'high'): Promise<void> {
  await probed({ settings: { quality, speed: 'brisk', motion: 'full' } }, async (app) => {
    const most = { calls: 0, triangles: 0, atRest: 0 };
    for (const game of Object.values(pictures)) {
      await app.open(game);
      await drawn(app.page);
      const { calls, triangles, frames } = await counts(app.page);
      await app.page.waitForTimeout(3000);
      most.atRest += (await counts(app.page)).frames - frames;
      most.calls = Math.max(most.calls, calls);
      most.triangles = Math.max(most.triangles, triangles);
    }
    row(`Frames drawn at rest, on ${quality}`, most.atRest, '0');
    row(`Draw calls in the fullest frame, on ${quality}`, most.calls, quality === 'low' ? 'at most 150' : 'at most 300');
    row(
      `Triangles in the fullest frame, on ${quality}`,
      Math.round(most.triangles),
      quality === 'low' ? 'at most 60000' : 'at most 500000',
    );
  });
}

async function handling({ playing, clicker }: Scenes): Promise<void> {
  const reference = await yardstick('lambert', (page) => page.evaluate(`orbit(1).then(() => orbit(${ORBIT_SECONDS}))`));
  await probed({}, async (app) => {
    const { page } = app;
    await app.open(playing(1));
    await drawn(page);
    await page.mouse.move(640, 300);
    await page.mouse.down({ button: 'right' });
    const rate = await page.evaluate<number>(`probe.orbit(1).then(() => probe.orbit(${ORBIT_SECONDS}))`);
    await page.mouse.up({ button: 'right' });
    await app.menu('resetView');
    row(
      'Orbiting on low, over the reference scene',
      `${rate.toFixed(1)} / ${reference.toFixed(1)} = ${(rate / reference).toFixed(2)}`,
      'at least 0.8',
    );

    const clicks: number[] = [];
    for (let seed = 1; clicks.length < CLICKS; seed++) {
      if (seed > 1) await app.open(playing(seed)).then(() => drawn(page));
      const answer = clicker(page, seed);
      // A person looks before clicking, so the last frame is done by then.
      while (clicks.length + (await counts(page)).clicks.length < CLICKS && (await answer())) await page.waitForTimeout(250);
      clicks.push(...(await counts(page)).clicks);
    }
    row(
      `Click to new view in ms, median and 95th of ${clicks.length}`,
      `${quantile(clicks, 0.5).toFixed(0)}, ${quantile(clicks, 0.95).toFixed(0)}`,
      'at most 50',
    );
  });
}

async function launching(): Promise<void> {
  const times = { bare: [] as number[], hall: [] as number[] };
  for (const _ of range(7)) {
    let began = performance.now();
    times.bare.push(await yardstick('empty', async () => performance.now() - began));
    began = performance.now();
    const app = await launch({ size: null });
    await app.page.locator('button[aria-label="New game of Realm"]').waitFor();
    times.hall.push(performance.now() - began);
    await app.close();
  }
  const [hall, bare] = [quantile(times.hall, 0.5), quantile(times.bare, 0.5)];
  row(
    'Launch to the hall in ms, over an empty window',
    `${hall.toFixed(0)} / ${bare.toFixed(0)} = ${(hall / bare).toFixed(2)}`,
    'at most 1.5',
  );
}

async function recording(): Promise<void> {
  const { none, recorded, saved } = await openingTimes(7);
  for (const [name, arm] of Object.entries({ results: recorded, 'results and saves': saved }))
    for (const part of ['hall', 'records'] as const) {
      const [full, empty] = [quantile(arm[part], 0.5), quantile(none[part], 0.5)];
      row(
        `The ${part} in ms, ${RECORDED} ${name} / none`,
        `${full.toFixed(0)} / ${empty.toFixed(0)} = ${(full / empty).toFixed(2)}`,
        'at most 1.2',
      );
    }
}

/** Asked from the hall, so that the page has not asked first. Each game has a new thread. */
async function forecasting(): Promise<void> {
  const times = { first: [] as number[], later: [] as number[] };
  await probed({}, async (app) => {
    await drawn(app.page);
    for (const seed of range(6)) {
      const round = 4 * seed + 2;
      const until: Arrangement['until'] = ({ next, game, state }) =>
        !isOutcome(next) && next.seat === 0 && next.prompt.ask === 'nextRound' && game.summary(state).round >= round;
      const loaded = await app.request('load', await app.put({ seed, until }));
      if ('fault' in loaded) throw new Error(loaded.fault.code);
      if (!('update' in loaded.value)) throw new Error('no match was opened');
      await app.page.waitForTimeout(1500);
      for (const each of [times.first, times.later]) {
        const began = performance.now();
        const reply = await app.request('forecast', loaded.value.update.serial);
        if ('fault' in reply || Object.keys(reply.value).length === 0) throw new Error('there was no forecast');
        each.push(performance.now() - began);
      }
    }
  });
  for (const [name, each] of Object.entries(times))
    row(
      `A game's ${name} forecast in ms, median and most`,
      `${quantile(each, 0.5).toFixed(0)}, ${quantile(each, 1).toFixed(0)}`,
      'at most 500',
    );
}

const wanted = (name: string) => process.argv.length === 2 || process.argv.includes(name);

if (wanted('launch')) await launching();
if (wanted('records')) await recording();
if (wanted('forecast')) await forecasting();
for (const [game, scenes] of Object.entries(SCENES).filter(([name]) => wanted(name))) {
  console.log(game);
  await scenery(scenes, 'low');
  await scenery(scenes, 'high');
  await handling(scenes);
}
