import { expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '#main/app/session.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import type { Player, Snapshot } from '#shared/ipc.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import type { Move } from '#test/support/toy.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

const players: Player[] = [{ name: '', control: 'person' }];

function app(folder = temporaryFolder()) {
  const saveStore = new SaveStore(folder);
  const session = new Session(saveStore, scriptedBots(''), () => 1);
  onTestFinished(() => saveStore.flush());
  const start = (campaign?: string) => session.start({ game: 'realm', players, options: { seats: 1 }, campaign });
  /** The toy's chapter is passed with one step, played again with none, and lost for good with more. */
  const finish = ({ update }: Snapshot, steps: number) =>
    session.act(
      update.serial,
      [...Array<Move>(steps).fill('step'), 'win'].map((type) => ({ type })),
    );
  return { folder, saveStore, session, start, finish };
}

test('a campaign carries each match into the next, in one save, until its last chapter is won', async () => {
  const { saveStore, session, start, finish } = app();
  const first = start('saga');
  expect(first.update.campaign).toEqual({
    id: 'saga',
    chapters: ['one', 'two'],
    passed: 0,
    results: [],
    status: 'going',
    carried: 0,
  });
  expect(finish(first, 1).campaign).toMatchObject({ passed: 1, status: 'going', carried: 1 });
  const second = session.nextChapter();
  expect(second.update).toMatchObject({ id: first.update.id, outcome: null, campaign: { passed: 1, carried: 1 } });
  expect(finish(second, 1).campaign).toMatchObject({ passed: 2, status: 'won', carried: 2 });
  expect(() => session.nextChapter()).toThrow('campaignOver');
  expect(await saveStore.list()).toMatchObject([{ campaign: { status: 'won' } }]);
});

test('a chapter may be played again, or end the campaign', () => {
  const { session, start, finish } = app();
  expect(finish(start('saga'), 0).campaign).toMatchObject({ passed: 0, status: 'going', results: [{ chapter: 0, won: false }] });
  expect(finish(session.nextChapter(), 2).campaign).toMatchObject({ status: 'lost', results: [{ won: false }, { won: false }] });
  expect(() => session.nextChapter()).toThrow('campaignOver');
});

test('a campaign is resumed between two matches, and counts the finished one once', async () => {
  const before = app();
  const { id } = before.finish(before.start('saga'), 1);
  await before.saveStore.flush();
  const { saveStore, session } = app(before.folder);
  expect(await saveStore.list()).toMatchObject([{ outcome: { ending: 'won' }, campaign: { passed: 1, status: 'going' } }]);
  await session.load(id);
  expect(session.resume()?.update.campaign?.results).toHaveLength(1);
  expect(session.nextChapter().update.campaign).toMatchObject({ passed: 1, carried: 1, results: [{ won: true }] });
});

test('only a finished chapter of a known campaign leads on', () => {
  const { session, start, finish } = app();
  expect(() => start('other')).toThrow('unknownScenario');
  expect(() => session.nextChapter()).toThrow('noGame');
  start('saga');
  expect(() => session.nextChapter()).toThrow('noNextChapter');
  finish(start(), 1);
  expect(() => session.nextChapter()).toThrow('noNextChapter');
});
