import { distinct, sum } from '#main/engine/list.ts';
import { bitsOf } from '#main/engine/mask.ts';
import { Random } from '#main/engine/random.ts';
import { remember } from '#main/engine/remember.ts';
import { DAMAGE_SYMBOLS } from '#shared/games/realm/constants.ts';
import { attackDamage } from '../../rules/combat/formulas.ts';
import { type Pool, SYMBOL } from '../../rules/combat/pool.ts';

/** All that can become of a pool. */
interface Options {
  /** Actions that touch only this pool, with the damage of an attack. */
  moves: { next: PoolClass; damage: number }[];
  /** What is left after spending agility on the foe. */
  agile: PoolClass[];
  /** The pool with each token that the foe may recast turned over. */
  recasts: PoolClass[];
  blocks: { next: PoolClass; blocked: number }[];
}

const hasValue = (symbol: number) => symbol < DAMAGE_SYMBOLS.length || symbol === SYMBOL.shield;

/** One number for faces that play alike. With no abilities, a surge is a blank. */
function faceKind(pool: Pool, token: number, up: number): number {
  const symbol = pool.symbol(token, up);
  return hasValue(symbol) ? symbol + 8 * pool.total(token, up, 0) : symbol === SYMBOL.surge ? SYMBOL.blank : symbol;
}

/** The classes of one side's pools, each made once. */
export class PoolClasses {
  private readonly codes: number[] = [];
  private readonly classes = new Map<number, PoolClass>();
  private readonly random = Random.seeded(1);

  /** A class is known by the sum of a code for each token. The codes are random, and too long to clash. */
  of(pool: Pool, isFixed = false): PoolClass {
    const key = sum(bitsOf(pool.loose), (token) => {
      const hidden = isFixed ? 0 : faceKind(pool, token, ~pool.up);
      const kind = (faceKind(pool, token, pool.up) * 80 + hidden) * 2 + (pool.stacked & token ? 1 : 0);
      this.codes[kind] ??= this.random.below(2 ** 48);
      return this.codes[kind];
    });
    return this.classes.get(key) ?? remember(this.classes, key, new PoolClass(this, this.classes.size, pool, isFixed));
  }
}

/** The pools that play alike, such as those that differ only in the order of their tokens. `pool` is one of them. */
export class PoolClass {
  readonly isAgile: boolean;
  /** For the graph: its node against each class of the foe's. */
  readonly nodes = new Map<number, number>();
  private known: Options | undefined;
  private asFixed: PoolClass | undefined;
  private asPassed: PoolClass | undefined;

  constructor(
    private readonly all: PoolClasses,
    readonly id: number,
    private readonly pool: Pool,
    /** Nothing can turn its tokens over, so their hidden faces do not matter. */
    private readonly isFixed: boolean,
  ) {
    this.isAgile = pool.showing(SYMBOL.agility) !== 0;
  }

  /** All that matters of it once neither side shows agility. A blank still serves to wait, on a double. */
  get fixed(): PoolClass {
    if (!this.asFixed) {
      const { pool } = this;
      const worthless = sum(bitsOf(pool.loose), (token) => (hasValue(pool.symbol(token)) ? 0 : token));
      this.asFixed = this.all.of(pool.spend(pool.freeDoubles ? worthless & pool.stacked : worthless), true);
    }
    return this.asFixed;
  }

  /** All that matters of it once its side has passed. */
  get passed(): PoolClass {
    this.asPassed ??= this.classOf(this.pool.spend(this.pool.loose & ~this.pool.showing(SYMBOL.shield)));
    return this.asPassed;
  }

  get options(): Options {
    this.known ??= this.listed();
    return this.known;
  }

  private classOf(pool: Pool): PoolClass {
    return this.all.of(pool, this.isFixed);
  }

  private listed(): Options {
    const { pool } = this;
    const moves = new Map<PoolClass, number>();
    pool.offerActions(0, (action) => {
      const after = pool.after(action);
      const attack = action.type === 'attack' ? pool.loose ^ after.loose : 0;
      if (attack && !isTried(pool, attack)) return;
      // Attacks are offered first, so a flip that leaves the same pool as an attack is dropped.
      const next = this.classOf(after);
      if (!moves.has(next)) moves.set(next, attack && attackDamage(pool.total(attack)));
    });
    const shields = pool.waysToBlock().reverse();
    const blocks = new Map(shields.map((tokens) => [this.classOf(pool.spend(tokens)), pool.total(tokens)]));
    return {
      moves: [...moves].map(([next, damage]) => ({ next, damage })),
      agile: distinct(bitsOf(pool.showing(SYMBOL.agility)).map((token) => this.classOf(pool.spend(token)))),
      recasts: this.isFixed ? [] : distinct(bitsOf(pool.loose).map((token) => this.classOf(pool.flip(token)))),
      blocks: [...blocks].map(([next, blocked]) => ({ next, blocked })),
    };
  }
}

/** Of five tokens or more with one symbol, only one, all but one, or all are tried in an attack. */
function isTried(pool: Pool, tokens: number): boolean {
  const [count, all] = [bitsOf(tokens).length, bitsOf(pool.showing(pool.symbol(tokens & -tokens))).length];
  return all < 5 || count === 1 || count >= all - 1;
}
