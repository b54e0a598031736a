import { Fault, type FaultData } from '#shared/fault.ts';

export type Path = (string | number)[];
export type Fields = Record<string, unknown>;

/** A place in one of the files that were merged. */
export interface Origin<File> {
  file: File;
  path: Path;
}

export const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null && !Array.isArray(value);
const idOf = (item: unknown) => (isFields(item) && typeof item.id === 'string' ? item.id : undefined);
const own = (fields: unknown, key: string | number) =>
  typeof fields === 'object' && fields !== null && Object.hasOwn(fields, key) ? (fields as Fields)[key] : undefined;

/** Where a value is going: `kind` as `Format.groups` names it, and `address` with the ids on the way to it. */
interface Slot<File> extends Origin<File> {
  kind: string;
  address: string;
}

/** Lays files over a game's content, which it never changes, and remembers where each thing came from. */
export class Merge<File> {
  private readonly origins = new Map<string, Origin<File> & { whole?: boolean }>();
  /** Two packs may remove the same thing. */
  private readonly removed = new Set<string>();
  /** What the present layer has given. A later layer may replace it, but this one may not give it twice. */
  private readonly given = new Map<string, Origin<File>>();

  /** What the present layer has done. */
  changes = { added: 0, replaced: 0, removed: 0 };

  constructor(
    private readonly groups: string[],
    public content: Fields,
    private readonly complain: (fault: FaultData, at: Origin<File>, first?: Origin<File>) => void,
  ) {}

  /** The files of one pack, or of the built-in content. */
  layer(files: { file: File; data: Fields }[]): void {
    this.given.clear();
    this.changes = { added: 0, replaced: 0, removed: 0 };
    for (const { file, data } of files) {
      const { $schema: _schema, game: _game, format: _format, ...parts } = data;
      this.content = this.fields(this.content, parts, { file, path: [], kind: '', address: '' });
    }
  }

  /** The place in a file of what is at a path of the content, or should be. Undefined when no file gave it. */
  originOf(path: Path): Origin<File> | undefined {
    let found: Origin<File> | undefined;
    let value: unknown = this.content;
    let address = '';
    for (const [depth, key] of path.entries()) {
      value = own(value, key);
      address += `/${(typeof key === 'number' && idOf(value)) || key}`;
      const origin = this.origins.get(address);
      if (!origin) return value === undefined || key === 'id' ? found : undefined;
      found = { file: origin.file, path: [...origin.path, ...path.slice(depth + 1)] };
      if (origin.whole) break;
    }
    return found;
  }

  /** A path of the content with ids in place of numbers, such as `heroes.brenna.fixed`. */
  addressOf(path: Path): string {
    let value: unknown = this.content;
    const steps = path.map((key) => {
      value = own(value, key);
      return (typeof key === 'number' && idOf(value)) || key;
    });
    return steps.join('.');
  }

  private fields(old: unknown, given: Fields, { file, path, kind, address }: Slot<File>): Fields {
    const merged = new Map(Object.entries(isFields(old) ? old : {}));
    for (const [key, value] of Object.entries(given)) {
      const slot = { file, path: [...path, key], kind: kind ? `${kind}.${key}` : key, address: `${address}/${key}` };
      merged.set(key, key === 'id' && kind ? value : this.value(merged.get(key), value, slot));
    }
    return Object.fromEntries(merged);
  }

  private value(old: unknown, given: unknown, slot: Slot<File>): unknown {
    const before = Array.isArray(old) ? old : [];
    if (!Array.isArray(given) || ![...before, ...given].some(idOf)) return this.thing(old, given, slot);
    this.origins.set(slot.address, slot);
    return this.list(before, given, slot);
  }

  private thing(old: unknown, given: unknown, slot: Slot<File>): unknown {
    const piece = isFields(given) && this.groups.includes(slot.kind);
    this.origins.set(slot.address, { ...slot, whole: !piece });
    if (old === undefined && idOf(given)) this.changes.added++;
    else if (old !== undefined && !piece) this.changes.replaced++;
    if (piece) return this.fields(old, given, slot);
    this.claim(slot);
    return given;
  }

  private list(old: unknown[], given: unknown[], { file, path, kind, address }: Slot<File>): unknown[] {
    const merged = new Map(old.map((item) => [idOf(item), item]));
    const here = new Map<string, Origin<File>>();
    for (const [index, item] of given.entries()) {
      const id = idOf(item);
      const slot = { file, path: [...path, index], kind, address: `${address}/${id}` };
      if (id === undefined) this.complain({ code: 'packNoId', values: {} }, slot);
      else if (here.has(id)) this.complain({ code: 'packTwice', values: { name: id } }, slot, here.get(id));
      else if (own(item, 'remove') !== true) merged.set(id, this.thing(merged.get(id), item, slot));
      else this.remove(id, merged, slot);
      if (id !== undefined) here.set(id, slot);
    }
    return [...merged.values()];
  }

  private remove(id: string, from: Map<unknown, unknown>, slot: Slot<File>): void {
    if (!this.claim(slot)) return;
    if (from.delete(id)) this.changes.removed++;
    else if (!this.removed.has(slot.address)) this.complain({ code: 'packNothingToRemove', values: { id } }, slot);
    this.removed.add(slot.address);
  }

  private claim(slot: Slot<File>): boolean {
    const first = this.given.get(slot.address);
    const name = slot.address.slice(slot.address.lastIndexOf('/') + 1);
    if (first) this.complain({ code: 'packTwice', values: { name } }, slot, first);
    else this.given.set(slot.address, slot);
    return !first;
  }
}

/** A game's built-in content, from its files in order. */
export function mergeFiles(groups: string[], files: Fields[]): Fields {
  const merge = new Merge(groups, {}, ({ code, values }) => {
    throw new Fault(code, values);
  });
  merge.layer(files.map((data, file) => ({ file, data })));
  return merge.content;
}
