/** Apart from its callers, which are then small enough to be inlined everywhere. */
export function missing(what: string): never {
  throw new Error(`there is no ${what}`);
}

const outOfRange = (index: number, length: number) => missing(`item ${index} among ${length}`);

/** The item that the rules know to be there. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  return item === undefined ? outOfRange(index, items.length) : item;
}

export function must<Value>(value: Value | null | undefined, what: string): Value {
  return value ?? missing(what);
}

export function remove<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index < 0) throw new Error(`${item} is not among ${items}`);
  items.splice(index, 1);
}

export function toggle<Item>(items: Item[], item: Item): void {
  if (items.includes(item)) remove(items, item);
  else items.push(item);
}

export function sum<Item>(items: readonly Item[], value: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** The first item with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let winner = at(items, 0);
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value > highest) {
      winner = item;
      highest = value;
    }
  }
  return winner;
}

/** The highest score; minus infinity when there are no items. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number): number {
  let most = Number.NEGATIVE_INFINITY;
  for (const item of items) most = Math.max(most, score(item));
  return most;
}

/** The first of each, for short lists. */
export const distinct = <Item>(items: readonly Item[]): Item[] => items.filter((item, index) => items.indexOf(item) === index);

export const allDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

export const copiesOf = <Item>(items: readonly Item[], item: Item): number => sum(items, (each) => Number(each === item));

/** What is left of `items` when one is taken out for each of `taken` that is there. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
  const left = [...items];
  for (const item of taken) if (left.includes(item)) remove(left, item);
  return left;
}

/** Every subset, the empty one first, each in the order of `items`. */
export function subsets<Item>(items: readonly Item[]): Item[][] {
  const all: Item[][] = [[]];
  for (const item of items) {
    for (let index = 0, count = all.length; index < count; index++) all.push([...at(all, index), item]);
  }
  return all;
}

export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

export function ensure(holds: boolean, invariant: string): void {
  if (!holds) throw new Error(`it should hold that ${invariant}`);
}

/** A table with an entry for each key. */
export const tableOf = <Key extends string, Entry>(keys: readonly Key[], entry: (key: Key) => Entry) =>
  Object.fromEntries(keys.map((key) => [key, entry(key)])) as Record<Key, Entry>;

export const mapValues = <Table extends object, Entry>(table: Table, change: (value: Table[keyof Table]) => Entry) =>
  tableOf(Object.keys(table) as (keyof Table & string)[], (key) => change(table[key]));
