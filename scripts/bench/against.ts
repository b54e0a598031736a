// Plays the same seeds with this checkout's engine and with a commit's, in turns in one process, and prints the ratio of their speeds.
// Usage: npx tsx scripts/bench/against.ts COMMIT [GAME...]
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Plan, Playout, playouts } from '#main/cli/playouts.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';

const ROOT = join(import.meta.dirname, '../..');
const ROUNDS = 7;
/** About a third of a second of play. */
const GAMES: Record<GameId, { random: number; normal: number }> = {
  realm: { random: 150, normal: 12 },
  dungeon: { random: 400, normal: 78 },
  arena: { random: 80, normal: 24 },
  battle: { random: 50, normal: 16 },
};

async function engineOf(source: string, outfile: string): Promise<typeof playouts> {
  const entryPoints = [join(source, 'main/cli/playouts.ts')];
  await build({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  return (await import(pathToFileURL(outfile).href)).playouts;
}

/** Each engine's decisions in a second, as `simulate` reports them. They take turns game by game, so that a busy moment slows both. */
async function speedsOf(engines: (typeof playouts)[], plan: Plan): Promise<number[]> {
  const runs = engines.map((play) => ({ games: play(plan), decisions: 0, seconds: 0 }));
  for (let game = 0; game < plan.games; game++) {
    // The second to play a seed gains a little from the first, so the order alternates.
    for (const run of game % 2 ? runs.toReversed() : runs) {
      const { decisions, seconds } = (await run.games.next()).value as Playout;
      run.decisions += decisions;
      run.seconds += seconds;
    }
  }
  return runs.map(({ decisions, seconds }) => decisions / seconds);
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

const [commit, ...named] = process.argv.slice(2);
if (!commit) throw new Error('Name a commit.');
mkdirSync(join(ROOT, 'out'), { recursive: true });
// It lies in the checkout so that both engines find the same libraries.
const folder = mkdtempSync(join(ROOT, 'out/against-'));
try {
  const archive = execFileSync('git', ['archive', commit, 'main', 'shared', 'assets', 'package.json'], {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
  });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  const [then, now] = [await engineOf(folder, join(folder, 'then.mjs')), await engineOf(ROOT, join(folder, 'now.mjs'))];
  const rows = [];
  for (const game of GAME_IDS.filter((each) => named.length === 0 || named.includes(each))) {
    for (const level of ['random', 'normal'] as const) {
      const pairs: number[][] = [];
      // Rounds 0 and -1 warm both engines up.
      for (let round = -1; round <= ROUNDS; round++) {
        const plan = { game, seats: [level, level], games: GAMES[game][level], seed: round + 2 };
        const pair = await speedsOf([then, now], plan);
        if (round > 0) pairs.push(pair);
      }
      const [before, after] = [0, 1].map((side) => Math.round(median(pairs.map((pair) => pair[side] ?? 0))));
      const ratio = median(pairs.map(([a = 1, b = 0]) => b / a));
      rows.push({ game, level, [commit]: before, now: after, ratio: Number(ratio.toFixed(2)) });
    }
  }
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true });
}
