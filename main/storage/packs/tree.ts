import { Fault } from '#shared/fault.ts';
import { isLitter, MOST_ENTRIES, type Tree, type TreeItem } from '#shared/pack-files.ts';

/** A file, and the names on the way to it. */
export interface Listed {
  names: string[];
  item: TreeItem;
}

/** The names in a path that some other program wrote. Nothing is ever written to it, but no honest pack leaves its folder. */
export function namesIn(path: string): string[] {
  const names = path.split(/[/\\]/).filter((name) => name !== '' && name !== '.');
  if (/^([a-z]:)?[/\\]/i.test(path) || names.includes('..')) throw new Fault('packOutside', { file: path.slice(0, 200) });
  return names;
}

export const isWanted = ({ names }: Listed): boolean => names.length > 0 && !names.some(isLitter);

/** The folder that a flat list of files stands for. */
export function treeOf(pack: string, files: Listed[]): Tree {
  const folders = new Map([['', new Set<string>()]]);
  const items = new Map<string, TreeItem>();
  for (const { names, item } of files.filter(isWanted)) {
    let path = '';
    for (const name of names) {
      folders.set(path, (folders.get(path) ?? new Set<string>()).add(name));
      if (folders.size + items.size > MOST_ENTRIES) throw new Fault('packTooManyFiles', { pack });
      path = path ? `${path}/${name}` : name;
    }
    if (items.has(path)) throw new Fault('packFileTwice', { file: path });
    items.set(path, item);
  }
  for (const path of items.keys()) if (folders.has(path)) throw new Fault('packFileTwice', { file: path });
  return async (path) => items.get(path) ?? { kind: 'folder', list: async () => [...(folders.get(path) ?? [])] };
}
