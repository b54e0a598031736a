import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { FORMAT } from '#main/engine/migration.ts';
import { checkList, Lists } from '#main/storage/lists.ts';
import { temporaryFolder } from '#test/support/folder.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

const game = 'realm';

test('a list is kept, renamed and deleted, and its name is never a path', async () => {
  const folder = temporaryFolder();
  const lists = new Lists(folder);
  const { id } = await lists.keep({ game, name: '../CON: <b>', list: ['a'] });
  expect(readdirSync(join(folder, game))).toEqual([`${id}.json`]);
  await lists.keep({ game, id, name: 'Second', list: ['b'] });
  expect(await new Lists(folder).all(game)).toMatchObject({ lists: [{ id, name: 'Second', list: ['b'] }], damaged: 0 });
  await lists.delete({ game, id, forGood: true });
  expect(await lists.all(game)).toEqual({ lists: [], damaged: 0, newer: [] });
});

test('two lists cannot share a name, even when both are sent at once', async () => {
  const lists = new Lists(temporaryFolder());
  const both = await Promise.allSettled(['Rush', 'rush'].map((name) => lists.keep({ game, name, list: [] })));
  expect(both).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'listNameTaken' } }]);
});

test('a damaged file is counted and left alone, and costs no other', async () => {
  const folder = temporaryFolder();
  const lists = new Lists(folder);
  const path = join(folder, game, `${(await lists.keep({ game, name: 'One', list: [] })).id}.json`);
  writeFileSync(path, '{"name":"On');
  await lists.keep({ game, name: 'Two', list: [] });
  expect(await lists.all(game)).toMatchObject({ lists: [{ name: 'Two' }], damaged: 1 });
  expect(readFileSync(path, 'utf8')).toBe('{"name":"On');
});

test('a folder that cannot be used is a fault', async () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  await expect(new Lists(file).keep({ game, name: 'One', list: [] })).rejects.toThrow('listsUnreadable');
});

test('the game says why a list is illegal, and refuses what is no list', () => {
  expect(checkList(game, [])).toEqual([{ code: 'empty', values: {} }]);
  expect(checkList(game, ['a'])).toEqual([]);
  expect(() => checkList(game, 7)).toThrow('badRequest');
});

/** A folder with one list in it, as an editor has opened it. */
async function withHive(discard?) {
  const home = temporaryFolder();
  const lists = new Lists(home, discard);
  const { id, revision } = await lists.keep({ game, name: 'Hive', list: ['a'] });
  const folder = join(home, game);
  const held = async () => (await lists.all(game)).lists.map(({ name, list }) => [name, ...list]);
  return { lists, folder, path: join(folder, `${id}.json`), opened: { game, id, revision }, held };
}

test.for([' (conflicted copy).json', '.sync-conflict-1.json', ' - Copy.json', '.JSON.conflict1', ' — копия'])(
  'a copy whose file ends in "%s" is listed, and is edited and deleted apart from the first',
  async (ending) => {
    const { lists, folder, path, opened, held } = await withHive();
    const first = readFileSync(path, 'utf8');
    const file = join(folder, opened.id + ending);
    copyFileSync(path, file);
    const { id, revision } = (await lists.all(game)).lists.find((each) => each.id !== opened.id);
    expect(id).toMatch(/^[0-9a-f-]+$/);
    const edited = await lists.keep({ game, id, revision, name: 'Hive', list: ['b'] });
    expect(JSON.parse(readFileSync(file, 'utf8')).list).toEqual(['b']);
    expect((await held()).sort()).toEqual([
      ['Hive', 'a'],
      ['Hive', 'b'],
    ]);
    await lists.delete({ game, id, revision: edited.revision, forGood: true });
    expect(readdirSync(folder)).toEqual([basename(path)]);
    expect(readFileSync(path, 'utf8')).toBe(first);
  },
);

test("a system's or a sync tool's own files, and unfinished writes, are not taken for lists", async () => {
  const { lists, folder, path } = await withHive();
  copyFileSync(path, `${path}.tmp-1a2b`);
  for (const file of ['.DS_Store', 'desktop.ini', '._one.json']) writeFileSync(join(folder, file), 'x');
  mkdirSync(join(folder, '.stversions'));
  expect(await lists.all(game)).toMatchObject({ lists: [{ name: 'Hive' }], damaged: 0 });
});

test.for([
  ['other cards', JSON.stringify({ name: 'Hive', list: ['theirs'] }), 'Hive (2)'],
  ['another name', JSON.stringify({ name: 'Swarm', list: ['a'] }), 'Hive'],
  ['a newer format', JSON.stringify({ format: FORMAT + 1, name: 'Hive' }), 'Hive'],
  ['half a file', '{"name":"Hi', 'Hive'],
])('a list that something else has given %s is neither overwritten nor deleted', async ([, text, name]) => {
  const { lists, path, opened, held } = await withHive();
  writeFileSync(path, text);
  // The folder is listed again while the editor is open.
  await lists.all(game);
  expect(await lists.delete({ ...opened, forGood: true })).toBe('changed');
  expect(await lists.keep({ ...opened, name: 'Hive', list: ['mine'] })).toMatchObject({ name, conflict: true });
  expect(readFileSync(path, 'utf8')).toBe(text);
  expect(await held()).toContainEqual([name, 'mine']);
});

test('without a revision, a list is replaced only as it was last listed', async () => {
  const { lists, path, opened, held } = await withHive();
  const name = `${'長'.repeat(35)}🐝🐝!`;
  writeFileSync(path, JSON.stringify({ name, list: ['theirs'] }));
  await lists.keep({ game, id: opened.id, name, list: ['mine'] });
  expect(await held()).toEqual([
    [`${'長'.repeat(35)} (2)`, 'mine'],
    [name, 'theirs'],
  ]);
});

test('a list whose file has gone is saved anew', async () => {
  const { lists, path, opened, held } = await withHive();
  rmSync(path);
  expect(await lists.keep({ ...opened, name: 'Hive', list: ['b'] })).toMatchObject({ conflict: false });
  expect(await held()).toEqual([['Hive', 'b']]);
});

test('a file of a newer format is named as that, whatever it holds', async () => {
  const { lists, folder } = await withHive();
  writeFileSync(join(folder, 'one.json'), JSON.stringify({ format: FORMAT + 1, name: 'Later', list: 7 }));
  writeFileSync(join(folder, 'two.json'), JSON.stringify({ format: FORMAT + 1 }));
  expect(await lists.all(game)).toMatchObject({ lists: [{ name: 'Hive' }], damaged: 0, newer: ['Later', 'two.json'] });
});

test('fields that this version does not know are written back', async () => {
  const { lists, path } = await withHive();
  writeFileSync(path, JSON.stringify({ name: 'Hive', list: ['a'], notes: { by: 'Ann' } }));
  const [{ id, revision }] = (await lists.all(game)).lists;
  await lists.keep({ game, id, revision, name: 'Hive', list: ['b'] });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ format: FORMAT, name: 'Hive', list: ['b'], notes: { by: 'Ann' } });
});

test('a deleted list goes to the trash, and stays where there is none', async () => {
  const trash = join(temporaryFolder(), 'trash');
  const { lists, path, opened, held } = await withHive((file) => rename(file, join(trash, basename(file))));
  expect(await lists.delete(opened)).toBe('noTrash');
  expect(await held()).toEqual([['Hive', 'a']]);
  mkdirSync(trash);
  expect(await lists.delete(opened)).toBe('deleted');
  expect([await held(), readdirSync(trash)]).toEqual([[], [basename(path)]]);
});
