// Counts the clicks and key presses of one seat, over seeded games that are played by hints in the real window. See docs/inputs.md.
import { writeFileSync } from 'node:fs';
import { Argument, InvalidArgumentError, program } from 'commander';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { arena } from './arena.ts';
import { battle } from './battle.ts';
import { countGame, type GameCount, totalsOf } from './count.ts';
import type { Driver } from './driver.ts';
import { dungeon } from './dungeon.ts';
import { realm } from './realm.ts';
import { Table } from './table.ts';

const DRIVERS: Record<GameId, Driver> = { realm, dungeon, arena, battle };

function positive(text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 99999.');
  return Number(text);
}

program
  .name('npm run inputs --')
  .addArgument(new Argument('[games...]').choices(GAME_IDS).default(GAME_IDS))
  .option('--seeds <count>', 'how many games of each', positive, 20)
  .option('--from <seed>', 'the first seed', positive, 1)
  .option('--json <file>', 'also write the counts there, after each game')
  .option('--trace', 'print each prompt, its hint, and the inputs that it took')
  .parse();
const [games] = program.processedArgs as [GameId[]];
const { seeds, from, json, trace } = program.opts<{ seeds: number; from: number; json?: string; trace?: boolean }>();

const report: Partial<Record<GameId, ReturnType<typeof totalsOf> & { games: GameCount[] }>> = {};
let table: Table | undefined;

/** A game that cannot be played through is reported, and the next begins in a new window. */
async function tryToCount(game: GameId, seed: number): Promise<GameCount | undefined> {
  table ??= await Table.open();
  try {
    return await countGame(table, game, DRIVERS[game], seed, trace ? console.log : undefined);
  } catch (error) {
    console.error(`${game}, seed ${seed} is not counted:`, error);
    process.exitCode = 1;
    await table.close();
    table = undefined;
    return undefined;
  }
}

try {
  for (const game of games) {
    const counts: GameCount[] = [];
    for (let seed = from; seed < from + seeds; seed++) {
      const count = await tryToCount(game, seed);
      if (!count) continue;
      counts.push(count);
      console.log(`${game}, seed ${seed}: ${count.inputs} inputs in ${count.rounds} rounds`);
      report[game] = { ...totalsOf(counts), games: counts };
      if (json) writeFileSync(json, `${JSON.stringify(report, null, 2)}\n`);
    }
    const { inputs, camera, byAsk } = totalsOf(counts);
    console.table(byAsk);
    console.log(
      `${game}: ${inputs} inputs in ${counts.length} of ${seeds} games, ${camera} of them to bring a choice into sight`,
    );
  }
} finally {
  await table?.close();
}
