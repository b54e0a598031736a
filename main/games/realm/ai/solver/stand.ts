import { SYMBOLS, type TokenSymbol } from '#shared/games/realm/constants.ts';
import type { Kit } from './kit.ts';

/** Each symbol as a number. The damage symbols come first. */
export const SIGN = Object.fromEntries(SYMBOLS.map((symbol, index) => [symbol, index])) as Record<TokenSymbol, number>;

/** What lasts for a combat round. `used` has a bit for each of the kit's powers, and `empowered` one for each sign. */
export interface Marks {
  used: number;
  empowered: number;
  guard: number;
  extraActions: number;
  reflecting: boolean;
  passed: boolean;
}

const UNMARKED: Marks = { used: 0, empowered: 0, guard: 0, extraActions: 0, reflecting: false, passed: false };

export const maskOf = (indexes: readonly number[]): number => indexes.reduce((mask, index) => mask | (1 << index), 0);

/** Each bit of a mask, as a mask. */
export function singles(mask: number): number[] {
  const found: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) found.push(rest & -rest);
  return found;
}

/** Every part of a mask, from the whole down to nothing. */
export function parts(mask: number): number[] {
  const found = [mask];
  for (let part = mask; part; ) {
    part = (part - 1) & mask;
    found.push(part);
  }
  return found;
}

let slots = 0;

/** `work`, done once for each stand or cache of stands. */
export function kept<Subject extends { results: unknown[] }, Result>(work: (subject: Subject) => Result) {
  const slot = slots++;
  return (subject: Subject): Result => {
    subject.results[slot] ??= work(subject);
    return subject.results[slot] as Result;
  };
}

/** Every stand that a kit has come to, each made once, so that what is worked out for one is kept. */
export class Stands {
  count = 0;
  private readonly shelves = new Map<string, StandCache>();
  /** By token and face. */
  readonly signs: number[];
  readonly values: number[];
  /** By sign and face: the tokens that have it there. */
  readonly bearing: number[];

  constructor(readonly kit: Kit) {
    this.signs = kit.tokens.flat().map(({ symbol }) => SIGN[symbol]);
    this.values = kit.tokens.flat().map(({ value }) => value);
    this.bearing = SYMBOLS.flatMap((symbol) =>
      [0, 1].map((face) => maskOf(kit.tokens.flatMap((token, index) => (token[face]?.symbol === symbol ? index : [])))),
    );
  }

  cache({ used, empowered, guard, extraActions, reflecting, passed }: Marks = UNMARKED): StandCache {
    const key = `${used} ${empowered} ${guard} ${extraActions} ${reflecting} ${passed}`;
    let cache = this.shelves.get(key);
    if (!cache) {
      cache = new StandCache(this, { used, empowered, guard, extraActions, reflecting, passed });
      this.shelves.set(key, cache);
    }
    return cache;
  }
}

/** The stands that have the same marks. */
export class StandCache {
  readonly results: unknown[] = Array(slots);
  private readonly stands = new Map<number, Stand>();
  private readonly links = new Map<keyof Marks, Map<number | boolean, StandCache>>();

  constructor(
    readonly all: Stands,
    readonly marks: Marks,
  ) {}

  get(loose: number, up: number, stacked: number): Stand {
    const size = this.all.kit.tokens.length;
    const key = stacked * (1 << (2 * size)) + (((up & loose) << size) | loose);
    let stand = this.stands.get(key);
    if (!stand) {
      stand = new Stand(this, this.all.count++, loose, up & loose, stacked);
      this.stands.set(key, stand);
    }
    return stand;
  }

  /** R31: with the tokens of `up` on their second face. */
  cast(up: number): Stand {
    return this.get((1 << this.all.kit.tokens.length) - 1, up, 0);
  }

  with<Name extends keyof Marks>(name: Name, value: Marks[Name]): StandCache {
    const known = this.links.get(name)?.get(value);
    if (known) return known;
    const cache = this.all.cache({ ...this.marks, [name]: value });
    this.links.set(name, (this.links.get(name) ?? new Map()).set(value, cache));
    return cache;
  }
}

/** One side in the middle of a combat round, apart from its health. Tokens are bits in masks, and a stand never changes. */
export class Stand {
  readonly kit: Kit;
  readonly marks: Marks;
  readonly results: unknown[] = Array(slots);

  constructor(
    readonly cache: StandCache,
    readonly id: number,
    /** Unspent, and under no other. */
    readonly loose: number,
    /** On their second face. */
    readonly up: number,
    /** R36: on a double if they are loose, and otherwise the double beneath. */
    readonly stacked: number,
  ) {
    this.kit = cache.all.kit;
    this.marks = cache.marks;
  }

  get spent(): number {
    return ((1 << this.kit.tokens.length) - 1) & ~this.loose & ~this.stacked;
  }

  /** These three can also tell how things would be with another `up`, or `stacked`. */
  sign(token: number, up = this.up): number {
    return this.cache.all.signs[2 * (31 - Math.clz32(token)) + (up & token ? 1 : 0)] ?? SIGN.blank;
  }

  showing(sign: number, up = this.up): number {
    const { bearing } = this.cache.all;
    return this.loose & (((bearing[2 * sign] ?? 0) & ~up) | ((bearing[2 * sign + 1] ?? 0) & up));
  }

  total(tokens: number, up = this.up, stacked = this.stacked): number {
    const { signs, values } = this.cache.all;
    let total = 0;
    for (let rest = tokens; rest; rest &= rest - 1) {
      const token = rest & -rest;
      const face = 2 * (31 - Math.clz32(token)) + (up & token ? 1 : 0);
      total += (values[face] ?? 0) << ((stacked & token ? 1 : 0) + ((this.marks.empowered >> (signs[face] ?? 0)) & 1));
    }
    return total;
  }

  /** R37: each set of surges that pays the cost with no token to spare. */
  waysToPay(cost: number): number[] {
    const ways: number[] = [];
    for (const tokens of parts(cost > 0 ? this.showing(SIGN.surge) : 0)) {
      const surplus = this.total(tokens) - cost;
      if (surplus === 0 || (surplus > 0 && singles(tokens).every((token) => this.total(token) > surplus))) ways.push(tokens);
    }
    return ways;
  }

  spend(tokens: number): Stand {
    let stacked = this.stacked & ~tokens;
    for (let tops = this.stacked & tokens; tops; tops &= tops - 1) {
      const beneath = stacked & ~this.loose;
      stacked ^= beneath & -beneath;
    }
    return this.cache.get(this.loose & ~tokens, this.up, stacked);
  }

  turn(tokens: number): Stand {
    return this.cache.get(this.loose, this.up ^ tokens, this.stacked);
  }

  double(token: number, onto: number): Stand {
    return this.cache.get(this.loose & ~onto, this.up, this.stacked | token | onto);
  }

  restore(tokens: number): Stand {
    return this.cache.get(this.loose | tokens, this.up, this.stacked);
  }

  mark<Name extends keyof Marks>(name: Name, value: Marks[Name]): Stand {
    return this.cache.with(name, value).get(this.loose, this.up, this.stacked);
  }
}
