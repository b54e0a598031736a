import type { Game } from '#main/engine/game.ts';
import type { Move } from '#main/engine/heuristics.ts';
import type { Random } from '#main/engine/random.ts';
import type { BotLevel, Decision } from '#shared/game.ts';
import { TurnClock } from './clock.ts';
import { legalMove } from './legal.ts';
import { type BotOptions, type Rules, Thread } from './thread.ts';

/** The computer players of one match. */
export class WorkerBots {
  private readonly thread: Thread;
  private readonly clock = new TurnClock();

  constructor(
    rules: Rules,
    private readonly random: Random,
    private readonly options: BotOptions,
  ) {
    this.thread = new Thread(rules, options);
  }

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
      const determinized = game.determinize(state, decision.seat, this.random);
      const [answer] = await this.thread.ask<unknown[]>(
        { level, decision, determinized, seed: this.random.seed(), budget },
        cancel,
      );
      cancel.throwIfAborted();
      return legalMove(game, determinized, decision, answer);
    } catch (error) {
      cancel.throwIfAborted();
      this.options.log(`The ${level} bot failed at "${decision.prompt.ask}", and moves at random`, error);
      return [this.random.pick(decision.actions)];
    } finally {
      this.clock.spend(performance.now() - began);
    }
  }

  stop(): void {
    this.thread.stop();
  }
}
