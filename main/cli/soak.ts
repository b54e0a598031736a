import { at, range } from '#main/engine/list.ts';
import { builtInContent } from '#main/games/registry.ts';
import { type BotLevel, GAME_IDS } from '#shared/game.ts';
import { seatCounts } from './list.ts';
import { simulate } from './simulate.ts';

/** How many games of each game, with the seats filled from these players in turn. */
const RUNS: { players: BotLevel[]; count: number; iterations?: number }[] = [
  { players: ['random'], count: 10_000 },
  { players: ['easy', 'normal'], count: 500 },
  { players: ['hard', 'normal'], count: 20, iterations: 20 },
];

/** Throws at the first game that fails a check or does not end, naming the command that plays it again. */
export async function soak(seed: number, jobs: number, progress: (line: string) => void) {
  const runs = [];
  for (const { players, count, iterations } of RUNS) {
    for (const game of GAME_IDS) {
      const sizes = seatCounts(game, builtInContent(game));
      const run = { game, players: players.join(' and '), games: 0, decisions: 0 };
      for (const size of sizes) {
        const seats = range(size).map((seat) => at(players, seat % players.length));
        const plan = { game, seats, games: Math.ceil(count / sizes.length), seed, check: true, iterations };
        const command = `simulate --game ${game} --seats ${seats} --games ${plan.games} --seed ${seed} --check${iterations ? ` --iterations ${iterations}` : ''}`;
        progress(command);
        const { finished, decisions } = await simulate(plan, jobs).catch((cause: Error) => {
          throw new Error(`${command}: ${cause.message}`, { cause });
        });
        if (finished < plan.games) throw new Error(`${command}: ${plan.games - finished} games did not end`);
        run.games += finished;
        run.decisions += decisions;
      }
      runs.push(run);
    }
  }
  return { runs };
}
