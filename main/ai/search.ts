import { type Decision, HOUSE, isOutcome, type Terms } from '../../shared/game';
import { copy } from '../engine/copy';
import type { Game } from '../engine/game';
import { at, best } from '../engine/list';
import { Random } from '../engine/random';
import { Table } from '../engine/table';
import type { Candidate, Move } from '../engine/wits';

/** An iteration plays one move out in one imagined world. A search ends at either limit, or when it has no doubt left. */
export interface Budget {
  iterations?: number;
  milliseconds?: number;
}

export interface Thought<T extends Terms = Terms> {
  /** Best first. */
  moves: Move<T>[];
  iterations: number;
}

/** The most moves that are tried against `normal`'s. */
const CHALLENGERS = 5;
/** A move that the rules of thumb put this many doubts behind is not tried. */
const REACH = 2.5;
/** In doubts: how far `evaluate` is out however often it is asked, and the spread to expect of one iteration. */
const BIAS = 0.5;
const LUCK = 2;
/** A look-ahead that has not gone far enough by now is judged where it stands. */
const LONGEST = 400;

/** What is believed of one move's lead over `normal`'s: the rules of thumb, corrected by each world that both were tried in. */
class Estimate<T extends Terms> {
  private count = 0;
  private mean = 0;
  private squares = 0;
  lead: number;
  /** How far more iterations may yet move the lead. */
  error: number;

  constructor(
    readonly move: Move<T>,
    private readonly prior: number,
    private readonly doubt: number,
  ) {
    this.lead = prior;
    this.error = doubt;
  }

  add(lead: number): void {
    const step = lead - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (lead - this.mean);
    const chance = (this.squares + (LUCK * this.doubt) ** 2) / this.count ** 2;
    const trust = this.doubt ** 2 / (this.doubt ** 2 + chance + (BIAS * this.doubt) ** 2);
    this.lead = this.prior + trust * (this.mean - this.prior);
    this.error = Math.sqrt(trust * chance);
  }
}

/** Plays a move, lets the rules of thumb play on for every seat, and judges the table there. It changes `state`. */
function lookAhead<State, T extends Terms>(
  game: Game<State, T>,
  state: State,
  seat: number,
  move: Move<T>,
  reached: (later: State, next: Decision<T>) => boolean,
  seeds: { dice: number[]; whims: number[] },
): number {
  const table = new Table<T['event']>(Random.restored(seeds.dice));
  const whims = Random.restored(seeds.whims);
  for (const action of move) if (!table.sealed) game.apply(state, action, table);
  for (let made = 0; made < LONGEST; made++) {
    const next = game.decision(state);
    if (isOutcome(next)) break;
    let action = at(next.actions, 0);
    if (next.actions.length > 1) {
      if (reached(state, next)) break;
      action =
        game.wits.hasty?.(state, next, whims) ??
        (next.seat === HOUSE && game.house ? game.house(state, next) : game.normal(state, next, whims));
    }
    game.apply(state, action, table);
  }
  return game.wits.evaluate(state, seat);
}

/** The challengers that might yet take, or lose, the first place by enough to matter. */
function undecided<T extends Terms>(usual: Estimate<T>, challengers: Estimate<T>[], doubt: number): Estimate<T>[] {
  return challengers.filter((each) => {
    const rival = best([usual, ...challengers], (other) => (other === each ? Number.NEGATIVE_INFINITY : other.lead));
    return 1.5 * Math.hypot(each.error, rival.error) - Math.abs(each.lead - rival.lead) > 0.1 * doubt;
  });
}

/**
 * Ranks the moves of a decision. The few that the rules of thumb like best are played out in the same imagined worlds
 * with the same dice, so that luck cancels between them, and each is dropped once it is plainly behind.
 */
export function search<State, T extends Terms>(
  game: Game<State, T>,
  imagined: State,
  decision: Decision<T>,
  random: Random,
  { iterations: most = Number.POSITIVE_INFINITY, milliseconds = Number.POSITIVE_INFINITY }: Budget,
): Thought<T> {
  const deadline = performance.now() + milliseconds;
  const solved = game.wits.solve?.(imagined, decision, random);
  if (solved) return { moves: solved, iterations: 0 };

  const { candidates, doubt } = game.wits.shortlist(imagined, decision, random);
  const first: Candidate<T> = at(candidates, 0);
  const usual = new Estimate<T>(first.move, 0, 0);
  const others = candidates.slice(1).map(({ move, worth }) => new Estimate<T>(move, worth - first.worth, doubt));
  const challengers = others.slice(0, CHALLENGERS).filter(({ lead }) => lead > -REACH * doubt);
  const reached = (later: State, next: Decision<T>) => game.wits.farEnough(imagined, decision, later, next);

  let iterations = 0;
  const spent = () => iterations >= most || performance.now() >= deadline;
  for (let open = challengers; open.length > 0 && !spent(); open = undecided(usual, challengers, doubt)) {
    const world = game.imagine(imagined, decision.seat, random);
    const seeds = { dice: Random.seeded(random.seed()).state, whims: Random.seeded(random.seed()).state };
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
