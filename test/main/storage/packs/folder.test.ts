import { cpSync, readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInContent } from '#main/games/registry.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { readPack } from '#main/storage/packs/folder.ts';
import { writeAuthorFiles } from '#main/storage/packs/schema.ts';
import { GAME_IDS } from '#shared/game.ts';
import { MOST_PACK_BYTES } from '#shared/pack-files.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { heroPack, textOf, writePack } from '#test/support/pack.ts';

const folderOf = (files) => writePack(join(temporaryFolder(), 'mine'), files);
const compiled = async (files) => compile([await readPack(folderOf(files))]);
const NAME = 'Рён 竜';
const clean = heroPack(NAME);
const each = (change) => Object.fromEntries(Object.entries(clean).map(([path, data]) => change(path, textOf(data))));

async function expectNoChange(folder: string) {
  const { mistakes, built } = await compile([await readPack(folder)]);
  expect(mistakes).toEqual([]);
  for (const game of GAME_IDS) expect(JSON.stringify(built[game].combined.content)).toBe(JSON.stringify(builtInContent(game)));
}

test('a copy of the built-in content and its names is a pack that changes nothing', async () => {
  const folder = temporaryFolder();
  cpSync('assets/content', folder, { recursive: true });
  for (const file of readdirSync('assets/locales/ja').filter((name) => /-(cards|story|places|lands)\./.test(name)))
    cpSync(join('assets/locales/ja', file), join(folder, 'locales/ja', file));
  await expectNoChange(folder);
});

test('the files for authors are a pack that changes nothing', async () => {
  await expectNoChange(dirname(await writeAuthorFiles(join(temporaryFolder(), 'for-authors'))));
});

test.for([
  ['a byte-order mark and Windows line ends', each((path, text) => [path, `\ufeff${text.replaceAll('\n', '\r\n')}`])],
  ['UTF-16', each((path, text) => [path, Buffer.from(`\ufeff${text}`, 'utf16le')])],
  ['comments and trailing commas', each((path, text) => [path, `// mine\n${text.replace(/\n}$/, ', /* end */\n}')}`])],
  ['a name with spaces around it and its accents apart', heroPack(` ${NAME.normalize('NFD')} `)],
  ['indents of non-breaking spaces', each((path, text) => [path, text.replace(/^ +/gm, '\u00a0\u00a0')])],
  [
    'ideographic and zero-width spaces around values',
    each((path, text) => [path, text.replace(/: (\w*)/g, '\u200b:\u3000$1\u202f')]),
  ],
  ['a large picture', { ...clean, 'cover.png': new Uint8Array(MOST_PACK_BYTES + 1) }],
  [
    'notes, and the sources of its JSON',
    {
      ...clean,
      'heroes.yaml': 'game: realm',
      'build.js': "write({ game: 'realm' })",
      '_config.yml': 'theme: minimal',
      'realm.md': 'Begin a file with\n```\ngame: realm\n```',
      'realm.txt': 'Ideas for the game: realm',
      'README.txt': 'game: realm',
    },
  ],
  ['names in capitals', each((path, text) => [path.toUpperCase(), text])],
  [
    'what systems and editors leave',
    {
      ...clean,
      '.DS_Store': '\0',
      '._heroes.json': '\0',
      'Thumbs.db': '\0',
      'README.md': '# Mine',
      '.git/a.json': '{',
      'heroes.json~': '{"',
      'realm.schema.json': {},
    },
  ],
])('a pack with %s loads like a clean one', async ([, files]) => {
  const { built } = await compiled(files);
  expect(built.realm.names).toEqual([NAME]);
  expect(built).toEqual((await compiled(clean)).built);
});

test("a file in Windows' own Cyrillic encoding is refused, and not read as garbage", async () => {
  const bytes = Buffer.from('{ "wren": { "name": "\xd0\xe5\xed" } }', 'latin1');
  const { mistakes } = await compiled({ ...clean, 'locales/en/realm-cards.json': bytes });
  expect(mistakes).toMatchObject([{ line: 1, column: 22, cause: { code: 'packEncoding' } }]);
});

test.for(['heroes.jsn', 'heroes.json.txt', 'heroes'])('a file called %s is not passed over', async (file) => {
  const folder = folderOf({ ...clean, [file]: '// mine\n{ "game": "realm" }' });
  await expect(readPack(folder)).rejects.toMatchObject({ code: 'packMisnamed', values: { file } });
});

test.for([
  ['arena.yaml', 'boards: []'],
  ['cards.yml', '# mine\n---\ngame: "arena"'],
  ['cards.toml', "game = 'arena'"],
  ['arena.js', "export default { game: 'arena' }"],
  ['cards.txt', '{\u00a0“game”: “arena” }'],
  ['cards.txt', 'game: arena'],
  ['cards.rtf', '{\\rtf1\\ansi \\{ "game": "arena" \\}}'],
  ['arena.xlsx', 'PK'],
  ['locales/ja/realm-cards.yaml', 'wren: { name: レン }'],
])('content in %s is not passed over', async ([file, text]) => {
  await expect(readPack(folderOf({ ...clean, [file]: text }))).rejects.toMatchObject({ code: 'packNotJson', values: { file } });
});

test('odd spaces are plain ones in content, and only the ideographic one is kept in a name', async () => {
  const [{ id, scenarios }] = builtInContent('battle').factions;
  const text = textOf({ game: 'battle', factions: [{ id, scenarios }] }).replaceAll(' ', '\u00a0');
  const { built, mistakes } = await compiled({ ...heroPack('蜂\u3000の\u00a0巣'), 'battle.json': text });
  expect(mistakes).toEqual([]);
  expect(built.battle.combined.content).toEqual(builtInContent('battle'));
  expect(built.realm.names).toEqual(['蜂\u3000の 巣']);
});

test('a pack over 20 MB in all is refused', async () => {
  const folder = folderOf({ 'a.json': '', 'b.json': '' });
  truncateSync(join(folder, 'a.json'), MOST_PACK_BYTES / 2);
  truncateSync(join(folder, 'b.json'), MOST_PACK_BYTES / 2 + 1);
  await expect(readPack(folder)).rejects.toMatchObject({ code: 'packTooLarge', values: { pack: 'mine', file: 'b.json' } });
});

test('a link is not followed', async () => {
  const folder = folderOf(clean);
  symlinkSync(folderOf(clean), join(folder, 'more'), 'junction');
  await expect(readPack(folder)).rejects.toMatchObject({ code: 'packLink', values: { file: 'more' } });
});

test('what is no folder of JSON files is refused', async () => {
  const folder = folderOf({ 'README.md': 'Soon.' });
  await expect(readPack(folder)).rejects.toThrow('packEmpty');
  await expect(readPack(join(folder, 'README.md'))).rejects.toThrow('packNotAFolder');
  await expect(readPack(join(folder, 'none'))).rejects.toMatchObject({
    code: 'packMissing',
    values: { path: join(folder, 'none') },
  });
});
