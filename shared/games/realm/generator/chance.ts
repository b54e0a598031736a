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

  /** From one to the other, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** A lie of the land from 0 to 1, whose hills are about `width` apart. */
  noise(width: number): (x: number, z: number) => number {
    const own = this.below(2 ** 31);
    const blend = (from: number, to: number, share: number) => from + (to - from) * share * share * (3 - 2 * share);
    return (x, z) => {
      const [west, north] = [Math.floor(x / width), Math.floor(z / width)];
      const along = (row: number) => blend(hash(own, west, row), hash(own, west + 1, row), x / width - west);
      return blend(along(north), along(north + 1), z / width - north);
    };
  }

  /** The item with the highest score, once each has had up to `luck` added. */
  best<Item>(items: readonly Item[], score: (item: Item) => number, luck = 1): Item | undefined {
    let [found, highest]: [Item | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
    for (const item of items) {
      const total = score(item) + luck * this.next();
      if (total > highest) [found, highest] = [item, total];
    }
    return found;
  }

  /** Up to so many of the items, in any order. */
  some<Item>(items: readonly Item[], count = items.length): Item[] {
    const left = [...items];
    return items.slice(0, count).flatMap(() => left.splice(this.below(left.length), 1));
  }
}
