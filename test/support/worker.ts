import { Worker, type WorkerOptions } from 'node:worker_threads';
import { buildSync } from 'esbuild';

let bundle: string | undefined;

/** The app's own worker. It is bundled once, since to compile its sources at each start takes seconds. */
export function spawn(options: WorkerOptions): Worker {
  bundle ??= buildSync({ entryPoints: ['main/ai/worker.ts'], bundle: true, platform: 'node', write: false }).outputFiles[0].text;
  return new Worker(bundle, { ...options, eval: true });
}
