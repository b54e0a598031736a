import { copy } from '#main/engine/copy.ts';
import type { Game } from '#main/engine/game.ts';
import type { Move } from '#main/engine/heuristics.ts';
import type { Random } from '#main/engine/random.ts';
import { Fault } from '#shared/fault.ts';
import type { BotLevel, Decision } from '#shared/game.ts';
import type { Forecast } from '#shared/ipc.ts';
import { DECISION } from './clock.ts';
import { legalMove } from './legal.ts';
import { type BotOptions, type Rules, Thread } from './thread.ts';

/** A person's prompt. `current` says whether it is still the one on the table. */
export interface Asker {
  game: Game;
  state: unknown;
  decision: Decision;
  current(): boolean;
}

/**
 * Thinks for the person at the screen, knowing only what that seat knows. It has a thread of its own, so that no bot
 * waits for it. Questions queue, since ending the thread for each quick click would keep it for ever starting.
 */
export class Hints {
  private readonly thread: Thread;
  private readonly left = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    rules: Rules,
    private readonly random: Random,
    private readonly options: BotOptions,
  ) {
    this.thread = new Thread(rules, options);
  }

  /** A forecast comes unasked, so it should not have to wait for its thread to load. */
  prepare(game: Game): void {
    if (game.forecast) this.thread.start();
  }

  /** What `hard` would do, and its next best move. `share` is the part of a decision's time that it may take. */
  async hint(asker: Asker, share = 1): Promise<Move[]> {
    const { game, decision } = asker;
    const [only, other] = decision.actions;
    if (only && !other) return [[only]];
    return this.ask(asker, 'hard', share, (moves: unknown[], determinized) =>
      moves.slice(0, 2).map((move) => legalMove(game, copy(determinized), decision, move)),
    );
  }

  async forecast(asker: Asker): Promise<Forecast> {
    return asker.game.forecast ? this.ask(asker, undefined, 1, (forecast: Forecast) => forecast) : {};
  }

  stop(): void {
    this.left.abort();
    this.thread.stop();
  }

  private ask<Answer, Result>(
    { game, state, decision, current }: Asker,
    level: BotLevel | undefined,
    share: number,
    read: (answer: Answer, determinized: unknown) => Result,
  ): Promise<Result> {
    const result = this.queue.then(async () => {
      if (!current()) throw new Fault('stale');
      const determinized = game.determinize(state, decision.seat, this.random);
      const question = { level, decision, determinized, seed: this.random.seed(), budget: { milliseconds: DECISION * share } };
      try {
        return read(await this.thread.ask<Answer>(question, this.left.signal), determinized);
      } catch (error) {
        if (!current()) throw new Fault('stale');
        this.options.log(`No hint or forecast could be given at "${decision.prompt.ask}"`, error);
        throw new Fault('noCounsel');
      }
    });
    this.queue = result.catch(() => {});
    return result;
  }
}
