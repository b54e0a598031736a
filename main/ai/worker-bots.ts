import { once } from 'node:events';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import type { BotLevel, Decision, GameId } from '../../shared/game';
import type { Game } from '../engine/game';
import type { Random } from '../engine/random';
import type { Move } from '../engine/wits';
import { TurnClock } from './clock';
import { legalMove } from './legal';
import type { Budget } from './search';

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
  budget: Budget;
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
  private readonly clock = new TurnClock();

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
    private readonly options: BotOptions,
  ) {}

  /** Always a legal move, unless `cancel` fires: then it rejects with the signal's reason. `turn` names the turn for the clock. */
  async choose(
    game: Game,
    state: unknown,
    decision: Decision,
    level: BotLevel,
    turn: string,
    cancel: AbortSignal,
  ): Promise<Move> {
    const [only, other] = decision.actions;
    if (only && !other) return [only];
    const budget = this.clock.budget(turn);
    const began = performance.now();
    try {
      const imagined = game.imagine(state, decision.seat, this.random);
      const [answer] = await this.ask({ level, decision, imagined, seed: this.random.seed(), budget }, cancel);
      cancel.throwIfAborted();
      return legalMove(game, imagined, decision, answer);
    } catch (error) {
      cancel.throwIfAborted();
      this.options.log(`The ${level} bot failed at "${decision.prompt.ask}", and moves at random`, error);
      return [this.random.pick(decision.actions)];
    } finally {
      this.clock.spend(performance.now() - began);
    }
  }

  /** Ends the thread, even in the middle of a thought. */
  stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async ask(question: Question, cancel: AbortSignal): Promise<unknown[]> {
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
