import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readSave } from '../../../main/storage/save';
import { Shelf } from '../../../main/storage/shelf';
import { temporaryFolder } from '../../support/folder';
import { toy, toySave } from '../../support/toy';

vi.mock('../../../main/games/registry', async () => (await import('../../support/toy')).registry);

function newShelf() {
  const folder = join(temporaryFolder(), 'saves');
  const onSaving = vi.fn();
  const shelf = new Shelf(folder, { onSaving });
  const id = randomUUID();
  const save = toySave();
  const step = () => {
    save.match.act(0, [{ type: 'step' }]);
    shelf.autosave(id, save);
  };
  const stepAndWait = () => {
    step();
    return shelf.flush();
  };
  return { folder, shelf, onSaving, id, path: join(folder, `${id}.json`), step, stepAndWait };
}

test('there are no saves before the first game', async () => {
  expect(await newShelf().shelf.list()).toEqual([]);
});

test('a newer autosave replaces one that waits', async () => {
  const { folder, shelf, id, path, step, stepAndWait } = newShelf();
  await stepAndWait();
  for (let count = 0; count < 50; count++) step();
  await shelf.flush();
  expect((await readSave(path)).match.state).toMatchObject({ steps: 51 });
  expect(readdirSync(folder).sort()).toEqual([`${id}.json`, `${id}.previous`]);
});

test('the list follows the game, newest first, and an unreadable save hides no other', async () => {
  const { folder, shelf, id, stepAndWait } = newShelf();
  await stepAndWait();
  const broken = randomUUID();
  writeFileSync(join(folder, `${broken}.json`), '');
  utimesSync(join(folder, `${broken}.json`), 1000, 1000);
  writeFileSync(join(folder, 'notes.json'), 'not ours');
  const unreadable = { id: broken, savedAt: 1_000_000, fault: { code: 'saveEmpty' } };
  expect(await shelf.list()).toMatchObject([{ id, round: 1, outcome: null }, unreadable]);
  await stepAndWait();
  expect(await shelf.list()).toMatchObject([{ id, round: 2 }, unreadable]);
});

test('a later run lists a save without reading it again, unless it has changed', async () => {
  const { folder, shelf, id, path, stepAndWait } = newShelf();
  await stepAndWait();
  const listed = await shelf.list();
  const create = vi.spyOn(toy, 'create');
  expect(await new Shelf(folder).list()).toEqual(listed);
  expect(create).not.toHaveBeenCalled();
  truncateSync(path, 100);
  expect(await new Shelf(folder).list()).toMatchObject([{ id, fault: { code: 'saveCutOff' } }]);
});

test('when the newest autosave is cut off the one before loads, and the damaged file is never written to', async () => {
  const { shelf, id, path, stepAndWait } = newShelf();
  await stepAndWait();
  await stepAndWait();
  truncateSync(path, 100);
  const damaged = readFileSync(path);
  expect(await shelf.list()).toMatchObject([{ id, round: 1 }]);

  const loaded = await shelf.load(id);
  expect(loaded).toMatchObject({ recovered: true, save: { match: { state: { steps: 1 } } } });
  shelf.autosave(loaded.id, loaded.save);
  expect(await shelf.list()).toMatchObject([
    { id: loaded.id, round: 1 },
    { id, fault: { code: 'saveCutOff' } },
  ]);
  expect(readFileSync(path)).toEqual(damaged);
});

test('when both autosaves are damaged, the cause given is that of the newest', async () => {
  const { folder, shelf, id, path, stepAndWait } = newShelf();
  await stepAndWait();
  truncateSync(path, 100);
  writeFileSync(join(folder, `${id}.previous`), '');
  await expect(shelf.load(id)).rejects.toMatchObject({ code: 'saveCutOff' });
});

test('a save from a newer version is not passed over for an older autosave', async () => {
  const { shelf, id, path, stepAndWait } = newShelf();
  await stepAndWait();
  await stepAndWait();
  writeFileSync(path, '{"hexhall":"save","format":99}');
  await expect(shelf.load(id)).rejects.toMatchObject({ code: 'saveNewer' });
});

test('a failed write is reported once, and so is the next that works', async () => {
  const { folder, onSaving, path, stepAndWait } = newShelf();
  writeFileSync(folder, 'a file where the folder should be');
  await stepAndWait();
  await stepAndWait();
  expect(onSaving.mock.calls).toMatchObject([[{ code: 'saveFailed' }]]);
  rmSync(folder);
  await stepAndWait();
  expect(onSaving.mock.calls).toMatchObject([[{ code: 'saveFailed' }], [null]]);
  expect((await readSave(path)).match.state).toMatchObject({ steps: 3 });
});

test('a failed write is tried again before quitting, with no further move', async () => {
  const { folder, shelf, path, stepAndWait } = newShelf();
  writeFileSync(folder, '');
  await stepAndWait();
  rmSync(folder);
  await shelf.flush();
  expect((await readSave(path)).match.state).toMatchObject({ steps: 1 });
});

test('a deleted game leaves nothing, even with an autosave on its way', async () => {
  const { folder, shelf, id, step, stepAndWait } = newShelf();
  await stepAndWait();
  writeFileSync(join(folder, `${id}.json.tmp-123`), 'half a save');
  step();
  step();
  await shelf.delete(id);
  await shelf.flush();
  expect(readdirSync(folder)).toEqual([]);
  await expect(shelf.load(id)).rejects.toMatchObject({ code: 'saveMissing' });
});
