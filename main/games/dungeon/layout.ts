import {
  blocked,
  eastward,
  gateMask,
  type Laid,
  opposite,
  SIDES,
  type Side,
  type Square,
  southward,
} from '../../../shared/games/dungeon/squares';
import { at } from '../../engine/list';

/** The distance between places that nothing joins. */
export const FAR = 255;

/** The eight steps from a square: the four sides first, so that straight paths are found first. */
const ACROSS = [0, 1, 0, -1, 1, 1, -1, -1];
const DOWN = [-1, 0, 1, 0, -1, 1, 1, -1];

/** Where the laid tiles let figures go. It is made anew whenever a tile, a door or a passage changes. */
export class Layout {
  readonly count: number;
  /** `FAR` for each square: a flood begins from a copy of it. */
  readonly unreached: number[] = [];
  /** For each tile: its x, its y and its blocked squares. */
  private readonly shape: number[] = [];
  /** For each tile, the three by three tiles around it. */
  private readonly around: number[] = [];
  private readonly steps: (Square[] | undefined)[];
  private readonly distances: (number[] | undefined)[] = [];

  constructor(tiles: readonly Laid[]) {
    this.count = tiles.length;
    this.steps = new Array(tiles.length * 16);
    for (const tile of tiles) {
      for (let place = 0; place < 16; place++) this.unreached.push(FAR);
      const base = this.around.length;
      this.shape.push(tile.x, tile.y, blocked(tile));
      this.around.push(-1, -1, -1, -1, -1, -1, -1, -1, -1);
      for (let other = 0; other < tiles.length; other++) {
        const { x, y } = at(tiles, other);
        if (Math.abs(x - tile.x) <= 1 && Math.abs(y - tile.y) <= 1)
          this.around[base + (y - tile.y + 1) * 3 + x - tile.x + 1] = other;
      }
    }
  }

  /** Whether it is still the layout of these tiles. */
  fits(tiles: readonly Laid[]): boolean {
    if (tiles.length !== this.count) return false;
    const { shape } = this;
    let index = 0;
    for (const tile of tiles) {
      if (shape[index] !== tile.x || shape[index + 1] !== tile.y || shape[index + 2] !== blocked(tile)) return false;
      index += 3;
    }
    return true;
  }

  private walls(tile: number): number {
    return this.shape[tile * 3 + 2] ?? 0xffff;
  }

  isFloor(square: Square): boolean {
    return square >= 0 && !(this.walls(square >> 4) & (1 << (square & 15)));
  }

  /** The square so far east and south of another, wall or not; -1 where no tile lies. */
  offset(square: Square, across: number, down: number): Square {
    const x = (square & 3) + across;
    const y = ((square >> 2) & 3) + down;
    const tile = this.around[(square >> 4) * 9 + ((y >> 2) + 1) * 3 + (x >> 2) + 1] ?? -1;
    return tile < 0 ? -1 : tile * 16 + (y & 3) * 4 + (x & 3);
  }

  /** D7. The squares one step away, which are also those adjacent for an attack. */
  neighbours(square: Square): readonly Square[] {
    const known = this.steps[square];
    if (known) return known;
    const found: Square[] = [];
    for (let way = 0; way < 8; way++) {
      const across = ACROSS[way] ?? 0;
      const down = DOWN[way] ?? 0;
      const to = this.offset(square, across, down);
      if (!this.isFloor(to)) continue;
      if (way < 4 || this.isFloor(this.offset(square, across, 0)) || this.isFloor(this.offset(square, 0, down))) found.push(to);
    }
    this.steps[square] = found;
    return found;
  }

  /** The tile that lies on that side, joined or not; -1 where there is none. */
  beyond(tile: number, side: Side): number {
    return this.around[tile * 9 + (southward(side) + 1) * 3 + eastward(side) + 1] ?? -1;
  }

  isOpen(tile: number, side: Side): boolean {
    return !(this.walls(tile) & gateMask(side));
  }

  isUnexplored(tile: number, side: Side): boolean {
    return this.isOpen(tile, side) && this.beyond(tile, side) < 0;
  }

  /** The tiles that share an open edge with this one. */
  joined(tile: number): number[] {
    const found: number[] = [];
    for (const side of SIDES) {
      const other = this.beyond(tile, side);
      if (other >= 0 && this.isOpen(tile, side) && this.isOpen(other, opposite(side))) found.push(other);
    }
    return found;
  }

  /** D5. In tiles: never diagonally, and only through open shared edges. */
  distance(from: number, to: number): number {
    let row = this.distances[from];
    if (!row) {
      row = new Array<number>(this.count).fill(FAR);
      row[from] = 0;
      const queue = [from];
      for (const tile of queue) {
        for (const other of this.joined(tile)) {
          if (row[other] !== FAR) continue;
          row[other] = at(row, tile) + 1;
          queue.push(other);
        }
      }
      this.distances[from] = row;
    }
    return row[to] ?? FAR;
  }

  /** Every tile, the nearest first. */
  outFrom(from: number): number[] {
    return Array.from({ length: this.count }, (_, tile) => tile).sort((a, b) => this.distance(from, a) - this.distance(from, b));
  }
}
