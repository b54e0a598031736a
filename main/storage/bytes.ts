import { stringify as stringifySorted } from 'safe-stable-stringify';

/** JSON in pieces, of which the long ones are made only as they are taken. Undefined for a value that JSON leaves out. */
export type Pieces = Iterable<Buffer> | undefined;

/** Serialises a save in pieces, and remembers those that cannot change. */
export class Serialiser {
  private readonly constants = new WeakMap<object, Buffer>();
  private readonly lists = new WeakMap<object, { items: unknown[]; bytes: Buffer }[]>();

  /** With `sorted`, the keys of every object are in order. */
  constructor(private readonly sorted: boolean) {}

  /** Data as it is now. */
  value(data: unknown): Pieces {
    return data === undefined ? undefined : [Buffer.from(this.text(data))];
  }

  /** Data that never changes, such as a game's content. */
  constant(data: unknown): Pieces {
    return typeof data === 'object' && data !== null ? this.constantPieces(data) : this.value(data);
  }

  /** A list's items as they are now. The list may grow and shrink, but an item never changes, so a block of them is made once. */
  list(list: unknown[], blockSize: number): Pieces {
    return this.listPieces(list, list.slice(), blockSize);
  }

  *object(fields: Record<string, Pieces>): Iterable<Buffer> {
    const keys = Object.keys(fields).filter((key) => fields[key]);
    yield Buffer.from('{');
    for (const [index, key] of (this.sorted ? keys.sort() : keys).entries()) {
      yield Buffer.from(`${index > 0 ? ',' : ''}"${key}":`);
      yield* fields[key] ?? [];
    }
    yield Buffer.from('}');
  }

  text(data: unknown): string {
    return (this.sorted ? stringifySorted(data) : JSON.stringify(data)) ?? 'null';
  }

  private *constantPieces(data: object): Iterable<Buffer> {
    const bytes = this.constants.get(data) ?? Buffer.from(this.text(data));
    this.constants.set(data, bytes);
    yield bytes;
  }

  private *listPieces(list: unknown[], now: unknown[], blockSize: number): Iterable<Buffer> {
    const blocks = this.lists.get(list) ?? [];
    this.lists.set(list, blocks);
    yield Buffer.from('[');
    for (let from = 0; from < now.length; from += blockSize) {
      const items = now.slice(from, from + blockSize);
      let block = blocks[from / blockSize];
      if (block?.items.length !== items.length || block.items.some((item, index) => item !== items[index])) {
        block = { items, bytes: Buffer.from(`${from > 0 ? ',' : ''}${this.text(items).slice(1, -1)}`) };
        blocks[from / blockSize] = block;
      }
      yield block.bytes;
    }
    yield Buffer.from(']');
  }
}

/** Files are written in the order of their keys as made, and checked in sorted order, which any layout can be brought to. */
export const asMade = new Serialiser(false);
export const sorted = new Serialiser(true);
