// Only whole numbers and the four operations are used, since other functions may differ between machines.

/** A number in [0, 1) that depends on these three alone. */
function hash(a: number, b: number, c: number): number {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b) ^ Math.imul(c + 2, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** The luck that makes a land. */
export class Chance {
  private drawn = 0;

  constructor(private readonly seed: number) {}

  /** From 0 up to 1. */
  next(): number {
    return hash(this.seed, this.drawn++, 0);
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
