// A pack of an earlier format was written against other built-in content, so today's gives way where the two do not fit.
import type { Format } from '#main/engine/format.ts';
import { isFields, type Merge, type Path } from '#main/engine/merge.ts';

/** The data, less the item of a list at a path. What is shared with the built-in content is not changed. */
function without(data: unknown, [key, ...rest]: Path): unknown {
  if (Array.isArray(data))
    return rest.length === 0 ? data.toSpliced(Number(key), 1) : data.with(Number(key), without(data[Number(key)], rest));
  return isFields(data) && key !== undefined ? { ...data, [key]: without(data[key], rest) } : data;
}

/** The later first, so that taking one out moves no other. */
function laterFirst(a: Path, b: Path): number {
  const depth = a.findIndex((key, index) => key !== b[index]);
  return depth < 0 ? b.length - a.length : String(b[depth]).localeCompare(String(a[depth]), 'en', { numeric: true });
}

/** Leaves out the built-in things that are at fault at these paths, where the game can do without them. Says whether any were. */
export function giveWay<File>(merge: Merge<File>, faults: Path[], { dispensable }: Format): boolean {
  const things = new Map<string, Path>();
  for (const path of faults) {
    const thing = path
      .map((_, depth) => path.slice(0, depth + 1))
      .find((each) => typeof each.at(-1) === 'number' && dispensable?.test(merge.addressOf(each)) && !merge.originOf(each));
    if (thing) things.set(thing.join(), thing);
  }
  for (const thing of [...things.values()].sort(laterFirst))
    merge.content = without(merge.content, thing) as typeof merge.content;
  merge.changes.removed += things.size;
  return things.size > 0;
}
