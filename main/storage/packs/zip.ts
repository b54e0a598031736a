import { crc32 } from 'node:zlib';
// The build for Node declares `require`, which clashes with the bundler's own.
import { Inflate } from 'fflate/browser';
import { Fault } from '#shared/fault.ts';
import { checkZipSize, type TreeItem } from '#shared/pack-files.ts';
import { type Pack, packOf } from './pack.ts';
import { isWanted, type Listed, namesIn, treeOf } from './tree.ts';
import { type ZipEntry, zipEntries } from './zip-directory.ts';
import { nameDecoder } from './zip-names.ts';

const [STORED, DEFLATED] = [0, 8];
/** So many bytes inflate to a megabyte at most. */
const STEP = 1000;

/** What browsers and file managers add to the name of a second download or a copy. */
const COPY = /( ?\(\d+\)| - Copy| copy( \d+)?| - コピー|のコピー| [-—] копия)+$/;
/** What GitHub adds to the name of a zip, and of the folder in it. */
const BRANCH = /-(main|master)$/;

/** Stops soon after it has more than `length` bytes. Undefined for data that cannot be inflated. */
function inflateStart(data: Buffer, length: number): Buffer<ArrayBuffer> | undefined {
  const pieces: Uint8Array[] = [];
  let total = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    total += piece.length;
  });
  // Deflating never doubles a file, so more than this is padding that would only take time.
  const wanted = data.subarray(0, 2 * length + STEP);
  try {
    for (let offset = 0; offset < wanted.length && total <= length; offset += STEP)
      inflater.push(wanted.subarray(offset, offset + STEP), offset + STEP >= data.length);
    return Buffer.concat(pieces);
  } catch {
    return undefined;
  }
}

function itemOf(pack: string, file: string, { isLink, isEncrypted, method, checksum, size, data }: ZipEntry): TreeItem {
  if (isLink) return { kind: 'link' };
  async function read(length: number) {
    if (isEncrypted) throw new Fault('packZipEncrypted', { pack });
    if (method !== STORED && method !== DEFLATED) throw new Fault('packZipMethod', { file });
    const bytes = method === STORED ? Buffer.from(data.subarray(0, length + 1)) : inflateStart(data, length);
    if (!bytes || (length === size && (bytes.length !== size || crc32(bytes) !== checksum)))
      throw new Fault('packZipFileDamaged', { pack, file });
    return new Uint8Array(bytes.subarray(0, length));
  }
  return { kind: 'file', size, read };
}

/** The folder that holds everything, if there is one. `locales` is part of a pack, and never the pack itself. */
function topFolder(files: Listed[]): string | undefined {
  const top = files[0]?.names[0];
  return top?.toLowerCase() !== 'locales' && files.every(({ names }) => names.length > 1 && names[0] === top) ? top : undefined;
}

/** The pack in a zip, as its folder would give it. Nothing is written to the disk. */
export async function zippedPack(fileName: string, bytes: Uint8Array): Promise<Pack> {
  checkZipSize(fileName, bytes.length);
  const entries = zipEntries(fileName, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const stem =
    fileName
      .normalize()
      .replace(/\.zip$/i, '')
      .replace(COPY, '') || fileName;
  const decodeName = nameDecoder(
    entries.map(({ name }) => name),
    stem,
  );
  const files = entries
    .map((entry) => ({ entry, path: decodeName(entry.name) }))
    .filter(({ path }) => !/[/\\]$/.test(path))
    .map(({ entry, path }) => ({ names: namesIn(path), item: itemOf(fileName, path, entry) }))
    .filter(isWanted);
  const top = topFolder(files);
  const name = top?.normalize() === stem ? stem.replace(BRANCH, '') || stem : (top ?? stem);
  const inside = top ? files.map(({ names, item }) => ({ names: names.slice(1), item })) : files;
  return packOf(name, treeOf(name, inside));
}
