import type { Match } from '#main/engine/match.ts';
import { clamp } from '#main/engine/numbers.ts';
import { isOutcome } from '#shared/game.ts';
import type { Budget } from './search.ts';

/** Milliseconds. A decision's is a little under a second, since the last iteration runs over. */
export const DECISION = 900;
const TURN = 4500;
const LEAST = 40;

/** Shares a turn's thinking time among its decisions: each may take a quarter of what is left. */
export class TurnClock {
  private turn = '';
  private spent = 0;

  /** The budget for the next decision. A turn lasts as long as its name does. */
  budget(turn: string): Budget {
    if (turn !== this.turn) this.spent = 0;
    this.turn = turn;
    return { milliseconds: clamp((TURN - this.spent) / 4, LEAST, DECISION) };
  }

  spend(milliseconds: number): void {
    this.spent += milliseconds;
  }
}

/** Names a turn: one seat's run of decisions within a round. */
export const turnOf = ({ game, state, next }: Match): string =>
  `${isOutcome(next) ? '' : next.seat} ${game.summary(state).round}`;
