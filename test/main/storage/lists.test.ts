import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkList, Lists } from '../../../main/storage/lists';
import { temporaryFolder } from '../../support/folder';

vi.mock('../../../main/games/registry', async () => (await import('../../support/toy')).registry);

const game = 'realm';

test('a list is kept, renamed and deleted, and its name is never a path', async () => {
  const folder = temporaryFolder();
  const lists = new Lists(folder);
  const { id } = await lists.keep({ game, name: '../CON: <b>', list: ['a'] });
  expect(readdirSync(join(folder, game))).toEqual([`${id}.json`]);
  await lists.keep({ game, id, name: 'Second', list: ['b'] });
  expect(await new Lists(folder).all(game)).toEqual({ lists: [{ id, name: 'Second', list: ['b'] }], damaged: 0 });
  await lists.delete(game, id);
  expect(await lists.all(game)).toEqual({ lists: [], damaged: 0 });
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
