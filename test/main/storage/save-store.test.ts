import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSave, writeSave } from '#main/storage/save.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { writeWhole } from '#main/storage/write.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { toy, toySave } from '#test/support/toy.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);
vi.mock('#main/storage/write.ts', { spy: true });

function failWrites(code: string): void {
  vi.mocked(writeWhole).mockRejectedValue({ code });
  onTestFinished(() => void vi.mocked(writeWhole).mockReset());
}

const endingsIn = (folder) =>
  readdirSync(folder)
    .map((name) => extname(name).slice(1))
    .sort();
const latestIn = (folder) =>
  join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.latest')),
  );

function newSaveStore() {
  const folder = join(temporaryFolder(), 'saves');
  const onSaving = vi.fn();
  const trash = temporaryFolder();
  const discard = vi.fn(async (path: string) => renameSync(path, join(trash, basename(path))));
  const saveStore = new SaveStore(folder, { onSaving, discard });
  const id = randomUUID();
  const save = toySave();
  const step = () => {
    save.match.act(0, [{ type: 'step' }]);
    saveStore.autosave(id, save);
  };
  const stepAndWait = () => {
    step();
    return saveStore.flush();
  };
  return { folder, trash, discard, saveStore, onSaving, id, save, path: join(folder, `${id}.json`), step, stepAndWait };
}

test('there are no saves before the first game', async () => {
  expect(await newSaveStore().saveStore.list()).toEqual([]);
});

test('a newer autosave replaces one that waits', async () => {
  const { folder, saveStore, path, step, stepAndWait } = newSaveStore();
  await stepAndWait();
  for (let count = 0; count < 50; count++) step();
  await saveStore.flush();
  expect((await readSave(path)).match.state).toMatchObject({ steps: 51 });
  expect(endingsIn(folder)).toEqual(['json', 'latest', 'previous']);
});

test('the list follows the game, newest first, and an unreadable save hides no other', async () => {
  const { folder, saveStore, id, stepAndWait } = newSaveStore();
  await stepAndWait();
  const broken = randomUUID();
  writeFileSync(join(folder, `${broken}.json`), '');
  utimesSync(join(folder, `${broken}.json`), 1000, 1000);
  writeFileSync(join(folder, 'notes.json'), 'not ours');
  const unreadable = { id: broken, savedAt: 1_000_000, fault: { code: 'saveEmpty' } };
  expect(await saveStore.list()).toMatchObject([{ id, round: 1, outcome: null }, unreadable]);
  await stepAndWait();
  expect(await saveStore.list()).toMatchObject([{ id, round: 2 }, unreadable]);
});

test('a save is listed from the start of its file, unless its length has changed', async () => {
  const { folder, saveStore, id, path, stepAndWait } = newSaveStore();
  await stepAndWait();
  const listed = await saveStore.list();
  const create = vi.spyOn(toy, 'create');
  expect(await new SaveStore(folder).list()).toEqual(listed);
  expect(create).not.toHaveBeenCalled();
  for (const file of [path, latestIn(folder)]) truncateSync(file, 100);
  expect(await new SaveStore(folder).list()).toMatchObject([{ id, fault: { code: 'saveCutOff' } }]);
});

test('when the newest autosave is cut off the one before loads, and the damaged file is never written to', async () => {
  const { folder, saveStore, id, path, stepAndWait } = newSaveStore();
  await stepAndWait();
  await stepAndWait();
  for (const file of [path, latestIn(folder)]) truncateSync(file, 100);
  const damaged = readFileSync(path);
  expect(await saveStore.list()).toMatchObject([{ id, round: 1 }]);

  const loaded = await saveStore.load(id);
  expect(loaded).toMatchObject({ recovered: true, save: { match: { state: { steps: 1 } } } });
  saveStore.autosave(loaded.id, loaded.save);
  expect(await saveStore.list()).toMatchObject([
    { id: loaded.id, round: 1 },
    { id, fault: { code: 'saveCutOff' } },
  ]);
  expect(readFileSync(path)).toEqual(damaged);
});

test('when both autosaves are damaged, the cause given is that of the newest', async () => {
  const { folder, saveStore, id, path, stepAndWait } = newSaveStore();
  await stepAndWait();
  truncateSync(path, 100);
  for (const file of [join(folder, `${id}.previous`), latestIn(folder)]) writeFileSync(file, '');
  await expect(saveStore.load(id)).rejects.toMatchObject({ code: 'saveCutOff' });
});

test('a save from a newer version is not passed over for an older autosave', async () => {
  const { saveStore, id, path, stepAndWait } = newSaveStore();
  await stepAndWait();
  await stepAndWait();
  writeFileSync(path, '{"hexhall":"save","format":99}');
  await expect(saveStore.load(id)).rejects.toMatchObject({ code: 'saveNewer' });
});

test('a failed write is reported once, and so is the next that works', async () => {
  const { folder, onSaving, path, stepAndWait } = newSaveStore();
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
  const { folder, saveStore, path, stepAndWait } = newSaveStore();
  writeFileSync(folder, '');
  await stepAndWait();
  rmSync(folder);
  await saveStore.flush();
  expect((await readSave(path)).match.state).toMatchObject({ steps: 1 });
});

test('a deleted game leaves nothing, even with an autosave on its way', async () => {
  const { folder, saveStore, id, step, stepAndWait } = newSaveStore();
  await stepAndWait();
  writeFileSync(join(folder, `${id}.json.tmp-123`), 'half a save');
  step();
  step();
  await saveStore.delete(id);
  await saveStore.flush();
  expect(readdirSync(folder)).toEqual([]);
  await expect(saveStore.load(id)).rejects.toMatchObject({ code: 'saveMissing' });
});

