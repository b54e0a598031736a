import { parentPort, workerData } from 'node:worker_threads';
import { Random } from '#main/engine/random.ts';
import { games } from '#main/games/registry.ts';
import { choose } from './choose.ts';
import type { Question, Rules } from './thread.ts';

const { game, content, options } = workerData as Rules;
const rules = games[game].create(content, options);

// An error ends the thread, which is how the asker hears of it.
parentPort?.on('message', ({ level, decision, determinized, seed, budget }: Question) => {
  const random = Random.seeded(seed);
  parentPort?.postMessage(
    level
      ? choose(rules, level, decision, () => determinized, random, budget)
      : rules.forecast?.(determinized, decision.seat, random),
  );
});
