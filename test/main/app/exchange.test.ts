import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Exchange, fileNameFor } from '#main/app/exchange.ts';
import { filesNamed } from '#main/app/named.ts';
import { simulate } from '#main/cli/simulate.ts';
import { encodeSave } from '#main/storage/save.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { GAME_IDS } from '#shared/game.ts';
import { arranged } from '#test/support/arranged.ts';
import { temporaryFolder } from '#test/support/folder.ts';

function library(picked: string[] = [], named: string[] = []) {
  const saveStore = new SaveStore(temporaryFolder());
  return { saveStore, exchange: new Exchange(saveStore, { toOpen: async () => picked, toSave: async () => picked[0] }, named) };
}

test('an exported game is imported elsewhere as it was, and beside any earlier import', async () => {
  const path = join(temporaryFolder(), 'game.hexhall');
  const home = library([path]);
  const id = await home.saveStore.add({ ...arranged(), name: 'Ours', picture: 'data:image/jpeg;base64,AAAA' });
  expect(await home.exchange.export((await home.saveStore.read(id)).save, 'Ours')).toBe('game.hexhall');

  const { saveStore, exchange } = library([path]);
  await exchange.importPicked();
  await exchange.importBytes('dropped', readFileSync(path));
  const listed = await saveStore.list();
  expect(listed).toMatchObject([{ name: 'Ours' }, { name: 'Ours' }]);
  const original = encodeSave((await home.saveStore.read(id)).save);
  for (const each of listed) expect(encodeSave((await saveStore.read(each.id)).save)).toBe(original);
});

test('an export that is called off writes nothing', async () => {
  const { exchange } = library();
  expect(await exchange.export(arranged(), 'Ours')).toBeNull();
});

test.for(GAME_IDS)('a file of simulate imports once, under its own name, whatever is named beside it: %s', async (game) => {
  const saveDir = temporaryFolder();
  await simulate({ game, seats: ['random', 'random'], games: 1, seed: 1, stopAfter: 20, saveDir });
  writeFileSync(join(saveDir, 'Empty.hexhall'), '');
  const paths = [...readdirSync(saveDir).sort(), 'absent.hexhall'].map((name) => join(saveDir, name));
  const { saveStore, exchange } = library([], paths);
  expect(await exchange.importNamed()).toMatchObject([
    { file: 'Empty.hexhall', fault: { code: 'saveEmpty' } },
    { id: expect.any(String) },
    { fault: { code: 'saveMissing' } },
  ]);
  expect(await exchange.importNamed()).toEqual([]);
  expect(await saveStore.list()).toMatchObject([{ game, name: `${game}-1-1` }]);
});

test.for([
  ['Round 3, at last', 'Round 3 at last'],
  ['../../up\\and:out', 'up and out'],
  ['con', 'Hexhall con'],
  ['NUL.', 'Hexhall NUL'],
  ['..', 'Hexhall'],
  ['<b>竜の冒険</b>', 'b 竜の冒険 b'],
] as const)('the title %s suggests one plain file', ([title, name]) => {
  expect(fileNameFor(title)).toBe(`${name}.hexhall`);
});

test('the files of a command line are found among its switches, from where it was typed', () => {
  const files = [resolve('typed/A.HEXHALL'), resolve('b')];
  expect(filesNamed(['electron', '--inspect=0', '.', 'A.HEXHALL', '--user-data-dir=x', '../b'], true, 'typed')).toEqual(files);
  expect(filesNamed(['hexhall', 'A.HEXHALL', '../b'], false, 'typed')).toEqual(files);
});

test('a file manager may name a file by its address', () => {
  const file = resolve('My games/Зал.hexhall');
  const named = filesNamed(['hexhall', pathToFileURL(file).href, 'file://%'], false, 'typed');
  expect(named).toEqual([file, resolve('typed', 'file://%')]);
});
