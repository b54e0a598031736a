import type { BotLevel, Decision } from '../../shared/game';
import type { Game } from '../engine/game';
import type { Random } from '../engine/random';
import type { Move } from '../engine/wits';
import { TurnClock } from './clock';
import { legalMove } from './legal';
import { type BotOptions, type Rules, Thread } from './thread';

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
      const imagined = game.imagine(state, decision.seat, this.random);
      const [answer] = await this.thread.ask<unknown[]>({ level, decision, imagined, seed: this.random.seed(), budget }, cancel);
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

  stop(): void {
    this.thread.stop();
  }
}
