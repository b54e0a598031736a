import { randomUUID } from 'node:crypto';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { at, range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { encodeSave } from '#main/storage/save.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import type { Save } from '#main/storage/stored.ts';
import type { GameId } from '#shared/game.ts';
import { seatCounts } from './list.ts';
import { playOut } from './playouts.ts';

const RUNS = 15;
const LIBRARY = 1000;
/** As long as a real one. */
const picture = `data:image/jpeg;base64,${'A'.repeat(60_000)}`;

const median = (figures: number[]) =>
  Number(
    at(
      figures.toSorted((a, b) => a - b),
      figures.length >> 1,
    ).toFixed(1),
  );

/** Of a few games at the fullest table, the one with the longest log, at its end. */
function longestGame(game: GameId): Save {
  const content = builtInContent(game);
  const seats = Math.max(...seatCounts(game, content));
  const scenarios = games[game].scenarios(content, seats);
  const levels = range(seats).map(() => 'normal' as const);
  const saves = range(Math.max(5, scenarios.length)).map((seed) => {
    const { options } = at(scenarios, seed % scenarios.length);
    const match = Match.start(games[game].create(content, options), seed);
    playOut(match, levels, Random.seeded(seed));
    return { game, picture, players: levels.map((control) => ({ name: '', control })), content, options, match };
  });
  return saves.reduce((a, b) => (b.match.log.length > a.match.log.length ? b : a));
}

/** As if just loaded, with nothing of it serialised yet, and with its log and actions so many times as long. */
function lengthened(save: Save, times: number): Save {
  const { game, record } = save.match;
  const repeated = <Item>(list: Item[]) => range(times).flatMap(() => list);
  const match = new Match(game, { ...record, log: repeated(record.log), actions: repeated(record.actions) });
  return { ...save, content: structuredClone(save.content), match };
}

/** The longest time for which the process could do nothing else, from an autosave's start until it is on the disk. */
async function longestHold(saveStore: SaveStore, id: string, save: Save): Promise<number> {
  let longest = 0;
  let last = performance.now();
  saveStore.autosave(id, save);
  while (saveStore.unsaved) {
    if (saveStore.fault) throw new Error(`the autosave failed: ${saveStore.fault.code}`);
    await nextTurn();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return longest;
}

async function inFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'hexhall-bench-'));
  return work(folder).finally(() => rm(folder, { recursive: true }));
}

/** Each figure is the median of several runs. */
export function benchSaves(game: GameId) {
  return inFolder(async (folder) => {
    const late = longestGame(game);
    const tenfold = lengthened(late, 10);
    const saveStore = new SaveStore(folder);
    const id = randomUUID();
    async function hold(save: () => Save): Promise<number> {
      const holds: number[] = [];
      for (const _ of range(RUNS)) holds.push(await longestHold(saveStore, id, save()));
      return median(holds);
    }
    const tenfoldLogFirstHoldMilliseconds = await hold(() => lengthened(late, 10));
    const tenfoldLogHoldMilliseconds = await hold(() => tenfold);
    const autosaveHoldMilliseconds = await hold(() => late);

    for (const _ of range(LIBRARY - 1)) await copyFile(join(folder, `${id}.json`), join(folder, `${randomUUID()}.json`));
    const listings: number[] = [];
    for (const _ of range(3)) {
      const began = performance.now();
      const listed = await new SaveStore(folder).list();
      listings.push(performance.now() - began);
      if (listed.filter((save) => 'game' in save).length !== LIBRARY) throw new Error('some saves were not listed');
    }
    return {
      lateSaveKilobytes: Math.round(encodeSave(late).length / 1000),
      autosaveHoldMilliseconds,
      tenfoldLogHoldMilliseconds,
      tenfoldLogFirstHoldMilliseconds,
      list1000SavesMilliseconds: median(listings),
    };
  });
}
