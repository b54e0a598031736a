import type { Square } from '#shared/games/dungeon/squares.ts';
import { FAR, Layout } from './layout.ts';

const BARRED = FAR + 1;

/** Counts the steps from the nearest of some squares, no further than it is asked. It is used again and again, to allocate nothing. */
export class Flood {
  layout = new Layout();
  private steps = new Int32Array(0);
  /** The squares reached, the nearest first. The flood has gone on from the first `spent`. */
  private order = new Int32Array(0);
  private reached = 0;
  private spent = 0;

  reset(layout: Layout): void {
    const squares = layout.count * 16;
    if (this.steps.length < squares) {
      this.steps = new Int32Array(2 * squares);
      this.order = new Int32Array(2 * squares + 1);
    }
    this.layout = layout;
    this.steps.fill(FAR, 0, squares);
    this.reached = 0;
    this.spent = 0;
  }

  bar(square: Square): void {
    this.steps[square] = BARRED;
  }

  begin(square: Square): void {
    if (this.steps[square] !== 0) this.order[this.reached++] = square;
    this.steps[square] = 0;
  }

  /** Goes on until it has covered so many steps, or has come to `goal`. */
  private spread(most: number, goal: Square): void {
    const { layout, steps, order } = this;
    let { reached, spent } = this;
    for (; spent < reached; spent++) {
      const square = order[spent] as Square;
      const far = (steps[square] as number) + 1;
      if (far > most || (goal >= 0 && steps[goal] !== FAR)) break;
      const around = layout.neighbours(square);
      // No branch here: whether a square is new cannot be predicted, and this is the game's hottest loop.
      for (let way = 0; way < around.length; way++) {
        const to = around[way] as Square;
        const known = steps[to] as number;
        const isNew = ((known ^ FAR) - 1) >>> 31;
        steps[to] = known - (-isNew & (FAR - far));
        order[reached] = to;
        reached += isNew;
      }
    }
    this.reached = reached;
    this.spent = spent;
  }

  /** `most` where it is that far or further. */
  stepsTo(square: Square, most = FAR - 1): number {
    if (this.steps[square] === FAR) this.spread(most, square);
    return Math.min(most, this.steps[square] as number);
  }

  /** The squares within so many steps but those `taken`, the nearest first, each as `make` has it; and then `more`. */
  within<Item>(
    most: number,
    taken: readonly { square: Square | null }[],
    make: (square: Square) => Item,
    more: readonly Item[],
  ): Item[] {
    this.spread(most, -1);
    const { steps, order, reached } = this;
    // The taken ones are marked for a moment, by their sign.
    for (const { square } of taken) if (square !== null) steps[square] = ~(steps[square] as number);
    let count = 0;
    for (let index = 0; index < reached; index++) if ((steps[order[index] as Square] as number) >>> 0 <= most) count++;
    const items = new Array<Item>(count + more.length);
    for (let index = 0, size = 0; size < count; index++) {
      const square = order[index] as Square;
      if ((steps[square] as number) >>> 0 <= most) items[size++] = make(square);
    }
    for (const item of more) items[count++] = item;
    for (const { square } of taken) if (square !== null) steps[square] = ~(steps[square] as number);
    return items;
  }

  /** The way to a square that it can reach, from where it began. */
  pathTo(to: Square): Square[] {
    const path = new Array<Square>(this.stepsTo(to) + 1);
    for (let far = path.length - 1, square = to; far >= 0; far--) {
      path[far] = square;
      for (const each of this.layout.neighbours(square)) {
        if (this.steps[each] !== far - 1) continue;
        square = each;
        break;
      }
    }
    return path;
  }
}
