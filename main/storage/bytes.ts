const constants = new WeakMap<object, Buffer>();

/** The JSON of data that never changes, such as a game's content, made once. */
export function constantBytes(data: unknown): Buffer {
  if (typeof data !== 'object' || data === null) return Buffer.from(JSON.stringify(data ?? null));
  const bytes = constants.get(data) ?? Buffer.from(JSON.stringify(data));
  constants.set(data, bytes);
  return bytes;
}

const BLOCK = 256;
const lists = new WeakMap<object, { items: unknown[]; bytes: Buffer }[]>();

/**
 * The JSON of a list's items as they are now, with commas and no brackets, in blocks that are made as they are taken.
 * The list may grow and shrink, but an item never changes, so a block of the same items is made only once.
 */
export function listBytes(list: unknown[]): Iterable<Buffer> {
  const now = list.slice();
  const blocks = lists.get(list) ?? [];
  lists.set(list, blocks);
  return (function* () {
    for (let from = 0; from < now.length; from += BLOCK) {
      const items = now.slice(from, from + BLOCK);
      let block = blocks[from / BLOCK];
      if (block?.items.length !== items.length || block.items.some((item, index) => item !== items[index])) {
        block = { items, bytes: Buffer.from(`${from > 0 ? ',' : ''}${JSON.stringify(items).slice(1, -1)}`) };
        blocks[from / BLOCK] = block;
      }
      yield block.bytes;
    }
  })();
}
