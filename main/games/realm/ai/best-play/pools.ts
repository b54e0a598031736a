import { subsets, sum } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { DAMAGE_SYMBOLS, type TokenSymbol } from '#shared/games/realm/constants.ts';
import type { Face } from '#shared/games/realm/token.ts';

/** An unspent token. A double that carries another is folded into it. Tokens that play alike are one piece. */
export interface Piece {
  symbol: TokenSymbol;
  value: number;
  doubled: boolean;
  /** A pool is known by the sum of its pieces' codes, which are random and too long to clash. */
  code: number;
  turned: Piece;
  onDouble: Piece;
  /** With the same face on both sides, for when nothing can turn it. */
  fixed: Piece;
}

/** All that can become of a pool. */
interface Options {
  /** Actions that touch only this pool. */
  moves: { next: Pool; damage: number }[];
  /** What is left after spending agility on the foe. */
  agile: Pool[];
  /** The pool with each token that the foe may recast turned over. */
  recasts: Pool[];
  blocks: { next: Pool; blocked: number }[];
}

const BLANK = { symbol: 'blank', value: 0 } as const;
type Plain = Pick<Face, 'symbol' | 'value'>;

function plain({ symbol, value }: Plain): Plain {
  if (symbol === 'surge' || symbol === 'blank') return BLANK;
  return { symbol, value: symbol === 'agility' || symbol === 'double' ? 0 : value };
}

const total = (pieces: Piece[]) => sum(pieces, ({ value }) => value);
const distinct = <Item>(items: Item[]): Item[] => items.filter((item, index) => items.indexOf(item) === index);

/** The pieces and pools of one side, each made once. */
export class Pools {
  private readonly pieces = new Map<string, Piece>();
  private readonly pools = new Map<number, Pool>();
  private readonly random = Random.seeded(1);

  piece(shown: Plain, hidden: Plain, doubled = false): Piece {
    const [up, down] = [plain(shown), plain(hidden)];
    const key = `${up.value}${up.symbol}/${down.value}${down.symbol}/${doubled}`;
    const known = this.pieces.get(key);
    if (known) return known;
    const piece = { symbol: up.symbol, value: up.value * (doubled ? 2 : 1), doubled, code: this.random.below(2 ** 48) } as Piece;
    this.pieces.set(key, piece);
    piece.turned = this.piece(down, up, doubled);
    piece.onDouble = this.piece(up, down, true);
    piece.fixed = this.piece(up, up, doubled);
    return piece;
  }

  of(pieces: Piece[]): Pool {
    const code = sum(pieces, (piece) => piece.code);
    return this.pools.get(code) ?? this.made(code, pieces);
  }

  /** `from` with some pieces gone, and perhaps another in their place. */
  changed(from: Pool, gone: Piece[], added?: Piece): Pool {
    let code = from.code + (added?.code ?? 0);
    for (const piece of gone) code -= piece.code;
    const known = this.pools.get(code);
    if (known) return known;
    const pieces = [...from.pieces];
    for (const piece of gone) pieces.splice(pieces.indexOf(piece), 1);
    if (added) pieces.push(added);
    return this.made(code, pieces);
  }

  private made(code: number, pieces: Piece[]): Pool {
    const pool = new Pool(this, this.pools.size, code, pieces);
    this.pools.set(code, pool);
    return pool;
  }
}

/** One side's unspent tokens. Pools that differ only in order are one pool. */
export class Pool {
  readonly isAgile: boolean;
  /** For the graph: its node against each pool of the foe's. */
  readonly nodes = new Map<number, number>();
  private known: Options | undefined;
  private asFixed: Pool | undefined;
  private asPassed: Pool | undefined;

  constructor(
    private readonly all: Pools,
    readonly id: number,
    readonly code: number,
    readonly pieces: Piece[],
  ) {
    this.isAgile = pieces.some(({ symbol }) => symbol === 'agility');
  }

  /** All that matters of it once neither side shows agility. A blank still serves to wait, on a double. */
  get fixed(): Pool {
    if (!this.asFixed) {
      const waits = this.pieces.some(({ symbol, doubled }) => symbol === 'double' && !doubled);
      const useful = this.pieces.filter(({ value, doubled }) => value > 0 || (waits && !doubled));
      this.asFixed = this.all.of(useful.map((piece) => piece.fixed));
    }
    return this.asFixed;
  }

  /** All that matters of it once its side has passed. */
  get passed(): Pool {
    this.asPassed ??= this.all.of(this.showing('shield'));
    return this.asPassed;
  }

  get options(): Options {
    this.known ??= this.listed();
    return this.known;
  }

  private showing(symbol: TokenSymbol): Piece[] {
    return this.pieces.filter((piece) => piece.symbol === symbol);
  }

  private listed(): Options {
    const after = (gone: Piece[], added?: Piece) => this.all.changed(this, gone, added);
    const kinds = distinct(this.pieces);
    const moves: Options['moves'] = [];
    const add = (next: Pool, damage = 0) => moves.some((move) => move.next === next) || moves.push({ next, damage });
    for (const symbol of DAMAGE_SYMBOLS) for (const spent of attacks(this.showing(symbol))) add(after(spent), total(spent));
    const agile: Pool[] = [];
    for (const piece of kinds) {
      if (piece.symbol === 'agility') {
        const spent = after([piece]);
        agile.push(spent);
        for (const other of spent.pieces) add(after([piece, other], other.turned));
      } else if (piece.symbol === 'double' && !piece.doubled) {
        for (const top of kinds) if (top.symbol !== 'double' && !top.doubled) add(after([piece, top], top.onDouble));
      }
    }
    const blocks = new Map(subsets(this.showing('shield')).map((spent) => [after(spent), total(spent)]));
    return {
      moves,
      agile,
      recasts: distinct(kinds.map((piece) => after([piece], piece.turned))),
      blocks: [...blocks].map(([next, blocked]) => ({ next, blocked })),
    };
  }
}

/** Of five tokens or more, only one, all but one, or all are tried. */
function attacks(pieces: Piece[]): Piece[][] {
  if (pieces.length < 5) return subsets(pieces).slice(1);
  return [pieces, ...pieces.flatMap((piece, index) => [[piece], pieces.toSpliced(index, 1)])];
}
