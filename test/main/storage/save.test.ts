import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { faultText } from '../../../main/storage/faults';
import { decodeSave, encodeSave, FORMAT, readSave, writeSave } from '../../../main/storage/save';
import { Fault } from '../../../shared/fault';
import { temporaryFolder } from '../../support/folder';
import { toySave } from '../../support/toy';

vi.mock('../../../main/games/registry', async () => (await import('../../support/toy')).registry);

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

test('the content is serialised once, however often its game is saved', () => {
  const toJSON = vi.fn(() => ({ title: 'Toy' }));
  const save = { ...toySave(), content: { toJSON } };
  expect(encodeSave(save)).toBe(encodeSave(save));
  expect(toJSON).toHaveBeenCalledOnce();
});

test('a save that has only been laid out anew still loads', () => {
  expect(causeOf(JSON.stringify(JSON.parse(good), null, 2))).toBeUndefined();
});

test('a save cut off at any point is called cut off', () => {
  const causes = new Set(Array.from({ length: good.length - 2 }, (_, end) => causeOf(good.slice(0, end + 1))));
  expect([...causes]).toEqual(['saveCutOff']);
});

test.for([
  ['an empty file', '', 'saveEmpty'],
  ['prose', 'Dear diary', 'notASave'],
  ['zeros', '\0'.repeat(500), 'notASave'],
  ['other JSON', '{"format":1}', 'notASave'],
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

test('a file that is absent, or a folder, is refused with its cause', async () => {
  const folder = temporaryFolder();
  await expect(readSave(join(folder, 'absent.json'))).rejects.toMatchObject({ code: 'saveMissing' });
  await expect(readSave(folder)).rejects.toMatchObject({ code: 'saveUnreadable', values: { reason: 'EISDIR' } });
});
