import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { FORMAT } from '#main/engine/migration.ts';
import { Drafts } from '#main/storage/drafts.ts';
import { temporaryFolder } from '#test/support/folder.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

const game = 'realm';
const id = randomUUID();
const draft = { id, slot: 'new', name: '', list: ['a'], replaces: { id: randomUUID(), revision: 'abc' } };

test('the last of many changes is on the disk, with its format, for the next run', async () => {
  const folder = temporaryFolder();
  const drafts = new Drafts(folder);
  for (const name of ['H', 'Hi', 'Hi ']) void drafts.keep({ game, ...draft, name });
  await drafts.flush();
  expect(await new Drafts(folder).all(game)).toEqual([{ ...draft, name: 'Hi ' }]);
  expect(JSON.parse(readFileSync(join(folder, game, `${id}.json`), 'utf8')).format).toBe(FORMAT);
});

test('changes and discards take effect in the order in which they were sent', async () => {
  const folder = temporaryFolder();
  const drafts = new Drafts(folder);
  await Promise.all([drafts.keep({ game, ...draft }), drafts.discard({ game, id }), drafts.keep({ game, ...draft })]);
  expect(await new Drafts(folder).all(game)).toEqual([draft]);
  await Promise.all([drafts.keep({ game, ...draft }), drafts.discard({ game, id })]);
  expect([await drafts.all(game), readdirSync(join(folder, game))]).toEqual([[], []]);
});

test('a draft that cannot be written is reported, is kept in memory, and is tried again on quitting', async () => {
  const folder = temporaryFolder();
  const drafts = new Drafts(folder);
  writeFileSync(join(folder, game), '');
  await expect(drafts.keep({ game, ...draft })).rejects.toThrow('listNotSaved');
  expect(await drafts.all(game)).toEqual([draft]);
  rmSync(join(folder, game));
  await drafts.flush();
  expect(await new Drafts(folder).all(game)).toEqual([draft]);
});

test('a draft of a newer format is neither offered nor touched', async () => {
  const folder = temporaryFolder();
  const drafts = new Drafts(folder);
  await drafts.keep({ game, ...draft });
  const path = join(folder, game, `${id}.json`);
  const text = JSON.stringify({ ...draft, format: FORMAT + 1 });
  writeFileSync(path, text);
  expect(await drafts.all(game)).toEqual([]);
  await drafts.keep({ game, ...draft, id: randomUUID() });
  expect(readFileSync(path, 'utf8')).toBe(text);
});
