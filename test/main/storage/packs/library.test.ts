import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMAT } from '#main/engine/migration.ts';
import { Packs } from '#main/storage/packs/library.ts';
import { writeAuthorFiles } from '#main/storage/packs/schema.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { writePack } from '#test/support/pack.ts';

function library() {
  const folder = temporaryFolder();
  const packs = new Packs(folder, () => 'en');
  const add = (name) =>
    packs.add(writePack(join(temporaryFolder(), 'my-pack'), { 'locales/en/battle-cards.json': { names: { daqan: name } } }));
  const nameIn = async (id) => (await packs.combined('battle', [id])).packed.messages.en['battle-cards:names.daqan'];
  const held = async () => Promise.all((await packs.list()).map(async ({ id, name }) => [name, await nameIn(id)]));
  return { folder, packs, add, held, nameIn, fileOf: (id) => join(folder, `${id}.json`) };
}

test('a different pack under a name that is taken changes nothing until the player answers', async () => {
  const { packs, add, held } = library();
  const first = await add('Barons');
  await expect(add('Earls')).rejects.toMatchObject({ code: 'packNameTaken', values: { pack: 'my-pack' } });
  expect(await held()).toEqual([['my-pack', 'Barons']]);
  expect(await packs.settle('my-pack', 'replace')).toMatchObject({ id: first.id, result: 'replaced' });
  expect(await held()).toEqual([['my-pack', 'Earls']]);
  await expect(packs.settle('my-pack', 'replace')).rejects.toThrow('badRequest');
});

test('both can be kept, again and again, and the same files need no question', async () => {
  const { packs, add, held } = library();
  await add('Barons');
  for (const name of ['Earls', 'Dukes']) await add(name).catch(() => packs.settle('my-pack', 'keepBoth'));
  expect(await add('Barons')).toMatchObject({ name: 'my-pack', result: 'unchanged' });
  expect(await add('Dukes')).toMatchObject({ name: 'my-pack (3)', result: 'unchanged' });
  expect(await held()).toEqual([
    ['my-pack', 'Barons'],
    ['my-pack (2)', 'Earls'],
    ['my-pack (3)', 'Dukes'],
  ]);
});

test('of two packs of one name that are added at once, one is asked about', async () => {
  const { add } = library();
  const results = await Promise.allSettled([add('Barons'), add('Earls')]);
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test.for([' (conflicted copy 2027-01-01)', '.sync-conflict-20270101-ABC', ' - Copy', '-ノートPC'])(
  "a sync tool's copy named with %j is listed, played and removed by itself",
  async (ending) => {
    const { packs, add, nameIn, fileOf, held } = library();
    const { id } = await add('Barons');
    copyFileSync(fileOf(id), fileOf(id + ending));
    await add('Earls').catch(() => packs.settle('my-pack', 'replace'));
    const [own, copy] = await packs.list();
    expect([own.copy, copy.copy]).toEqual([undefined, `${id}${ending}.json`]);
    expect(await nameIn(copy.id)).toBe('Barons');
    await packs.remove(copy.id);
    expect(await held()).toEqual([['my-pack', 'Earls']]);
  },
);

test('a pack that a sync tool changes while the app is open is read again', async () => {
  const { add, packs, held, fileOf } = library();
  const { id } = await add('Barons');
  await held();
  writeFileSync(fileOf(id), readFileSync(fileOf(id), 'utf8').replace('Barons', 'Earls'));
  expect(await held()).toEqual([['my-pack', 'Earls']]);
  writeFileSync(fileOf(id), '{');
  expect(await packs.list()).toMatchObject([{ holds: {}, fault: { code: 'packDamaged' } }]);
});

test('a pack kept by a newer version is named as that, is not played, and is not replaced unasked', async () => {
  const { add, packs, fileOf } = library();
  const { id } = await add('Barons');
  for (const rest of [JSON.parse(readFileSync(fileOf(id), 'utf8')), { name: 'my-pack', archive: 'new' }]) {
    writeFileSync(fileOf(id), JSON.stringify({ ...rest, format: FORMAT + 1 }));
    expect(await packs.list()).toMatchObject([{ name: 'my-pack', holds: {}, fault: { code: 'packKeptNewer' } }]);
    await expect(packs.combined('battle', [id])).rejects.toThrow('packUnusable');
    await expect(add('Barons')).rejects.toThrow('packNameTaken');
  }
});

test('the files for authors are written beside a folder that has been edited, and only once', async () => {
  const home = temporaryFolder();
  const write = async () => dirname(await writeAuthorFiles(join(home, 'for-authors')));
  const first = await write();
  const clean = readFileSync(join(first, 'arena.json'), 'utf8');
  expect(await write()).toBe(first);
  writeFileSync(join(first, 'arena.json'), '// my work');
  const second = await write();
  expect(await write()).toBe(second);
  expect(readFileSync(join(first, 'arena.json'), 'utf8')).toBe('// my work');
  expect(readFileSync(join(second, 'arena.json'), 'utf8')).toBe(clean);
  expect(readdirSync(home)).toEqual(['for-authors', 'for-authors-2']);
});
