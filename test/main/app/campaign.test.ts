import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Exchange } from '#main/app/exchange.ts';
import { Replays } from '#main/app/replay.ts';
import { answer } from '#main/app/requests.ts';
import { Session } from '#main/app/session.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import { toyGraph } from '#test/support/toy.ts';
import { TOY_CAMPAIGN } from '#test/support/toy-campaign.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

const content = { title: 'Toy', campaigns: [toyGraph.parse(TOY_CAMPAIGN)] };

function app(folder = temporaryFolder(), file = join(temporaryFolder(), 'tale.hexhall')) {
  const saveStore = new SaveStore(folder);
  const session = new Session(saveStore, scriptedBots(''), () => 1);
  const exchange = new Exchange(saveStore, { toOpen: async () => [file], toSave: async () => file }, []);
  const services = { session, saveStore, exchange, replays: new Replays(), log: console.error };
  onTestFinished(() => saveStore.flush());
  const ask = async (channel, argument = undefined) => {
    const { value, fault } = await answer(channel, argument, services);
    if (fault) throw new Error(fault.code);
    return value;
  };
  const start = (more = {}) =>
    session.start(
      { game: 'realm', players: [{ name: '', control: 'person' }], options: { seats: 1 }, campaign: 'tale', ...more },
      { content },
    );
  const go = (action) => ask('travel', { serial: session.resume().serial, action });
  const finish = (steps) =>
    session.act(
      session.resume().update.serial,
      [...Array(steps).fill('step'), 'win'].map((type) => ({ type })),
    );
  /** From the first scene to the camp, by a win. */
  async function toCamp(more = {}) {
    start(more);
    await go({ type: 'choose', choice: 'spare' });
    await go({ type: 'play' });
    finish(2);
    return ask('toMap');
  }
  return { folder, file, saveStore, session, ask, start, go, finish, toCamp };
}

const pastOf = ({ campaign }) => campaign.journal.flatMap(({ match }) => match?.id ?? []);

test('a campaign is one entry of the library, whether or not a match is on the table', async () => {
  const { saveStore, start, go, finish, ask } = app();
  const { id, campaign } = start();
  expect(campaign).toMatchObject({ id: 'tale', node: 'fork', status: 'going' });
  expect(await saveStore.list()).toMatchObject([{ id, scenario: '', sides: ['toy'], campaign: { node: 'fork' } }]);
  await go({ type: 'choose', choice: 'spare' });
  expect(await go({ type: 'play' })).toMatchObject({
    update: { id },
    options: { flags: { mercy: 1 } },
    campaign: { actions: [] },
  });
  finish(2);
  expect(await saveStore.list()).toMatchObject([{ id, outcome: { ending: 'won' }, campaign: { node: 'town', wins: 1 } }]);
  await ask('toMap');
  expect(await saveStore.list()).toMatchObject([{ id, outcome: null, campaign: { node: 'town', wins: 1, matches: 1 } }]);
});

test('a choice is on the disk by the time that it is shown', async () => {
  const first = app();
  const { id } = await first.toCamp();
  const { campaign } = await first.go({ type: 'camp', action: { type: 'buy', ware: 'rope' } });
  expect((await app(first.folder).session.load(id)).campaign).toEqual(campaign);
});

test('a second click on a choice is stale', async () => {
  const { ask, toCamp } = app();
  const { serial } = await toCamp();
  await ask('travel', { serial, action: { type: 'camp', action: { type: 'buy', ware: 'rope' } } });
  await expect(ask('travel', { serial, action: { type: 'goOn' } })).rejects.toThrow('stale');
});

test('a finished match counts once, however often its save is loaded', async () => {
  const first = app();
  const { id } = first.start();
  await first.go({ type: 'choose', choice: 'spare' });
  await first.go({ type: 'play' });
  first.finish(2);
  await first.saveStore.flush();
  await app(first.folder).session.load(id);
  const { session, ask } = app(first.folder);
  await session.load(id);
  expect((await ask('toMap')).campaign).toMatchObject({ matches: 1, carried: { coins: 2 } });
  await expect(ask('toMap')).rejects.toThrow('noGame');
});

test('a past match is watched from the campaign, and from one that was exported as one file and imported elsewhere', async () => {
  const here = app();
  const camp = await here.toCamp();
  const [past] = pastOf(camp);
  expect((await here.ask('watchPast', { id: camp.id, match: past })).update).toMatchObject({ id: camp.id, replay: { step: 0 } });
  await here.ask('exportSave', { id: camp.id, title: 'Tale' });

  const there = app(temporaryFolder(), here.file);
  const [{ id }] = await there.ask('importSaves', 'picked');
  expect(await there.saveStore.list()).toHaveLength(1);
  expect((await there.ask('watchPast', { id, match: past })).update.replay.steps).toBeGreaterThan(0);
});

test('a campaign goes on, and is exported, without the file of a past match', async () => {
  const { folder, ask, go, toCamp } = app();
  const camp = await toCamp();
  rmSync(join(folder, 'matches'), { recursive: true });
  await expect(ask('watchPast', { id: camp.id, match: pastOf(camp)[0] })).rejects.toThrow('saveMissing');
  expect((await go({ type: 'goOn' })).campaign.node).toBe('keep');
  expect(await ask('exportSave', { id: camp.id, title: 'Tale' })).toBe('tale.hexhall');
});

test('past matches are deleted with the last copy of their campaign', async () => {
  const { folder, ask, toCamp } = app();
  const { id } = await toCamp();
  const copy = await ask('copySave', { id, name: 'Before the keep' });
  await ask('destroySave', id);
  expect(readdirSync(join(folder, 'matches'))).toHaveLength(1);
  await ask('destroySave', copy);
  expect(readdirSync(join(folder, 'matches'))).toEqual([]);
});

test('one life allows neither a restart nor a copy', async () => {
  const { ask, go, toCamp } = app();
  const { id } = await toCamp({ oneLife: true });
  await expect(ask('copySave', { id, name: 'Just in case' })).rejects.toThrow('oneLife');
  await go({ type: 'goOn' });
  await go({ type: 'play' });
  await expect(ask('restart')).rejects.toThrow('oneLife');
});

test('only a finished match of a known campaign leads on', async () => {
  const { ask, start, go, finish } = app();
  expect(() => start({ campaign: 'other' })).toThrow('unknownScenario');
  await expect(ask('toMap')).rejects.toThrow('noGame');
  start();
  await expect(go({ type: 'play' })).rejects.toThrow('illegalAction');
  await go({ type: 'choose', choice: 'spare' });
  await go({ type: 'play' });
  await expect(ask('toMap')).rejects.toThrow('noNextChapter');
  start({ campaign: undefined });
  finish(1);
  await expect(ask('toMap')).rejects.toThrow('noNextChapter');
});
