// fflate's `unzip` gives neither an entry's checksum nor whether it is encrypted, and cannot stop at a false size.
// So the list of entries is read here. The offsets are those of the zip format's headers.
import { Fault } from '#shared/fault.ts';

export interface ZipEntry {
  /** The zip need not say in which encoding. */
  name: Buffer;
  isLink: boolean;
  isEncrypted: boolean;
  method: number;
  checksum: number;
  /** What the zip claims that `data` inflates to. */
  size: number;
  data: Buffer;
}

const SIGNS = { file: 'PK\x03\x04', entry: 'PK\x01\x02', end: 'PK\x05\x06', end64: 'PK\x06\x07' };
const END_BYTES = 22;
const ENTRY_BYTES = 46;
/** A field with this value is given in 64 bits elsewhere. */
const WIDE = 0xffffffff;
const EXTRAS = { wideSizes: 0x0001, utf8Name: 0x7075 };
/** Hidden files count here, so there is room for a repository's. */
const MOST_LISTED = 100_000;

const signAt = (zip: Buffer, offset: number) => zip.toString('latin1', offset, offset + 4);
const readWide = (bytes: Buffer, offset: number) => Number(bytes.readBigUInt64LE(offset));

function extraField(extras: Buffer, id: number): Buffer | undefined {
  for (let offset = 0; offset + 4 <= extras.length; offset += 4 + extras.readUInt16LE(offset + 2))
    if (extras.readUInt16LE(offset) === id) return extras.subarray(offset + 4, offset + 4 + extras.readUInt16LE(offset + 2));
}

function entryAt(zip: Buffer, offset: number): { entry: ZipEntry; next: number } {
  const head = zip.subarray(offset);
  const nameEnd = ENTRY_BYTES + head.readUInt16LE(28);
  const extras = head.subarray(nameEnd, nameEnd + head.readUInt16LE(30));
  const wide = extraField(extras, EXTRAS.wideSizes);
  let taken = 0;
  const field = (place: number) =>
    wide && head.readUInt32LE(place) === WIDE ? readWide(wide, 8 * taken++) : head.readUInt32LE(place);
  const [size, packedSize, file] = [field(24), field(20), field(42)];
  if (signAt(zip, offset) !== SIGNS.entry || signAt(zip, file) !== SIGNS.file) throw new RangeError('No header is there');
  const start = file + 30 + zip.readUInt16LE(file + 26) + zip.readUInt16LE(file + 28);
  const entry = {
    name: extraField(extras, EXTRAS.utf8Name)?.subarray(5) ?? head.subarray(ENTRY_BYTES, nameEnd),
    isLink: (head.readUInt16LE(40) & 0o170000) === 0o120000,
    isEncrypted: (head.readUInt16LE(8) & 1) === 1,
    method: head.readUInt16LE(10),
    checksum: head.readUInt32LE(16),
    size,
    data: zip.subarray(start, start + packedSize),
  };
  return { entry, next: offset + nameEnd + extras.length + head.readUInt16LE(32) };
}

/** Lists a zip without inflating any of it. `pack` names it in a Fault. */
export function zipEntries(pack: string, zip: Buffer): ZipEntry[] {
  if (!'PK'.startsWith(zip.toString('latin1', 0, 2))) throw new Fault('packNotAFolder', { pack });
  const end = zip.length < END_BYTES ? -1 : zip.lastIndexOf(SIGNS.end, zip.length - END_BYTES, 'latin1');
  if (end < 0) throw new Fault('packZipCutOff', { pack });
  try {
    const end64 = end >= 20 && signAt(zip, end - 20) === SIGNS.end64 && readWide(zip, end - 12);
    const count = end64 ? readWide(zip, end64 + 32) : zip.readUInt16LE(end + 10);
    if (count > MOST_LISTED) throw new Fault('packTooManyFiles', { pack });
    let offset = end64 ? readWide(zip, end64 + 48) : zip.readUInt32LE(end + 16);
    const entries = Array.from({ length: count }, () => {
      const { entry, next } = entryAt(zip, offset);
      offset = next;
      return entry;
    });
    if (signAt(zip, offset) === SIGNS.entry) throw new RangeError('There are more entries than it says');
    return entries;
  } catch (error) {
    // A Buffer throws this for a place beyond its end.
    throw error instanceof RangeError ? new Fault('packZipDamaged', { pack }) : error;
  }
}
