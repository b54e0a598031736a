import { choose } from '#main/ai/choose.ts';
import { copy } from '#main/engine/copy.ts';
import type { Game } from '#main/engine/game.ts';
import { at } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { type Decision, type GameTypes, isOutcome } from '#shared/game.ts';
import type { Forecast } from '#shared/ipc.ts';
import type { Step } from './driver.ts';

/** The window's hints search for a time. A number of iterations gives the same hint on every machine. */
const BUDGET = { iterations: 8 };

/** The hints of one match. */
export class Hints {
  /** By position, so that a move of several actions, or one that a driver has looked ahead to, is kept to. */
  private readonly known = new Map<string, GameTypes['action'][]>();

  constructor(
    private readonly game: Game,
    private readonly seed: number,
  ) {}

  /** The hinted steps from a position, up to the next roll, draw or choice of another side. `taken` counts the actions so far. */
  *from(position: unknown, seat: number, taken: number): Generator<Step<GameTypes>> {
    const state = copy(position);
    // What comes of a roll is never looked at, so any dice will do.
    const referee = new Referee<GameTypes['event']>(Random.seeded(0));
    const keyAt = (count: number) => `${count} ${JSON.stringify(state)}`;
    for (let count = taken; !referee.sealed; count++) {
      const decision = this.game.decision(state);
      if (isOutcome(decision) || decision.seat !== seat) return;
      const key = keyAt(count);
      const move = this.known.get(key) ?? this.think(state, decision, count);
      this.known.set(key, move);
      const action = at(move, 0);
      this.game.apply(state, action, referee);
      if (move.length > 1 && !referee.sealed) this.known.set(keyAt(count + 1), move.slice(1));
      yield { decision, action };
    }
  }

  forecast(state: unknown, seat: number): Forecast | undefined {
    const random = Random.seeded(this.seed);
    return this.game.forecast?.(this.game.determinize(state, seat, random), seat, random);
  }

  private think(state: unknown, decision: Decision, taken: number): GameTypes['action'][] {
    if (decision.actions.length === 1) return decision.actions;
    const random = Random.seeded(this.seed * 10_000 + taken);
    const determinized = () => this.game.determinize(state, decision.seat, random);
    return at(choose(this.game, 'hard', decision, determinized, random, BUDGET), 0);
  }
}
