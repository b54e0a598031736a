import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultText } from '#main/storage/faults.ts';
import { readPack } from '#main/storage/packs/folder.ts';
import { zippedPack } from '#main/storage/packs/zip.ts';
import { Fault } from '#shared/fault.ts';
import { MOST_PACK_BYTES } from '#shared/pack-files.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { heroPack, under, writePack, zipOf } from '#test/support/pack.ts';

const FILES = heroPack();
const fromFolder = (name, files = FILES) => readPack(writePack(join(temporaryFolder(), name), files));
const refusal = (bytes) => zippedPack('mine.zip', bytes).then(() => 'taken', faultText);

/** Changes the first entry of a zip's directory, whose fields lie at fixed offsets. */
function patched(zip, change) {
  change(zip.subarray(zip.indexOf('PK\x01\x02')));
  return zip;
}

/** Writes a name in other bytes, as a system does that does not zip in UTF-8. */
function renamed(zipWith, hex) {
  const bytes = Buffer.from(hex, 'hex').toString('latin1');
  const standIn = 'Q'.repeat(bytes.length);
  return Buffer.from(zipWith(standIn).toString('latin1').replaceAll(standIn, bytes), 'latin1');
}

test.for([
  ['my-pack.zip', under('my-pack/', FILES)],
  ['my-pack.zip', FILES],
  ['Archive.zip', { ...under('my-pack/', { ...FILES, '.DS_Store': '\0' }), '__MACOSX/my-pack/._heroes.json': '\0' }],
  ['my-pack (1).zip', FILES],
  ['my-pack(2).ZIP', FILES],
  ['my-pack - Copy.zip', FILES],
  ['my-pack-main.zip', under('my-pack-main/', { ...FILES, '.github/a.json': '{', 'README.md': '# Mine' })],
  ['my-pack-master (3).zip', under('my-pack-master/', FILES)],
  ['my-pack.zip', under('./', FILES)],
  ['download.zip', { 'my-pack/': '', 'my-pack/locales/': '', ...under('my-pack/', FILES) }],
  [
    'my-pack.zip',
    {
      'my-pack\\heroes.json': FILES['heroes.json'],
      'my-pack\\locales\\en\\realm-cards.json': FILES['locales/en/realm-cards.json'],
    },
  ],
  ['my-pack.zip', { ...FILES, 'cover.png': new Uint8Array(MOST_PACK_BYTES + 1) }],
])('%s gives the same pack as its folder, case %#', async ([name, files]) => {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, zipOf(files));
  expect(await readPack(path)).toEqual(await fromFolder('my-pack'));
});

test('a zip of messages alone keeps its folder of languages', async () => {
  const files = { 'locales/en/realm-cards.json': {} };
  expect(await zippedPack('names.zip', zipOf(files))).toEqual(await fromFolder('names', files));
});

test('a zip with 64-bit sizes is read', async () => {
  // From `zip -fz`.
  const zip = Buffer.from(
    [
      'UEsDBC0AAAAAABw3IV5Dv6aj//////////8GABQAYS5qc29uAQAQAAIAAAAAAAAAAgAAAAAAAAB7fVBLAQIeAy0AAAAAABw3IV5Dv6ajAgAAAP////8G',
      'AAwAAAAAAAEAAACkgQAAAABhLmpzb24BAAgAAgAAAAAAAABQSwYGLAAAAAAAAAAeAy0AAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAQAAAAAAAAAA6AAAA',
      'AAAAAFBLBgcAAAAAegAAAAAAAAABAAAAUEsFBgAAAAABAAEAQAAAAP////8AAA==',
    ].join(''),
    'base64',
  );
  expect(await zippedPack('a.zip', zip)).toEqual({ name: 'a', files: [{ path: 'a.json', text: '{}' }] });
});

