import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '#main/app/session.ts';
import { inspect } from '#main/cli/inspect.ts';
import { writeSave } from '#main/storage/save.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import { toy } from '#test/support/toy.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);
afterEach(() => vi.restoreAllMocks());

/** Makes one part of the toy's rules fail once a second step has been taken. */
function spoil(part) {
  const { create } = toy;
  vi.spyOn(toy, 'create').mockImplementation((...given) => {
    const rules = create(...given);
    const spoiled = (state, ...rest) => {
      const result = rules[part](state, ...rest);
      if (state.steps > 1) throw new Error(`a defect in ${part}`);
      return result;
    };
    return { ...rules, [part]: spoiled };
  });
}

function sitDown(control) {
  const folder = temporaryFolder();
  const saveStore = new SaveStore(folder);
  onTestFinished(() => saveStore.flush());
  const session = new Session(saveStore, scriptedBots(`return { type: 'step' }`), () => 1);
  return {
    folder,
    saveStore,
    session,
    ...session.start({ game: 'realm', players: [{ name: '', control }], options: { seats: 1 } }),
  };
}

const STEP = [{ type: 'step' }];

test.for(['apply', 'decision', 'view', 'explain', 'check'])(
  'a defect in %s leaves the game and its save at the move before, and the evidence reproduces it',
  async (part) => {
    spoil(part);
    const { folder, saveStore, session, update } = sitDown('person');
    const { serial } = session.act(update.serial, STEP);
    expect(() => session.act(serial, STEP)).toThrow(`a defect in ${part}`);
    expect((await saveStore.read(update.id)).save.match.record).toMatchObject({ state: { steps: 1 }, actions: STEP });

    const file = join(folder, 'report.hexhall');
    await writeSave(file, session.evidence());
    expect((await inspect(file)).defect).toContain(`a defect in ${part}`);

    const resumed = session.resume().update;
    expect(resumed).toMatchObject({ view: { steps: 1 }, log: { events: STEP }, canUndo: true });
    expect(session.undo(resumed.serial).view.steps).toBe(0);
    vi.restoreAllMocks();
    expect((await inspect(file)).defect).toBeNull();
  },
);

test("a defect in the computer's move keeps its moves before", async () => {
  spoil('check');
  const { saveStore, session, update } = sitDown('normal');
  await expect(session.proceed(update.serial)).rejects.toThrow('a defect in check');
  expect((await saveStore.read(update.id)).save.match.state.steps).toBe(1);
  expect(session.evidence().failedMove).toEqual(STEP);
});
