import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { FORMAT } from '#main/engine/migration.ts';
import { faultText } from '#main/storage/faults.ts';
import { decodeSave, encodeSave, readSave, writeSave } from '#main/storage/save.ts';
import { Fault } from '#shared/fault.ts';
import { MOST_SAVE_BYTES } from '#shared/ipc.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { type Move, toySave } from '#test/support/toy.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

function causeOf(text: string): string | undefined {
  try {
    decodeSave(text);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    expect(faultText(error)).toMatch(/^[A-Z].* .*\.$/);
    return error.code;
  }
}

function withState(change: object): string {
  const save = toySave();
  Object.assign(save.match.state as object, change);
  return encodeSave(save);
}

const good = encodeSave(toySave('step', 'draw'));

test('a save comes back whole, and rolls what it would have rolled', async () => {
  const path = join(temporaryFolder(), 'new folder', 'game.json');
  const { match, ...rest } = toySave('step', 'draw', 'roll');
  await writeSave(path, { ...rest, match });
  const loaded = await readSave(path);
  expect(loaded).toMatchObject({ ...rest, format: FORMAT });
  for (let rolls = 0; rolls < 20; rolls++) for (const each of [match, loaded.match]) each.act(0, [{ type: 'roll' }]);
  expect(loaded.match.record).toEqual(match.record);
});

test('a save keeps the content that its game began with', () => {
  const content = { title: 'An older edition' };
  expect(decodeSave(encodeSave({ ...toySave(), content })).content).toEqual(content);
});

test('what was undone is gone from the next save', () => {
  const save = toySave('step', 'step');
  encodeSave(save);
  save.match.undo();
  save.match.act(0, [{ type: 'draw' }]);
  expect(encodeSave(save)).toBe(good);
});

test('the content is not serialised again when its game is saved again', () => {
  const toJSON = vi.fn(() => ({ title: 'Toy' }));
  const save = { ...toySave(), content: { toJSON } };
  const first = encodeSave(save);
  toJSON.mockClear();
  expect(encodeSave(save)).toBe(first);
  expect(toJSON).not.toHaveBeenCalled();
});

test('a long log is saved whole as it grows and shrinks', () => {
  const save = toySave(...Array<Move>(600).fill('step'));
  encodeSave(save);
  for (let count = 0; count < 400; count++) save.match.undo();
  for (let count = 0; count < 400; count++) save.match.act(0, [{ type: 'draw' }]);
  expect(decodeSave(encodeSave(save)).match.record).toEqual(save.match.record);
});

test('a move made while a save is written is no part of it', async () => {
  const path = join(temporaryFolder(), 'game.json');
  const save = toySave(...Array<Move>(20_000).fill('roll'));
  const before = structuredClone(save.match.record);
  const written = writeSave(path, save);
  save.match.act(0, [{ type: 'roll' }]);
  await written;
  expect((await readSave(path)).match.record).toEqual(before);
});

const pretty = JSON.stringify(JSON.parse(good), null, 2);

test.for([
  ['a byte-order mark', `\ufeff${good}`],
  ['Windows line ends', pretty.replaceAll('\n', '\r\n')],
  ['no last line end', good.trimEnd()],
  ['UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
] as const)('a save with %s opens like a clean one', async ([, bytes]) => {
  const path = join(temporaryFolder(), 'Renamed.HEXHALL');
  writeFileSync(path, bytes);
  expect(encodeSave(await readSave(path))).toBe(good);
});

test.for([good.trimEnd(), pretty])('a save cut off at any point is called cut off, in layout %#', (text) => {
  const causes = new Set(Array.from({ length: text.length - 1 }, (_, end) => causeOf(text.slice(0, end + 1))));
  expect([...causes]).toEqual(['saveCutOff']);
});

test.for([
  ['an empty file', '', 'saveEmpty'],
  ['prose', 'Dear diary', 'notASave'],
  ['zeros', '\0'.repeat(500), 'notASave'],
  ['other JSON', '{"format":1}', 'notASave'],
  ['endless brackets', '['.repeat(1_000_000), 'saveTooDeep'],
  ['a deep state', withState({ hands: JSON.parse(`${'['.repeat(200)}${']'.repeat(200)}`) }), 'saveTooDeep'],
  ['a picture from elsewhere', encodeSave({ ...toySave(), picture: 'picture.jpg' }), 'saveInvalid'],
  ['null', 'null', 'notASave'],
  ['a changed number', good.replace('"steps":1', '"steps":9'), 'saveAltered'],
  ['a broken middle', good.replace('"steps":1', '"steps:1'), 'saveAltered'],
  ['a missing body', '{"hexhall":"save","format":1}', 'saveAltered'],
  ['a newer format', `{"hexhall":"save","format":${FORMAT + 1},"other":[]}`, 'saveNewer'],
  ['a game that came later', encodeSave({ ...toySave(), game: 'chess' as 'realm' }), 'saveNewer'],
  ['a state of the wrong shape', withState({ hands: 3 }), 'saveInvalid'],
  ['a state that breaks an invariant', withState({ steps: -1 }), 'saveInvalid'],
  ['too few players', encodeSave({ ...toySave(), players: [] }), 'saveInvalid'],
  ['invalid content', encodeSave({ ...toySave(), content: {} }), 'saveInvalid'],
] as const)('%s is refused with its cause', ([, text, cause]) => {
  expect(causeOf(text)).toBe(cause);
});

test('a file that is absent, too large or a folder is refused with its cause', async () => {
  const folder = temporaryFolder();
  await expect(readSave(join(folder, 'absent.json'))).rejects.toMatchObject({ code: 'saveMissing' });
  await expect(readSave(folder)).rejects.toMatchObject({ code: 'notASave' });
  const large = join(folder, 'large.hexhall');
  writeFileSync(large, good);
  truncateSync(large, MOST_SAVE_BYTES + 1);
  await expect(readSave(large)).rejects.toMatchObject({ code: 'saveTooLarge' });
});
