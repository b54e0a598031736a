import { submasks } from '#main/engine/mask.ts';
import { firstToAct, unblocked } from '../../rules/combat/formulas.ts';
import { Pool, TokenSet } from '../../rules/combat/pool.ts';
import { foeOf } from '../../rules/combat/sides.ts';
import type { Side } from '../../rules/state.ts';
import { type PoolClass, PoolClasses } from './pools.ts';

/**
 * Every position of one combat round without abilities (R31-R36), whatever the damage so far. Node 0 is the end of the round,
 * and each node's edges lead to earlier nodes.
 */
export interface RoundGraph {
  /** The side that picks an edge. */
  chooser: Uint8Array;
  /** Node n has the edges from `edgesEnd[n - 1]` up to `edgesEnd[n]`. */
  edgesEnd: Int32Array;
  /** An edge leads to either with equal chance. They differ only for a recast. */
  heads: Int32Array;
  tails: Int32Array;
  /** Dealt along the edge: positive to the enemy, negative to the hero. */
  damage: Int16Array;
  /** The node that each cast leads to, with its chance. */
  casts: Map<number, number>;
}

/** A list of integers that is cheap to grow to millions. */
class Column {
  length = 0;
  private cells = new Int32Array(1024);

  push(cell: number): void {
    if (this.length === this.cells.length) {
      const roomier = new Int32Array(2 * this.length);
      roomier.set(this.cells);
      this.cells = roomier;
    }
    this.cells[this.length++] = cell;
  }

  get all(): Int32Array {
    return this.cells.subarray(0, this.length);
  }
}

/** Each way in which the tokens can land. */
function landings(tokens: string[]) {
  const classes = new PoolClasses();
  const set = tokens.reduce((smaller, token) => smaller.with(token), TokenSet.EMPTY);
  return submasks(set.all)
    .reverse()
    .map((up) => new Pool(set, set.all, up))
    .map((pool) => ({ pool: classes.of(pool), gold: pool.goldFaces }));
}

/** Nodes are made depth first, so the edges of those that are not finished wait on a stack. */
class Builder {
  private readonly chooser = new Column();
  private readonly edgesEnd = new Column();
  private readonly heads = new Column();
  private readonly tails = new Column();
  private readonly damage = new Column();
  private readonly open: number[] = [];

  constructor() {
    this.node(0, 0);
  }

  /** How many edges wait. */
  get waiting(): number {
    return this.open.length / 3;
  }

  edge(head: number, dealt = 0, tail = head): void {
    this.open.push(head, tail, dealt);
  }

  /** Makes a node of all but the first `from` waiting edges. */
  node(side: number, from: number): number {
    const { open } = this;
    for (let index = 3 * from; index < open.length; index += 3) {
      this.heads.push(open[index] ?? 0);
      this.tails.push(open[index + 1] ?? 0);
      this.damage.push(open[index + 2] ?? 0);
    }
    open.length = 3 * from;
    this.edgesEnd.push(this.heads.length);
    this.chooser.push(side);
    return this.chooser.length - 1;
  }

  graph(casts: RoundGraph['casts']): RoundGraph {
    const { chooser, edgesEnd, heads, tails, damage } = this;
    return {
      chooser: Uint8Array.from(chooser.all),
      edgesEnd: edgesEnd.all,
      heads: heads.all,
      tails: tails.all,
      damage: Int16Array.from(damage.all),
      casts,
    };
  }
}

export function roundGraph(hero: string[], enemy: string[]): RoundGraph {
  const built = new Builder();

  /** `side` has acted, and is left with `own`. */
  const then = (side: Side, own: PoolClass, foe: PoolClass, alone: boolean) =>
    alone ? node(side, own, foe.passed, true) : node(foeOf(side), foe, own, false);

  /** R34 */
  function attack(side: Side, own: PoolClass, foe: PoolClass, alone: boolean, dealt: number): void {
    const from = built.waiting;
    for (const { next, blocked } of foe.options.blocks) {
      built.edge(then(side, own, next, alone), unblocked(dealt, blocked) * (side === 0 ? 1 : -1));
    }
    if (built.waiting > from + 1) built.edge(built.node(foeOf(side), from));
  }

  /** `side` is to act with `mine`; `alone` once the other has passed. */
  function node(side: Side, mine: PoolClass, theirs: PoolClass, alone: boolean): number {
    const turnable = mine.isAgile || theirs.isAgile;
    const own = turnable ? mine : mine.fixed;
    const foe = turnable ? theirs : theirs.fixed;
    const key = 2 * foe.id + Number(alone);
    const known = own.nodes.get(key);
    if (known !== undefined) return known;
    const passing = alone ? 0 : node(foeOf(side), foe, own.passed, true);
    const from = built.waiting;
    const { moves, agile } = own.options;
    for (const { next, damage: dealt } of moves) {
      if (dealt > 0) attack(side, next, foe, alone, dealt);
      else built.edge(then(side, next, foe, alone));
    }
    for (const next of agile) {
      for (const turned of foe.options.recasts) built.edge(then(side, next, foe, alone), 0, then(side, next, turned, alone));
    }
    if (built.waiting > from) built.edge(passing);
    const made = built.waiting > from ? built.node(side, from) : passing;
    own.nodes.set(key, made);
    return made;
  }

  const casts = new Map<number, number>();
  const theirs = landings(enemy);
  for (const own of landings(hero)) {
    for (const foe of theirs) {
      const first =
        firstToAct(own.gold, foe.gold) === 1 ? node(1, foe.pool, own.pool, false) : node(0, own.pool, foe.pool, false);
      casts.set(first, (casts.get(first) ?? 0) + 2 ** -(hero.length + enemy.length));
    }
  }
  return built.graph(casts);
}
