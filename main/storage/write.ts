import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';

async function syncFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

/** Replaces a file whole or not at all. With `sync`, it is on the disk before this returns. */
export async function writeWhole(path: string, data: Buffer | string, { sync = true } = {}): Promise<void> {
  // Given anything but a stream, the library takes a write that a full disk cut short for a whole one.
  await writeFile(path, Readable.from(data), { timeout: 1000, fsync: sync });
  // The rename is in the folder, which Windows and some file systems cannot sync.
  if (sync) await syncFolder(dirname(path)).catch(() => {});
}
