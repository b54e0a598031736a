import { randomUUID } from 'node:crypto';
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answer } from '#main/app/requests.ts';
import { Session } from '#main/app/session.ts';
import { Preference } from '#main/storage/preference.ts';
import { writeSave } from '#main/storage/save.ts';
import { recentSchema, SaveStore } from '#main/storage/save-store.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import { toySave } from '#test/support/toy.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

const picture = 'data:image/jpeg;base64,AAAA';

/** The app on one computer, as its window would ask it. */
function computer(home = temporaryFolder()) {
  const folder = join(home, 'saves');
  mkdirSync(folder, { recursive: true });
  const onMoved = vi.fn((from, to) => session.moved(from, to));
  const discard = vi.fn(async (path) => rmSync(path));
  const saveStore = new SaveStore(folder, { onMoved, discard, recent: new Preference(join(home, 'recent.json'), recentSchema) });
  const session = new Session(saveStore, scriptedBots(''));
  onTestFinished(() => saveStore.flush());
  async function ask(channel, argument?) {
    const reply = await answer(channel, argument, { session, saveStore, log: console.error });
    await saveStore.flush();
    if (reply.fault) throw reply.fault;
    return reply.value;
  }
  return {
    home,
    folder,
    saveStore,
    session,
    onMoved,
    discard,
    ask,
    id: () => session.resume()?.update.id,
    start: () => ask('start', { game: 'realm', players: [{ name: '', control: 'person' }], options: { seats: 1 } }),
    play: (type = 'step') => ask('act', { serial: session.resume().update.serial, actions: [{ type }] }),
    rounds: async () => (await ask('saves')).map(({ round }) => round).sort((a, b) => a - b),
  };
}

async function played(steps) {
  const app = computer();
  await app.start();
  for (let step = 0; step < steps; step++) await app.play();
  return { ...app, game: app.id(), path: join(app.folder, `${app.id()}.json`) };
}

const atStep = (steps) => toySave(...Array(steps).fill('step'));
const sync = (from, to) => cpSync(from.folder, to.folder, { recursive: true });

const COPIES = ['* (conflicted copy).json', '*.sync-conflict-1.json', '* - Copy.json', 'Friday.hexhall', 'セーブ', '*.json.bak'];

test.for(COPIES)('a save called %s is listed, is not deleted with the game, and is never played over', async (pattern) => {
  const { folder, game, ask, play, rounds } = await played(2);
  const path = join(folder, pattern.replace('*', game));
  await writeSave(path, { ...atStep(7), picture });
  const bytes = readFileSync(path);
  expect(await rounds()).toEqual([2, 7]);
  await ask('deleteSave', game);
  const [copy, ...others] = await ask('saves');
  expect([copy, others]).toMatchObject([{ round: 7, events: 7, copy: { file: pattern.replace('*', game) } }, []]);
  expect(await ask('savePicture', copy.id)).toBe(picture);

  await ask('load', copy.id);
  await play();
  expect(await rounds()).toEqual([7, 8]);
  expect(readFileSync(path)).toEqual(bytes);
  await ask('renameSave', { id: copy.id, name: 'Theirs' });
  expect(await ask('saves')).toContainEqual(expect.objectContaining({ id: copy.id, name: 'Theirs' }));
  await ask('deleteSave', copy.id);
  expect(await rounds()).toEqual([8]);
});

test('other files and half-written ones are passed over, and a copy that is cut off is listed with its cause', async () => {
  const { folder, path, ask } = await played(1);
  const text = readFileSync(path, 'utf8');
  const others = { 'desktop.ini': '[x]', '.DS_Store': '\0\0', 'empty.json': '', '.syncthing.a.json.tmp': text };
  for (const [name, data] of Object.entries({ ...others, 'cut.json': text.slice(0, 200) }))
    writeFileSync(join(folder, name), data);
  mkdirSync(join(folder, 'old'));
  expect((await ask('saves')).map(({ round, fault }) => round ?? fault.code).sort()).toEqual([1, 'saveCutOff']);
});

test("a copy's earlier autosaves are not listed beside it, and it is deleted with them and nothing else", async () => {
  const { folder, game, ask, rounds } = await played(3);
  for (const ending of ['json', 'previous', 'previous-2'])
    copyFileSync(join(folder, `${game}.${ending}`), join(folder, `${game} - Copy.${ending}`));
  expect(await rounds()).toEqual([3, 3]);

  const own = readdirSync(folder).filter((name) => !name.includes('Copy'));
  await ask('deleteSave', (await ask('saves')).find(({ copy }) => copy).id);
  expect(readdirSync(folder)).toEqual(own);
});

test('where there is no trash, no file is touched before the second answer', async () => {
  const { folder, game, ask, discard } = await played(5);
  await writeSave(join(folder, `${game} (conflicted copy).json`), atStep(7));
  const before = readdirSync(folder);
  discard.mockRejectedValue(new Error('no trash'));
  await expect(ask('deleteSave', game)).rejects.toMatchObject({ code: 'trashFailed' });
  expect(readdirSync(folder)).toEqual(before);
  await ask('destroySave', game);
  expect(readdirSync(folder)).toEqual([`${game} (conflicted copy).json`]);
});

test.for([
  ['a picture', ({ ask, game }) => ask('setPicture', { id: game, picture }), 2],
  ['a move', ({ play }) => play(), 3],
])('%s does not overwrite a file that something else has changed', async ([, change, own]) => {
  const app = await played(2);
  await writeSave(app.path, atStep(9));
  const theirs = readFileSync(app.path);
  await change(app);
  expect(readFileSync(app.path)).toEqual(theirs);
  expect(app.onMoved).toHaveBeenCalledExactlyOnceWith(app.game, app.id());
  expect(await app.rounds()).toEqual([own, 9]);
  await app.play();
  expect(await app.rounds()).toEqual([own + 1, 9]);
});

