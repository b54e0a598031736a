import { copy } from '#main/engine/copy.ts';
import type { Game } from '#main/engine/game.ts';
import type { Candidate, Move } from '#main/engine/heuristics.ts';
import { at, best } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { type Decision, type GameTypes, HOUSE, isOutcome } from '#shared/game.ts';

/** An iteration plays one move out in one determinized world. A search ends at either limit, or when it has no uncertainty left. */
export interface Budget {
  iterations?: number;
  milliseconds?: number;
}

export interface Thought<T extends GameTypes = GameTypes> {
  /** Best first. */
  moves: Move<T>[];
  iterations: number;
}

/** The most moves that are tried against `normal`'s. */
const CHALLENGERS = 5;
/** A move that the rules of thumb put this many times the uncertainty behind is not tried. */
const REACH = 2.5;
/** In units of the uncertainty: how far `evaluate` is out however often it is asked, and the spread to expect of one iteration. */
const BIAS = 0.5;
const LUCK = 2;
/** A look-ahead that has not gone far enough by now is judged where it stands. */
const LONGEST = 400;

/** What is believed of one move's lead over `normal`'s: the rules of thumb, corrected by each world that both were tried in. */
class Estimate<T extends GameTypes> {
  private count = 0;
  private mean = 0;
  private squares = 0;
  lead: number;
  /** How far more iterations may yet move the lead. */
  error: number;

  constructor(
    readonly move: Move<T>,
    private readonly prior: number,
    private readonly uncertainty: number,
  ) {
    this.lead = prior;
    this.error = uncertainty;
  }

  add(lead: number): void {
    const step = lead - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (lead - this.mean);
    const chance = (this.squares + (LUCK * this.uncertainty) ** 2) / this.count ** 2;
    const trust = this.uncertainty ** 2 / (this.uncertainty ** 2 + chance + (BIAS * this.uncertainty) ** 2);
    this.lead = this.prior + trust * (this.mean - this.prior);
    this.error = Math.sqrt(trust * chance);
  }
}

/** Plays a move, lets the rules of thumb play on for every seat, and judges the table there. It changes `state`. */
function lookAhead<State, T extends GameTypes>(
  game: Game<State, T>,
  state: State,
  seat: number,
  move: Move<T>,
  reached: (later: State, next: Decision<T>) => boolean,
  seeds: { dice: number[]; policyRandom: number[] },
): number {
  const referee = new Referee<T['event']>(Random.restored(seeds.dice));
  const policyRandom = Random.restored(seeds.policyRandom);
  for (const action of move) if (!referee.sealed) game.apply(state, action, referee);
  for (let made = 0; made < LONGEST; made++) {
    const next = game.decision(state);
    if (isOutcome(next)) break;
    let action = at(next.actions, 0);
    if (next.actions.length > 1) {
      if (reached(state, next)) break;
      action =
        game.heuristics.rolloutPolicy?.(state, next, policyRandom) ??
        (next.seat === HOUSE && game.house ? game.house(state, next) : game.normal(state, next, policyRandom));
    }
    game.apply(state, action, referee);
  }
  return game.heuristics.evaluate(state, seat);
}

/** The challengers that might yet take, or lose, the first place by enough to matter. */
function undecided<T extends GameTypes>(usual: Estimate<T>, challengers: Estimate<T>[], uncertainty: number): Estimate<T>[] {
  return challengers.filter((each) => {
    const rival = best([usual, ...challengers], (other) => (other === each ? Number.NEGATIVE_INFINITY : other.lead));
    return 1.5 * Math.hypot(each.error, rival.error) - Math.abs(each.lead - rival.lead) > 0.1 * uncertainty;
  });
}

/**
 * Ranks the moves of a decision. The few that the rules of thumb like best are played out in the same determinized worlds
 * with the same dice, so that luck cancels between them, and each is dropped once it is plainly behind.
 */
export function search<State, T extends GameTypes>(
  game: Game<State, T>,
  determinized: State,
  decision: Decision<T>,
  random: Random,
  { iterations: most = Number.POSITIVE_INFINITY, milliseconds = Number.POSITIVE_INFINITY }: Budget,
): Thought<T> {
  const deadline = performance.now() + milliseconds;
  const solved = game.heuristics.solve?.(determinized, decision, random);
  if (solved) return { moves: solved, iterations: 0 };

  const { candidates, uncertainty } = game.heuristics.shortlist(determinized, decision, random);
  const first: Candidate<T> = at(candidates, 0);
  const usual = new Estimate<T>(first.move, 0, 0);
  const others = candidates.slice(1).map(({ move, worth }) => new Estimate<T>(move, worth - first.worth, uncertainty));
  const challengers = others.slice(0, CHALLENGERS).filter(({ lead }) => lead > -REACH * uncertainty);
  const reached = (later: State, next: Decision<T>) => game.heuristics.farEnough(determinized, decision, later, next);

  let iterations = 0;
  const spent = () => iterations >= most || performance.now() >= deadline;
  for (let open = challengers; open.length > 0 && !spent(); open = undecided(usual, challengers, uncertainty)) {
    const world = game.determinize(determinized, decision.seat, random);
    const seeds = { dice: Random.seeded(random.seed()).state, policyRandom: Random.seeded(random.seed()).state };
    const result = ({ move }: Estimate<T>) => {
      iterations++;
      return lookAhead(game, copy(world), decision.seat, move, reached, seeds);
    };
    const standard = result(usual);
    for (const each of open) if (!spent()) each.add(result(each) - standard);
  }
  const tried = [usual, ...challengers].sort((a, b) => b.lead - a.lead);
  return { moves: [...tried, ...others.slice(challengers.length)].map(({ move }) => move), iterations };
}
