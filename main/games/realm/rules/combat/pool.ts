// What tokens count for and allow (R33-R37). The rules, the rules of thumb and both solvers all ask a `Pool`.
import { bitsOf, indexesOf, indexOf, maskOf, submasks } from '#main/engine/mask.ts';
import { remember } from '#main/engine/remember.ts';
import type { CombatAction } from '#shared/games/realm/actions.ts';
import { DAMAGE_SYMBOLS, SYMBOLS, type TokenSymbol } from '#shared/games/realm/constants.ts';
import { type Face, facesOf } from '#shared/games/realm/token.ts';

/** Each symbol as a number. The damage symbols come first. */
export const SYMBOL = Object.fromEntries(SYMBOLS.map((symbol, index) => [symbol, index])) as Record<TokenSymbol, number>;

/** The tokens that a side brings, however they lie. */
export class TokenSet {
  static readonly EMPTY = new TokenSet([]);
  readonly all: number;
  /** By token and then by face, as `faces` are. */
  readonly symbols: number[];
  readonly values: number[];
  /** By symbol and then by face: the tokens that have it there. */
  readonly bearing: number[];
  private readonly larger = new Map<string, TokenSet>();

  private constructor(readonly faces: Face[]) {
    this.all = (1 << (faces.length / 2)) - 1;
    this.symbols = faces.map(({ symbol }) => SYMBOL[symbol]);
    this.values = faces.map(({ value }) => value);
    this.bearing = SYMBOLS.flatMap((symbol) =>
      [0, 1].map((side) => maskOf(indexesOf(this.all).filter((index) => faces[2 * index + side]?.symbol === symbol))),
    );
  }

  with(token: string): TokenSet {
    return this.larger.get(token) ?? remember(this.larger, token, new TokenSet([...this.faces, ...facesOf(token)]));
  }
}

const faceIndex = (token: number, up: number) => 2 * indexOf(token) + (up & token ? 1 : 0);

/** One side's tokens as they lie. Each token is a bit in a mask. A pool never changes: its moves return another. */
export class Pool {
  constructor(
    readonly set: TokenSet,
    /** Unspent, and under no other. */
    readonly loose: number,
    /** On their second face. */
    readonly up: number,
    /** R36: on a double if they are loose, and otherwise the double beneath. */
    readonly stacked = 0,
    /** A bit for each symbol that counts double. */
    readonly empowered = 0,
  ) {}

  get spent(): number {
    return this.set.all & ~this.loose & ~this.stacked;
  }

  /** R31 */
  get goldFaces(): number {
    return bitsOf(this.loose).filter((token) => this.set.faces[faceIndex(token, this.up)]?.gold).length;
  }

  /** R36: the doubles that can take a token, and the tokens that can go on one. */
  get freeDoubles(): number {
    return this.showing(SYMBOL.double) & ~this.stacked;
  }

  get doublable(): number {
    return this.loose & ~this.stacked & ~this.showing(SYMBOL.double);
  }

  /** These three can also tell how things would be with another `up`, or `stacked`. */
  symbol(token: number, up = this.up): number {
    return this.set.symbols[faceIndex(token, up)] ?? SYMBOL.blank;
  }

  showing(symbol: number, up = this.up): number {
    const { bearing } = this.set;
    return this.loose & (((bearing[2 * symbol] ?? 0) & ~up) | ((bearing[2 * symbol + 1] ?? 0) & up));
  }

  /** R36: a token counts double on a double, and double again if its symbol is empowered. */
  total(tokens: number, up = this.up, stacked = this.stacked & this.loose): number {
    const { symbols, values } = this.set;
    let total = 0;
    for (let rest = tokens; rest; rest &= rest - 1) {
      const token = rest & -rest;
      const face = faceIndex(token, up);
      total += (values[face] ?? 0) << ((stacked & token ? 1 : 0) + ((this.empowered >> (symbols[face] ?? 0)) & 1));
    }
    return total;
  }

  totalOf(symbol: number): number {
    return this.total(this.showing(symbol));
  }

  /** The loose tokens, or those of them that show the symbol. */
  matching(symbol?: TokenSymbol): number {
    return symbol ? this.showing(SYMBOL[symbol]) : this.loose;
  }

  /** R34 */
  waysToBlock(): number[] {
    return submasks(this.showing(SYMBOL.shield));
  }

  /** R37: each set of surges that pays the cost with no token to spare. */
  waysToPay(cost: number): number[] {
    const ways: number[] = [];
    for (const tokens of submasks(cost > 0 ? this.showing(SYMBOL.surge) : 0)) {
      const surplus = this.total(tokens) - cost;
      if (surplus === 0 || (surplus > 0 && bitsOf(tokens).every((token) => this.total(token) > surplus))) ways.push(tokens);
    }
    return ways;
  }

  /** R33, R35, R36: the actions that take no ability. `foeTokens` are those that agility may recast. */
  offerActions(foeTokens: number, offer: (action: CombatAction) => void): void {
    for (let symbol = 0; symbol < DAMAGE_SYMBOLS.length; symbol++)
      for (const tokens of submasks(this.showing(symbol)).reverse())
        if (tokens) offer({ type: 'attack', tokens: indexesOf(tokens) });
    const { freeDoubles } = this;
    for (const index of indexesOf(this.showing(SYMBOL.agility) | freeDoubles)) {
      if (freeDoubles & (1 << index))
        for (const token of indexesOf(this.doublable)) offer({ type: 'double', token, onto: index });
      else {
        for (const token of indexesOf(this.loose ^ (1 << index))) offer({ type: 'flip', agility: index, token });
        for (const token of indexesOf(foeTokens)) offer({ type: 'recast', agility: index, token });
      }
    }
  }

  /** What an action spends, turns and stacks in this pool. */
  after(action: CombatAction): this {
    if (action.type === 'flip') return this.spend(1 << action.agility).flip(1 << action.token);
    if (action.type === 'recast') return this.spend(1 << action.agility);
    if (action.type === 'double') return this.double(1 << action.token, 1 << action.onto);
    return 'tokens' in action ? this.spend(maskOf(action.tokens)) : this;
  }

  /** A token on a double is spent together with it. A pool does not note which is on which, so it takes the first double. */
  spend(tokens: number): this {
    let stacked = this.stacked & ~tokens;
    for (let tops = this.stacked & tokens; tops; tops &= tops - 1) {
      const beneath = stacked & ~this.loose;
      stacked ^= beneath & -beneath;
    }
    return this.lying(this.loose & ~tokens, this.up, stacked);
  }

  flip(tokens: number): this {
    return this.lying(this.loose, this.up ^ tokens, this.stacked);
  }

  double(token: number, onto: number): this {
    return this.lying(this.loose & ~onto, this.up, this.stacked | token | onto);
  }

  restore(tokens: number): this {
    return this.lying(this.loose | tokens, this.up, this.stacked);
  }

  /** A subclass returns one of its own kind. */
  protected lying(loose: number, up: number, stacked: number): this {
    return new Pool(this.set, loose, up, stacked, this.empowered) as this;
  }
}