test('"Save as" keeps the game on the table, and not a file that has replaced it', async () => {
  const { path, game, ask } = await played(2);
  await writeSave(path, atStep(9));
  await ask('copySave', { id: game, name: 'Mine' });
  expect(await ask('saves')).toContainEqual(expect.objectContaining({ name: 'Mine', round: 2 }));
});

test('a named save never changes, and playing from it makes a new game', async () => {
  const { folder, game, ask, play, id } = await played(2);
  const named = await ask('copySave', { id: game, name: 'Before the dragon' });
  const bytes = readFileSync(join(folder, `${named}.json`));
  await ask('load', named);
  await ask('setPicture', { id: id(), picture });
  await ask('leave');
  expect(await ask('saves')).toHaveLength(2);

  await ask('load', named);
  await play();
  expect(readFileSync(join(folder, `${named}.json`))).toEqual(bytes);
  const [newest, ...others] = await ask('saves');
  expect(newest).toMatchObject({ id: id(), round: 3 });
  expect([newest.name, newest.frozen]).toEqual([undefined, undefined]);
  expect(others).toContainEqual(expect.objectContaining({ id: named, name: 'Before the dragon', frozen: true, round: 2 }));
});

test('a game that is only renamed goes on saving itself under that name', async () => {
  const { game, ask, play } = await played(2);
  await ask('leave');
  await ask('renameSave', { id: game, name: 'Fridays' });
  await ask('load', game);
  await play();
  expect(await ask('saves')).toMatchObject([{ id: game, name: 'Fridays', round: 3 }]);
});

test.for([
  [['json'], 4],
  [['json', 'latest'], 3],
])('a game whose %s files are gone is listed, and recovered', async ([endings, round]) => {
  const { home, folder } = await played(4);
  for (const name of readdirSync(folder)) if (endings.some((ending) => name.endsWith(ending))) rmSync(join(folder, name));
  const { ask } = computer(home);
  const listed = await ask('saves');
  expect(listed).toMatchObject([{ round }]);
  const { warning, update } = await ask('load', listed[0].id);
  expect(warning.code).toBe('saveRecovered');
  expect(await ask('saves')).toMatchObject([{ id: update.id, round }]);
});

test('a date in the future does not come first, unless that game was the last played here', async () => {
  const { home, folder, game, ask, play } = await played(1);
  const tomorrow = Date.now() + 86_400_000;
  const [dated, stamped] = [randomUUID(), randomUUID()];
  await writeSave(join(folder, `${dated}.json`), atStep(2));
  utimesSync(join(folder, `${dated}.json`), new Date(tomorrow), new Date(tomorrow));
  await writeSave(join(folder, `${stamped}.json`), atStep(3), { savedAt: tomorrow, revisions: [] });
  expect((await ask('saves'))[0].id).toBe(game);

  await ask('load', dated);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(tomorrow);
  await play();
  clock.mockRestore();
  expect((await computer(home).ask('saves'))[0].id).toBe(dated);
});

test('two computers that take turns at one game keep one game', async () => {
  const first = await played(2);
  const second = computer();
  for (const [from, to] of [
    [first, second],
    [second, first],
    [first, second],
  ]) {
    await from.ask('leave');
    sync(from, to);
    await to.ask('load', first.game);
    await to.play();
    expect(await to.ask('saves')).toHaveLength(1);
  }
  expect(await second.rounds()).toEqual([5]);
  expect(readdirSync(second.folder)).toHaveLength(5);
});

test('a position whose file was replaced while the app was closed is listed, and becomes a game when it is played', async () => {
  const first = await played(2);
  const second = computer();
  sync(first, second);
  await second.ask('load', first.game);
  for (let step = 0; step < 5; step++) await second.play();
  await first.play('draw');
  await first.play();
  sync(second, first);

  const later = computer(first.home);
  expect(await later.rounds()).toEqual([3, 7]);
  expect(await later.ask('saves')).toContainEqual(expect.objectContaining({ round: 3, copy: 'replaced' }));
  await later.ask('deleteSave', first.game);
  const [{ id }] = await later.ask('saves');
  await later.ask('load', id);
  await later.play();
  expect(await later.ask('saves')).toMatchObject([{ round: 4 }]);
});

test('folders that are copied over each other at any moment lose no position that either computer saved last', async () => {
  const events = fc.array(fc.tuple(fc.nat(1), fc.constantFrom('play', 'play', 'sync', 'restart', 'picture'), fc.nat(9)), {
    minLength: 8,
    maxLength: 16,
  });
  const property = fc.asyncProperty(events, async (script) => {
    const apps = [await played(1), computer()];
    sync(...apps);
    const last = [];
    for (const [side, event, pick] of script) {
      if (event === 'restart') apps[side] = computer(apps[side].home);
      const app = apps[side];
      if (event === 'sync') sync(app, apps[1 - side]);
      if (event === 'picture' && app.id()) await app.ask('setPicture', { id: app.id(), picture });
      if (event === 'play') {
        const saves = await app.ask('saves');
        if (!app.id()) await app.ask('load', saves[pick % saves.length].id);
        // Each computer has a move of its own, so that their games never meet again.
        await app.play(side ? 'draw' : 'step');
        last[side] = JSON.stringify(app.session.evidence().match.record.actions).slice(0, -1);
      }
      for (const [each, position] of last.entries()) {
        if (!position) continue;
        const saveStore = new SaveStore(apps[each].folder);
        const games = await Promise.all((await saveStore.list()).map(({ id }) => saveStore.read(id)));
        expect(games.some(({ save }) => JSON.stringify(save.match.record.actions).startsWith(position))).toBe(true);
      }
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});
