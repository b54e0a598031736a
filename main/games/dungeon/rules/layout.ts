import { at, range } from '#main/engine/list.ts';
import {
  blocked,
  eastward,
  edgeMask,
  gateMask,
  type Laid,
  opposite,
  SIDES,
  type Side,
  type Square,
  southward,
} from '#shared/games/dungeon/squares.ts';

/** The distance between places that nothing joins. */
export const FAR = 255;

/** The eight steps from a square: the four sides first, so that straight paths are found first. */
const ACROSS = [0, 1, 0, -1, 1, 1, -1, -1];
const DOWN = [-1, 0, 1, 0, -1, 1, 1, -1];

/** For each of the three by three tiles around one, the squares of that one which touch it. */
const [NORTH, EAST, SOUTH, WEST] = [edgeMask(0), edgeMask(1), edgeMask(2), edgeMask(3)];
const FACING = [NORTH & WEST, NORTH, NORTH & EAST, WEST, 0, EAST, SOUTH & WEST, SOUTH, SOUTH & EAST];

const QUEUE: number[] = [];

/** One laid tile, and what is known of it for as long as the tiles around it stay as they are. */
interface Patch {
  x: number;
  y: number;
  blocked: number;
  /** The three by three tiles around it, row by row; -1 where none lies. */
  around: number[];
  /** -1 until it is asked for. */
  brink: number;
  joined: number[] | undefined;
  neighbours: (Square[] | undefined)[];
}

const newPatch = (x: number, y: number, blocked: number, around: number[]): Patch => ({
  x,
  y,
  blocked,
  around,
  brink: -1,
  joined: undefined,
  neighbours: new Array(16),
});

/** Where the laid tiles let figures go. It never changes: each is an earlier one with a tile more, and shares what it can. */
export class Layout {
  readonly count: number;
  private readonly distances: (number[] | undefined)[];

  constructor(
    private readonly patches: Patch[] = [],
    private readonly earlier?: Layout,
  ) {
    this.count = patches.length;
    this.distances = new Array(this.count);
  }

  /** The layout of these tiles, built on as much of this one as they begin with. */
  of(tiles: readonly Laid[]): Layout {
    let shared = 0;
    for (const tile of tiles) {
      if (shared === this.count) break;
      const patch = this.patch(shared);
      if (patch.x !== tile.x || patch.y !== tile.y || patch.blocked !== blocked(tile)) break;
      shared++;
    }
    let layout: Layout = this;
    while (layout.earlier && layout.count > shared) layout = layout.earlier;
    while (layout.count < tiles.length) layout = layout.with(at(tiles, layout.count));
    return layout;
  }

  private with(tile: Laid): Layout {
    const patches = this.patches.slice();
    const around = [-1, -1, -1, -1, this.count, -1, -1, -1, -1];
    for (let other = 0; other < this.count; other++) {
      const old = this.patch(other);
      if (Math.abs(old.x - tile.x) > 1 || Math.abs(old.y - tile.y) > 1) continue;
      const place = (old.y - tile.y + 1) * 3 + old.x - tile.x + 1;
      const patch = newPatch(old.x, old.y, old.blocked, old.around.slice());
      around[place] = other;
      patch.around[8 - place] = this.count;
      const facing = FACING[8 - place] ?? 0;
      for (let each = 0; each < 16; each++) if (!(facing & (1 << each))) patch.neighbours[each] = old.neighbours[each];
      patches[other] = patch;
    }
    patches.push(newPatch(tile.x, tile.y, blocked(tile), around));
    return new Layout(patches, this);
  }

  private patch(tile: number): Patch {
    return this.patches[tile] as Patch;
  }

  isFloor(square: Square): boolean {
    return square >= 0 && !(this.patch(square >> 4).blocked & (1 << (square & 15)));
  }

  /** The square so far east and south of another, wall or not; -1 where no tile lies. */
  offset(square: Square, across: number, down: number): Square {
    const x = (square & 3) + across;
    const y = ((square >> 2) & 3) + down;
    const tile = this.patch(square >> 4).around[((y >> 2) + 1) * 3 + (x >> 2) + 1] ?? -1;
    return tile < 0 ? -1 : tile * 16 + (y & 3) * 4 + (x & 3);
  }

  /** D7. The squares one step away, which are also those adjacent for an attack. */
  neighbours(square: Square): readonly Square[] {
    return this.patch(square >> 4).neighbours[square & 15] ?? this.findNeighbours(square);
  }

  private findNeighbours(square: Square): Square[] {
    const found: Square[] = [];
    let open = 0;
    for (let way = 0; way < 8; way++) {
      // A diagonal step needs floor on one of the two sides that it lies between.
      if (way >= 4 && !(open & ((1 << (way & 3)) | (1 << ((way + 1) & 3))))) continue;
      const to = this.offset(square, ACROSS[way] ?? 0, DOWN[way] ?? 0);
      if (!this.isFloor(to)) continue;
      open |= 1 << way;
      found.push(to);
    }
    this.patch(square >> 4).neighbours[square & 15] = found;
    return found;
  }

  /** The tile that lies on that side, joined or not; -1 where there is none. */
  beyond(tile: number, side: Side): number {
    return this.patch(tile).around[(southward(side) + 1) * 3 + eastward(side) + 1] ?? -1;
  }

  isOpen(tile: number, side: Side): boolean {
    return !(this.patch(tile).blocked & gateMask(side));
  }

  isUnexplored(tile: number, side: Side): boolean {
    return this.isOpen(tile, side) && this.beyond(tile, side) < 0;
  }

  /** D8. The squares of a tile that lie on an unexplored edge. */
  brink(tile: number): number {
    const patch = this.patch(tile);
    if (patch.brink < 0) {
      patch.brink = 0;
      for (const side of SIDES) if (this.isUnexplored(tile, side)) patch.brink |= edgeMask(side) & ~patch.blocked;
    }
    return patch.brink;
  }

  /** The tiles that share an open edge with this one. */
  joined(tile: number): readonly number[] {
    const patch = this.patch(tile);
    if (patch.joined) return patch.joined;
    const found: number[] = [];
    for (const side of SIDES) {
      const other = this.beyond(tile, side);
      if (other >= 0 && this.isOpen(tile, side) && this.isOpen(other, opposite(side))) found.push(other);
    }
    patch.joined = found;
    return patch.joined;
  }

  /** D5. In tiles: never diagonally, and only through open shared edges. */
  distance(from: number, to: number): number {
    return from === to ? 0 : ((this.distances[from] ?? this.findDistances(from))[to] ?? FAR);
  }

  private findDistances(from: number): number[] {
    const row = new Array<number>(this.count);
    for (let tile = 0; tile < this.count; tile++) row[tile] = FAR;
    row[from] = 0;
    QUEUE[0] = from;
    for (let next = 0, size = 1; next < size; next++) {
      const tile = QUEUE[next] as number;
      for (const other of this.joined(tile)) {
        if (row[other] !== FAR) continue;
        row[other] = (row[tile] ?? 0) + 1;
        QUEUE[size++] = other;
      }
    }
    this.distances[from] = row;
    return row;
  }

  /** The next tile on the way from one to another. */
  towards(from: number, goal: number): number {
    let nearest = at(this.joined(from), 0);
    for (const tile of this.joined(from)) if (this.distance(goal, tile) < this.distance(goal, nearest)) nearest = tile;
    return nearest;
  }

  /** Every tile, the nearest first. */
  outFrom(from: number): number[] {
    return range(this.count).sort((a, b) => this.distance(from, a) - this.distance(from, b));
  }
}
