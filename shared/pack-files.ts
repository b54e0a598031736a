// Which files of a pack are read, and the limits on them. The page needs this too, for a folder that is dropped on it.
import { Fault } from './fault.ts';

/** Of a pack's JSON files together. */
export const MOST_PACK_BYTES = 20_000_000;
/** A zip is held in memory whole, with its pictures. */
const MOST_ZIP_BYTES = 200_000_000;
/** Files and folders together. */
export const MOST_ENTRIES = 2000;
/** The start of a small file that is not JSON is read, to tell content under a wrong ending. */
const HEAD_BYTES = 4096;
const SMALL_BYTES = 1_000_000;

export type TreeItem =
  | { kind: 'folder'; list(): Promise<string[]> }
  | { kind: 'file'; size: number; read(length: number): Promise<Uint8Array<ArrayBuffer>> }
  | { kind: 'link' | 'other' };

/** A folder, wherever it lies. It gives what is at a path of names joined by `/`; the empty path is the folder itself. */
export type Tree = (path: string) => Promise<TreeItem>;

export interface PackFile {
  path: string;
  /** All of a JSON file, and at most the start of any other. */
  bytes: Uint8Array<ArrayBuffer>;
}

/** What systems, editors and tools leave in a folder, and the schemas. */
const LITTER =
  /^(\.|~\$|#.*#$|(thumbs\.db|desktop\.ini|__macosx|node_modules)$)|(~|\.(bak|orig|swp|tmp|schema\.json))$|zone\.identifier$/i;

export const isLitter = (name: string): boolean => LITTER.test(name);
export const isJsonFile = (path: string): boolean => /\.jsonc?$/i.test(path);

export function checkZipSize(pack: string, size: number): void {
  if (size > MOST_ZIP_BYTES) throw new Fault('packZipTooLarge', { pack });
}

/** Throws what went wrong in reading a file as a Fault. */
export const unreadable =
  (file: string) =>
  (error: Error & { code?: unknown }): never => {
    if (error instanceof Fault) throw error;
    throw new Fault('packUnreadable', { file, reason: typeof error.code === 'string' ? error.code : error.name });
  };

/** A pack's files, in the order of their paths. Nothing is read until the whole is known to be within the limits. */
export async function gatherFiles(pack: string, tree: Tree): Promise<PackFile[]> {
  const found: (Extract<TreeItem, { kind: 'file' }> & { path: string })[] = [];
  const waiting = [''];
  for (const path of waiting) {
    const item = await tree(path).catch(unreadable(path || pack));
    if (item.kind === 'link') throw new Fault('packLink', { file: path });
    if (item.kind === 'file') found.push({ ...item, path });
    if (item.kind !== 'folder') continue;
    for (const name of await item.list().catch(unreadable(path || pack)))
      if (!isLitter(name)) waiting.push(path ? `${path}/${name}` : name);
    if (waiting.length > MOST_ENTRIES) throw new Fault('packTooManyFiles', { pack });
  }

  const json = found.filter(({ path }) => isJsonFile(path)).sort((a, b) => b.size - a.size);
  if (json[0] && json.reduce((total, { size }) => total + size, 0) > MOST_PACK_BYTES)
    throw new Fault('packTooLarge', { pack, file: json[0].path });

  const files: PackFile[] = [];
  for (const { path, size, read } of found.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const [whole, small] = [isJsonFile(path), size <= SMALL_BYTES];
    const bytes =
      whole || small ? await read(whole ? size : Math.min(size, HEAD_BYTES)).catch(unreadable(path)) : new Uint8Array();
    files.push({ path, bytes });
  }
  return files;
}
