import { Worker, type WorkerOptions } from 'node:worker_threads';
import { onTestFinished, vi } from 'vitest';
import type { Question } from '#main/ai/thread.ts';

/** Options for bots whose thread is real, and whose action or move is the body of a function of `question` and its number, `asked`. */
export function scriptedBots(body: string, deadline?: number) {
  const source = `
    const { parentPort } = require('node:worker_threads');
    let count = 0;
    const choose = (question, asked) => { ${body} };
    parentPort.on('message', (question) => parentPort.postMessage([[choose(question, count++)].flat()]));`;
  const workers: Worker[] = [];
  const questions: Question[] = [];
  onTestFinished(async () => void (await Promise.all(workers.map((worker) => worker.terminate()))));

  function spawn(options: WorkerOptions): Worker {
    const worker = new Worker(source, { ...options, eval: true });
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (question) => {
      questions.push(structuredClone(question));
      post(question);
    };
    workers.push(worker);
    return worker;
  }

  /** A thread that has ended has the id -1. */
  const running = () => workers.filter(({ threadId }) => threadId !== -1).length;
  return { spawn, log: vi.fn(), deadline, workers, questions, running };
}
