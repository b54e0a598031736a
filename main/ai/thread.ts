import { once } from 'node:events';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import type { BotLevel, Decision, GameId } from '#shared/game.ts';
import type { Budget } from './search.ts';

/** What a worker makes the game's rules from. */
export interface Rules {
  game: GameId;
  content: unknown;
  options: unknown;
}

/** All that a bot learns of the match. With no level, it is asked for the game's forecast. */
export interface Question {
  level?: BotLevel;
  decision: Decision;
  determinized: unknown;
  seed: number;
  budget: Budget;
}

export interface BotOptions {
  spawn(options: WorkerOptions): Worker;
  /** Told of each failure that play went on from. */
  log(message: string, cause?: unknown): void;
  /** Milliseconds for one answer, the thread's start included. */
  deadline?: number;
}

/** A worker that answers one question at a time. It starts when first needed, and sleeps between questions. */
export class Thread {
  private worker: Worker | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly options: BotOptions,
  ) {}

  /** Ends the thread, even in the middle of a thought. */
  stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  /** Rejects when the thread fails or is late, or when `cancel` fires. */
  async ask<Answer>(question: Question, cancel: AbortSignal): Promise<Answer> {
    const worker = this.start();
    const { deadline = 10_000 } = this.options;
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(new Error(`it gave no answer in ${deadline} ms`)), deadline);
    const signal = AbortSignal.any([cancel, late.signal]);
    // A thread that may still answer must not be asked the next question.
    const stop = () => this.stop();
    signal.addEventListener('abort', stop);
    try {
      worker.postMessage(question);
      const [answer] = await once(worker, 'message', { signal });
      return answer;
    } finally {
      signal.removeEventListener('abort', stop);
      clearTimeout(timer);
    }
  }

  start(): Worker {
    if (this.worker) return this.worker;
    const worker = this.options.spawn({ workerData: this.rules });
    // An error has ended the thread. Without a listener it would end the app too.
    worker.on('error', () => {
      if (this.worker === worker) this.worker = undefined;
    });
    this.worker = worker;
    return worker;
  }
}
