import { Fault } from '../../shared/fault';
import type { BotLevel, Decision } from '../../shared/game';
import type { Forecast } from '../../shared/ipc';
import { copy } from '../engine/copy';
import type { Game } from '../engine/game';
import type { Random } from '../engine/random';
import type { Move } from '../engine/wits';
import { DECISION } from './clock';
import { legalMove } from './legal';
import { type BotOptions, type Rules, Thread } from './thread';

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
export class Counsel {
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

  /** What `hard` would do, and its next best move. */
  async hint(asker: Asker): Promise<Move[]> {
    const { game, decision } = asker;
    const [only, other] = decision.actions;
    if (only && !other) return [[only]];
    return this.ask(asker, 'hard', (moves: unknown[], imagined) =>
      moves.slice(0, 2).map((move) => legalMove(game, copy(imagined), decision, move)),
    );
  }

  async forecast(asker: Asker): Promise<Forecast> {
    return asker.game.forecast ? this.ask(asker, undefined, (forecast: Forecast) => forecast) : {};
  }

  stop(): void {
    this.left.abort();
    this.thread.stop();
  }

  private ask<Answer, Result>(
    { game, state, decision, current }: Asker,
    level: BotLevel | undefined,
    read: (answer: Answer, imagined: unknown) => Result,
  ): Promise<Result> {
    const result = this.queue.then(async () => {
      if (!current()) throw new Fault('stale');
      const imagined = game.imagine(state, decision.seat, this.random);
      const question = { level, decision, imagined, seed: this.random.seed(), budget: { milliseconds: DECISION } };
      try {
        return read(await this.thread.ask<Answer>(question, this.left.signal), imagined);
      } catch (error) {
        if (!current()) throw new Fault('stale');
        this.options.log(`No counsel could be given at "${decision.prompt.ask}"`, error);
        throw new Fault('noCounsel');
      }
    });
    this.queue = result.catch(() => {});
    return result;
  }
}