test.for([
  ['カード', '834a815b8368'],
  ['あい', '82a082a2'],
  // Its second byte is that of a backslash.
  ['表', '955c'],
  ['蜂の巣', '964982cc9183'],
  ['Пчёлы', '8fe7f1abeb'],
  ['мой набор', 'acaea920ada0a1aee0'],
  ['ПАКИ', '8f808a88'],
  ['竜 Рён', Buffer.from('竜 Рён').toString('hex')],
])('the name %s is read where the zip does not say how it is encoded', async ([name, hex]) => {
  const zip = renamed((standIn) => zipOf({ [`${standIn}/${standIn}.json`]: {} }), hex);
  expect(await zippedPack('download.zip', zip)).toEqual({ name, files: [{ path: `${name}.json`, text: '{}' }] });
});

test("bytes that are a word in both languages are read as the zip's own name has them", async () => {
  const zip = renamed((standIn) => zipOf({ [`${standIn}/a.json`]: {} }), '8d91');
  expect((await zippedPack('国.zip', zip)).name).toBe('国');
});

const many = (count, folder = '') => Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}${n}.txt`, '']));
const huge = zipOf({ 'big.json': new Uint8Array(MOST_PACK_BYTES + 1) });

test.for([
  ['a bomb', huge, /over 20 MB.*“big.json”/],
  ['a bomb that hides its size', patched(Buffer.from(huge), (entry) => entry.writeUInt32LE(500_000, 24)), /damaged.*“big.json”/],
  ['a size that is too great', patched(zipOf(FILES), (entry) => entry.writeUInt32LE(500_000, 24)), /damaged.*“heroes.json”/],
  ['a wrong checksum', patched(zipOf(FILES), (entry) => entry.writeUInt32LE(7, 16)), /damaged.*“heroes.json”/],
  ['too many files', zipOf({ ...FILES, ...many(2001) }), /too many files/],
  ['too many folders', zipOf({ [`${'a/'.repeat(3000)}a.json`]: {} }), /too many files/],
  ['a name that climbs out', zipOf({ ...FILES, 'a/../../b.json': {} }), /“a\/..\/..\/b.json”.* outside/],
  ['a name that climbs out by backslashes', zipOf({ '..\\b.json': {} }), /outside/],
  ['an absolute name', zipOf({ '/b.json': {} }), /“\/b.json”.* outside/],
  ['a name with a drive', zipOf({ 'C:\\b.json': {} }), /outside/],
  ['one name twice', zipOf({ 'a/b.json': {}, 'a\\b.json': {} }), /two files called “b.json”/],
  ['a link', patched(zipOf(FILES), (entry) => entry.writeUInt16LE(0o120777, 40)), /“heroes.json” is a link/],
  ['a password', patched(zipOf(FILES), (entry) => entry.writeUInt16LE(1, 8)), /password/],
  ['another compression', patched(zipOf(FILES), (entry) => entry.writeUInt16LE(14, 10)), /“heroes.json”.* compressed/],
  ['its end cut off', zipOf(FILES).subarray(0, -30), /cut off/],
  ['nothing at all', Buffer.alloc(0), /cut off/],
  ['no files', zipOf({}), /holds no JSON/],
  ['content under another ending', zipOf({ ...FILES, 'more.txt': '{ "game": "arena" }' }), /“more.txt”/],
  ['the bytes of a web page', Buffer.from('<!doctype html><title>Sign in to download</title>'), /neither a folder nor a zip/],
])('a zip with %s is refused with the cause', async ([, bytes, cause]) => {
  expect(await refusal(bytes)).toMatch(cause);
});

test("a repository's own files count against no limit", async () => {
  expect(await refusal(zipOf({ ...FILES, ...many(2001, '.git/') }))).toBe('taken');
});

test('damage anywhere in a zip gives a refusal, or leaves the text of its files whole', async () => {
  const whole = zipOf(FILES);
  const texts = (await fromFolder('mine')).files.map(({ text }) => text);
  const harm = fc.tuple(fc.nat(whole.length - 1), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(fc.array(harm, { minLength: 1, maxLength: 3 }), async (harms) => {
      const bytes = Buffer.from(whole);
      for (const [index, byte] of harms) bytes[index] = byte;
      const result = await zippedPack('mine.zip', bytes).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(Fault);
      else for (const { text } of result.files) expect(texts).toContain(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
