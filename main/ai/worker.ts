import { parentPort, workerData } from 'node:worker_threads';
import { Random } from '../engine/random';
import { games } from '../games/registry';
import { choose } from './choose';
import type { Question, Rules } from './thread';

const { game, content, options } = workerData as Rules;
const rules = games[game].create(content, options);

// An error ends the thread, which is how the asker hears of it.
parentPort?.on('message', ({ level, decision, imagined, seed, budget }: Question) => {
  const random = Random.seeded(seed);
  parentPort?.postMessage(
    level ? choose(rules, level, decision, () => imagined, random, budget) : rules.forecast?.(imagined, decision.seat, random),
  );
});
