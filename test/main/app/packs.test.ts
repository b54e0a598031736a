import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Replays } from '#main/app/replay.ts';
import { answer } from '#main/app/requests.ts';
import { Session } from '#main/app/session.ts';
import { simulate } from '#main/cli/simulate.ts';
import { builtInContent } from '#main/games/registry.ts';
import { Packs } from '#main/storage/packs/library.ts';
import { readSave } from '#main/storage/save.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { toMatch } from '#test/support/campaigns.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { heroPack, writePack } from '#test/support/pack.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import { playOn } from '#test/support/stored.ts';

const players = [{ name: '', control: 'person' }];
const NAME = 'realm-cards:wren.name';

function app(home = temporaryFolder()) {
  const saveStore = new SaveStore(join(home, 'saves'));
  const session = new Session(saveStore, scriptedBots(''), () => 1);
  const packs = new Packs(join(home, 'packs'), () => 'en');
  onTestFinished(() => {
    session.leave();
    return saveStore.flush();
  });
  const ask = async (channel, argument) => {
    const { value, fault } = await answer(channel, argument, { saveStore, session, packs, log: console.error });
    return value ?? fault;
  };
  const add = (name, files) => packs.add(writePack(join(temporaryFolder(), name), files));
  const start = (ids, heroes = ['wren']) =>
    ask('start', { game: 'realm', players, options: { scenario: 'corpse-king', heroes }, packs: ids });
  return { home, saveStore, session, packs, ask, add, start };
}

test('a save outlives its pack, with its names in the list, at the table and in a copy', async () => {
  const first = app();
  const { id: pack } = await first.add('tinkers', heroPack());
  const { content, packed, update } = await first.start([pack]);
  expect(first.session.handOver(['person']).packed).toEqual(packed);
  await first.packs.remove(pack);
  expect(await first.start([pack])).toMatchObject({ code: 'packUnusable' });
  await first.saveStore.flush();

  const later = app(first.home);
  expect(await later.packs.list()).toEqual([]);
  expect(await later.saveStore.list()).toMatchObject([{ sides: ['wren'], messages: { en: { [NAME]: 'Wren the Tinker' } } }]);
  const copy = await later.ask('copySave', { id: update.id, name: 'Copy' });
  expect(await later.session.load(copy)).toMatchObject({
    content,
    packed: { ...packed, icons: { unicycle: expect.any(String) } },
  });
  expect((await later.start([], ['corbin'])).packed).toBeUndefined();
});

test('Play again has the content that the game began with, after a restart and with its pack gone', async () => {
  const first = app();
  const { id: pack } = await first.add('tinkers', heroPack());
  const { content, packed, options, update } = await first.start([pack]);
  await first.packs.remove(pack);
  await first.saveStore.flush();

  const { ask, saveStore } = app(first.home);
  await ask('load', update.id);
  expect(await ask('playAgain', undefined)).toMatchObject({ content, packed, options });
  expect(await saveStore.list()).toHaveLength(2);
});

test('a simulation plays a pack, and its replay has the names', async () => {
  const saveDir = temporaryFolder();
  const pack = [writePack(temporaryFolder(), heroPack())];
  await simulate({ game: 'realm', seats: ['random'], games: 1, seed: 1, pack, saveDir });
  const snapshot = new Replays().begin('id', await readSave(join(saveDir, 'realm-1-1.hexhall')));
  expect(snapshot.content.heroes.at(-1).id).toBe('wren');
  expect(snapshot.packed.messages.en[NAME]).toBe('Wren the Tinker');
  await expect(simulate({ game: 'arena', seats: ['random', 'random'], games: 1, seed: 1, pack })).rejects.toThrow(
    'nothing for arena',
  );
});

test("a campaign's next chapter keeps the pack", async () => {
  const { add, ask, saveStore, session } = app();
  const { id: pack } = await add('barons', { 'locales/en/battle-cards.json': { names: { daqan: 'Barons' } } });
  const options = { factions: ['daqan', 'uthuk'], quick: true };
  const { id, packed } = await ask('start', {
    game: 'battle',
    players: [...players, ...players],
    options,
    campaign: 'war',
    packs: [pack],
  });
  await session.load(await saveStore.add(playOn(toMatch((await saveStore.read(id)).save))));
  expect((await session.toMap()).packed).toEqual(packed);
  expect(toMatch(session.evidence()).packed).toEqual(packed);
});

test('adding again updates, and a broken or damaged pack hides no other', async () => {
  const { home, add, ask, packs, start } = app();
  mkdirSync(join(home, 'packs'));
  writeFileSync(join(home, 'packs', `${'f'.repeat(16)}.json`), '{"na');
  const broken = await add('broken', { 'a.json': '{' });
  const { id } = await add('tinkers', heroPack());
  await start([id]);
  await add('tinkers', heroPack('Wren the Second')).catch(() => ask('settlePack', { name: 'tinkers', answer: 'replace' }));
  expect(await packs.list()).toMatchObject([
    { name: 'broken', holds: {}, mistakes: [{ file: 'a.json', line: 1, column: 2 }] },
    { fault: { code: 'packDamaged' } },
    { id, count: 0, holds: { realm: { added: 1, names: ['Wren the Second'] } } },
  ]);
  expect((await start([id])).packed.messages.en[NAME]).toBe('Wren the Second');
  expect(await start([broken.id])).toMatchObject({ code: 'packUnusable' });
});

test('what the window says of a dropped folder is held to the limits again', async () => {
  const { ask } = app();
  const drop = (path, bytes) => ask('dropPack', { name: 'mine', files: [{ path, bytes }] });
  expect(await drop('a.json', new Uint8Array(20_000_001))).toMatchObject({ code: 'packTooLarge' });
  expect(await drop('../a.json', Buffer.from('{}'))).toMatchObject({ code: 'packOutside' });
  expect(await drop('a.json', Buffer.from('{ "game": "arena" }'))).toMatchObject({ name: 'mine', count: 0 });
});

test("two packs that are right alone may clash, and a deck is checked with the chosen packs' cards", async () => {
  const { add, ask } = app();
  const [{ id: warband, cards }] = builtInContent('arena').warbands;
  const card = { ...cards[0], id: 'fresh' };
  const one = await add('one', { 'a.json': { game: 'arena', universal: [card] } });
  const two = await add('two', { 'a.json': { game: 'arena', warbands: [{ id: 'swarm', cards: [card] }] } });
  expect(await ask('combinePacks', { game: 'arena', packs: [one.id, two.id] })).toMatchObject({ mistakes: [{ pack: 'two' }] });

  const list = { warband, cards: ['fresh', ...cards.slice(1).map(({ id }) => id)] };
  expect(await ask('checkList', { game: 'arena', list, packs: [one.id] })).toEqual([]);
  expect(await ask('checkList', { game: 'arena', list, packs: [] })).not.toEqual([]);
});
