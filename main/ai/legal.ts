import type { Game } from '#main/engine/game.ts';
import type { Move } from '#main/engine/heuristics.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { type Decision, type GameTypes, isOutcome, type Outcome, same } from '#shared/game.ts';

/** A bot's answer in the game's own actions, up to its first roll. It is tried out on `state`, and throws unless legal. */
export function legalMove<State, T extends GameTypes>(
  game: Game<State, T>,
  state: State,
  decision: Decision<T>,
  answer: unknown,
): Move<T> {
  const illegal = () => new Error(`it chose ${JSON.stringify(answer)}, which is not legal`);
  if (!Array.isArray(answer) || answer.length === 0) throw illegal();
  const referee = new Referee<T['event']>(Random.seeded(0));
  const move: Move<T> = [];
  let next: Decision<T> | Outcome = decision;
  for (const wanted of answer) {
    const last = move.at(-1);
    if (last) {
      game.apply(state, last, referee);
      if (referee.sealed) break;
      next = game.decision(state);
    }
    const action = !isOutcome(next) && next.seat === decision.seat && next.actions.find((legal) => same(legal, wanted));
    if (!action) throw illegal();
    move.push(action);
  }
  return move;
}
