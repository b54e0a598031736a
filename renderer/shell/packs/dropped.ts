import type { Request } from '#shared/ipc.ts';
import { checkZipSize, gatherFiles, type Tree, unreadable } from '#shared/pack-files.ts';

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

/** A reader gives a folder's entries in batches, and then an empty one. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

function treeOf(top: FileSystemDirectoryEntry): Tree {
  const listed = new Map<string, FileSystemEntry>();
  return async (path) => {
    const entry = listed.get(path) ?? top;
    if (!isFolder(entry)) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      return { kind: 'file', size: file.size, read: (length) => file.slice(0, length).bytes() };
    }
    const list = async () => {
      const inner = await entriesIn(entry);
      for (const each of inner) listed.set(path ? `${path}/${each.name}` : each.name, each);
      return inner.map(({ name }) => name);
    };
    return { kind: 'folder', list };
  };
}

/** Reads a dropped folder or zip in the page, which is given no path. */
export async function readDropped(file: File, entry: FileSystemEntry | null): Promise<Request<'dropPack'>> {
  const { name } = file;
  if (entry && isFolder(entry)) return { name, files: await gatherFiles(name, treeOf(entry)) };
  checkZipSize(name, file.size);
  return { name, zip: await file.bytes().catch(unreadable(name)) };
}
