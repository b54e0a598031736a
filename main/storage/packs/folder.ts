import { lstat, open, readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Fault } from '#shared/fault.ts';
import { checkZipSize, type Tree, unreadable } from '#shared/pack-files.ts';
import { errorCode } from '../save.ts';
import { type Pack, packOf } from './pack.ts';
import { zippedPack } from './zip.ts';

async function readStart(path: string, length: number): Promise<Uint8Array<ArrayBuffer>> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, 0).finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

const treeAt =
  (folder: string): Tree =>
  async (path) => {
    const whole = join(folder, path);
    // The folder that the player names may itself be a link.
    const entry = await (path ? lstat(whole) : stat(whole));
    if (entry.isDirectory()) return { kind: 'folder', list: () => readdir(whole) };
    if (entry.isFile()) return { kind: 'file', size: entry.size, read: (length) => readStart(whole, length) };
    return { kind: entry.isSymbolicLink() ? 'link' : 'other' };
  };

/** Reads a folder or a zip on the disk. Throws a Fault for what cannot be a pack. */
export async function readPack(path: string): Promise<Pack> {
  const name = basename(resolve(path));
  const entry = await stat(path).catch((error) => {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) throw new Fault('packMissing', { path });
    return unreadable(name)(error);
  });
  if (entry.isDirectory()) return packOf(name, treeAt(path));
  if (!entry.isFile()) throw new Fault('packNotAFolder', { pack: name });
  checkZipSize(name, entry.size);
  return zippedPack(name, await readFile(path).catch(unreadable(name)));
}
