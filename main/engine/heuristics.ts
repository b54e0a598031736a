import type { Decision, GameTypes, Seat } from '#shared/game.ts';
import type { Random } from './random.ts';

/** Actions of one seat, as `Match.act` takes them: forced ones included, and none after a roll, draw or reveal. */
export type Move<T extends GameTypes = GameTypes> = T['action'][];

export interface Candidate<T extends GameTypes = GameTypes> {
  move: Move<T>;
  /** By the rules of thumb, in the units of `evaluate`. Only the differences matter. */
  worth: number;
}

export interface Shortlist<T extends GameTypes = GameTypes> {
  /** The moves that a player might think of, best first. The first is what `normal` does, and there is a second. */
  candidates: Candidate<T>[];
  /** How far a difference in worth is typically out. At 0 the order stands, and nothing is searched. */
  uncertainty: number;
}

/** What a game knows beyond `normal`'s one choice, for the other levels and for hints. Each is given a determinized state. */
export interface Heuristics<State = unknown, T extends GameTypes = GameTypes> {
  shortlist(state: State, decision: Decision<T>, random: Random): Shortlist<T>;
  /** How well a seat stands, also once the game is over. It may read every hand. */
  evaluate(state: State, seat: Seat): number;
  /** Whether play has gone far enough since a choice in `state` for `evaluate` to judge it. */
  farEnough(state: State, decision: Decision<T>, later: State, next: Decision<T>): boolean;
  /** Stands in for `normal`, and for the house, in a look-ahead, where a cheaper choice will do. */
  rolloutPolicy?(state: State, decision: Decision<T>, random: Random): T['action'];
  /** The moves, best first, where they can be worked out better than searched. */
  solve?(state: State, decision: Decision<T>, random: Random): Move<T>[] | undefined;
  /** The most by which `easy` misjudges a move's worth. */
  noise: number;
}

/** Each action as a move of its own, best first. Equals keep their order, so the first is the one that `best` gives. */
export const ranked = <T extends GameTypes>(actions: T['action'][], worth: (action: T['action']) => number): Candidate<T>[] =>
  actions.map((action) => ({ move: [action], worth: worth(action) })).sort((a, b) => b.worth - a.worth);