test('the last few positions are kept, and the latest that is whole loads', async () => {
  const { folder, saveStore, id, save, stepAndWait } = newSaveStore();
  for (let count = 0; count < 6; count++) await stepAndWait();
  saveStore.autosave(id, { ...save, name: 'Only a new name' });
  await saveStore.flush();
  expect(readdirSync(folder)).toHaveLength(5);
  for (const [name, steps] of [
    [`${id}.json`, 6],
    [basename(latestIn(folder)), 5],
    [`${id}.previous`, 4],
    [`${id}.previous-2`, 3],
  ] as const) {
    truncateSync(join(folder, name), 50);
    expect(await saveStore.read(id)).toMatchObject({ recovered: true, save: { match: { state: { steps } } } });
  }
});

test('damage that keeps the length is found on loading, and listed from then on', async () => {
  const { folder, saveStore, id, path, stepAndWait } = newSaveStore();
  await stepAndWait();
  rmSync(latestIn(folder));
  writeFileSync(path, readFileSync(path, 'utf8').replace('"steps":1', '"steps":2'));
  await expect(saveStore.load(id)).rejects.toMatchObject({ code: 'saveAltered' });
  expect(await new SaveStore(folder).list()).toMatchObject([{ id, fault: { code: 'saveAltered' } }]);
});

test.for([
  ['ENOSPC', 'diskFull'],
  ['EROFS', 'folderReadOnly'],
  ['EACCES', 'folderReadOnly'],
] as const)('with %s the game stays in the list, no autosave is lost, and saving resumes by itself', async ([error, code]) => {
  const { folder, saveStore, onSaving, id, path, stepAndWait } = newSaveStore();
  await stepAndWait();
  await stepAndWait();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  failWrites(error);
  for (let count = 0; count < 5; count++) await stepAndWait();
  expect(onSaving.mock.calls).toMatchObject([[{ code }]]);
  expect(saveStore.unsaved).toBe(true);
  expect(await saveStore.list()).toMatchObject([{ id, round: 7 }]);
  expect((await readSave(join(folder, `${id}.previous-2`))).match.state).toMatchObject({ steps: 1 });

  vi.mocked(writeWhole).mockReset();
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  await expect.poll(() => saveStore.unsaved, { timeout: 30_000 }).toBe(false);
  expect(onSaving).toHaveBeenLastCalledWith(null);
  expect((await readSave(path)).match.state).toMatchObject({ steps: 7 });
});

test.for(['../../up', 'CON', '..', '<b>bold</b>', '竜の冒険', 'a,"picture":"b', '{{name}} $t(x)'])(
  'the name %s stays text, and a renamed game keeps its date and picture',
  async (name) => {
    const { folder, saveStore } = newSaveStore();
    const picture = 'data:image/jpeg;base64,AAAA';
    const id = randomUUID();
    await writeSave(join(folder, `${id}.json`), { ...toySave(), picture, players: [{ name, control: 'person' }] });
    utimesSync(join(folder, `${id}.json`), 1000, 1000);
    await saveStore.rename(id, name);
    expect(await saveStore.list()).toMatchObject([{ id, name, players: [{ name }], savedAt: 1_000_000 }]);
    expect(await saveStore.picture(id)).toBe(picture);
    expect(readdirSync(join(folder, '..'), { recursive: true })).toEqual(['saves', join('saves', `${id}.json`)]);
  },
);

test('a game put back from the trash is listed again', async () => {
  const { trash, saveStore, id, path, stepAndWait } = newSaveStore();
  await stepAndWait();
  await stepAndWait();
  await saveStore.delete(id);
  expect(readdirSync(trash)).toEqual([`${id}.json`]);
  renameSync(join(trash, `${id}.json`), path);
  expect(await saveStore.list()).toMatchObject([{ id, round: 2 }]);
});

test('the earlier autosaves of a damaged game go to the trash with it', async () => {
  const { trash, saveStore, id, path, stepAndWait } = newSaveStore();
  await stepAndWait();
  await stepAndWait();
  truncateSync(path, 50);
  await saveStore.delete(id);
  expect(endingsIn(trash)).toEqual(['json', 'latest', 'previous']);
});

test('where there is no trash, nothing is deleted until it is asked for good', async () => {
  const { folder, discard, saveStore, id, stepAndWait } = newSaveStore();
  await stepAndWait();
  await stepAndWait();
  discard.mockRejectedValue(new Error('no trash'));
  await expect(saveStore.delete(id)).rejects.toMatchObject({ code: 'trashFailed' });
  expect(readdirSync(folder)).toHaveLength(3);
  await saveStore.delete(id, true);
  expect(readdirSync(folder)).toEqual([]);
});

test('of a large library, the game last played is listed by itself', async () => {
  const folder = temporaryFolder();
  const ids = await Promise.all([1, 2, 3].map(() => new SaveStore(folder).add(toySave())));
  const saveStore = new SaveStore(folder, { recent: { value: { game: ids[1] } } });
  expect(await saveStore.listRecent(2)).toMatchObject([{ id: ids[1], game: 'realm' }]);
  expect(await saveStore.listRecent(3)).toBeUndefined();
  expect(await new SaveStore(folder).listRecent(2)).toEqual([]);
});
