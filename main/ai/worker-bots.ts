import { once } from 'node:events';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import { type BotLevel, type Decision, type GameId, same, type Terms } from '../../shared/game';
import type { Game } from '../engine/game';
import type { Random } from '../engine/random';

/** What a worker makes the game's rules from. */
export interface Rules {
  game: GameId;
  content: unknown;
  options: unknown;
}

/** All that a bot learns of the match. */
export interface Question {
  level: BotLevel;
  decision: Decision;
  imagined: unknown;
  seed: number;
}

export interface BotOptions {
  spawn(options: WorkerOptions): Worker;
  /** Told of each failure that a random move made good. */
  log(message: string, cause?: unknown): void;
  /** Milliseconds for one choice, the thread's start included. */
  deadline?: number;
}

/** The computer players of one match. Their thread starts when first needed, and sleeps between questions. */
export class WorkerBots {
  private worker: Worker | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
    private readonly options: BotOptions,
  ) {}

  /** Always one of the decision's actions, unless `cancel` fires: then it rejects with the signal's reason. */
  async choose(game: Game, state: unknown, decision: Decision, level: BotLevel, cancel: AbortSignal): Promise<Terms['action']> {
    const [only, other] = decision.actions;
    if (only && !other) return only;
    try {
      const imagined = game.imagine(state, decision.seat, this.random);
      const answer = await this.ask({ level, decision, imagined, seed: this.random.seed() }, cancel);
      cancel.throwIfAborted();
      const action = decision.actions.find((legal) => same(legal, answer));
      if (!action) throw new Error(`it chose ${JSON.stringify(answer)}, which is not legal`);
      return action;
    } catch (error) {
      cancel.throwIfAborted();
      this.options.log(`The ${level} bot failed at "${decision.prompt.ask}", and moves at random`, error);
      return this.random.pick(decision.actions);
    }
  }

  /** Ends the thread, even in the middle of a thought. */
  stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async ask(question: Question, cancel: AbortSignal): Promise<unknown> {
    const worker = this.worker ?? this.start();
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

  private start(): Worker {
    const worker = this.options.spawn({ workerData: this.rules });
    // An error has ended the thread. Without a listener it would end the app too.
    worker.on('error', () => {
      if (this.worker === worker) this.worker = undefined;
    });
    this.worker = worker;
    return worker;
  }
}
