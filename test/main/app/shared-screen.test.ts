import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Replays } from '#main/app/replay.ts';
import { answer } from '#main/app/requests.ts';
import { Session } from '#main/app/session.ts';
import { Random } from '#main/engine/random.ts';
import { Lists } from '#main/storage/lists.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { HOUSE, isOutcome } from '#shared/game.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { isShared, passingOf, type Update } from '#shared/ipc.ts';
import { type Arrangement, arranged } from '#test/support/arranged.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import { playOn } from '#test/support/stored.ts';

const PICTURE = 'data:image/jpeg;base64,AAAA';

async function load(game: Arrangement) {
  const saveStore = new SaveStore(temporaryFolder());
  const session = new Session(saveStore, scriptedBots(''));
  onTestFinished(() => saveStore.flush());
  const id = randomUUID();
  saveStore.autosave(id, arranged({ players: ['person', 'person'], ...game }));
  const { update } = await session.load(id);
  return { saveStore, session, id, update, match: session.evidence().match };
}

test('Dungeon has no hand to betray, so people who share the screen are asked only what their settings ask', async () => {
  const { session, match } = await load({ game: 'dungeon', options: { party: [{ hero: 'brenna' }, { hero: 'maren' }] } });
  expect(match.passing).toEqual(['idle', 'idle']);
  session.setPassing({ seat: 1, passing: 'never' });
  expect(match.passing).toEqual(['idle', 'never']);
});

describe.for(['realm', 'arena', 'battle'] as const)('%s', (game) => {
  const until: Arrangement['until'] = ({ game: rules, state, next }) =>
    rules.summary(state).round > 0 && !isOutcome(next) && next.seat === 0 && !rules.inTheOpen?.(state, next);

  test('the screen stays shared while seats are with the computer, also in the save', async () => {
    const { session, id } = await load({ game, until });
    for (const controls of [
      ['normal', 'person'],
      ['normal', 'normal'],
      ['person', 'normal'],
    ] as const) {
      session.handOver([...controls]);
      session.leave();
      const { players } = await session.load(id);
      expect(isShared(players)).toBe(true);
      expect(passingOf(players)).toEqual(['never', 'never']);
    }
  });

  test('a hand comes with the public view, for the table behind the curtain', async () => {
    const { update, match } = await load({ game, until });
    expect(update.publicView).toEqual(match.game.view(match.state, HOUSE));
    expect(update.publicView).not.toEqual(update.view);
  });

  test('both people look at a finished game, so it shows no hand and no draw', async () => {
    const { update, match } = await load({ game, bot: 'random', until: ({ next }) => isOutcome(next) });
    expect(update.view).toEqual(match.game.view(match.state, HOUSE));
    expect(update.advice).toEqual(match.game.explain(match.state, HOUSE));
    expect(update.log.events).toEqual(match.log.map(({ event }) => event));
  });
});

test('one person who hands a seat over and takes it back shares the screen with nobody', async () => {
  const { session } = await load({ players: ['person', 'normal'] });
  expect(isShared(session.handOver(['easy', 'normal']).players)).toBe(false);
  expect(isShared(session.handOver(['person', 'normal']).players)).toBe(false);
});

test('a new game forgets who held the seats of the last', async () => {
  const { session } = await load({});
  const { game, players, options } = session.handOver(['person', 'normal']);
  expect(isShared(session.start({ game, players, options: JSON.parse(JSON.stringify(options)) }).players)).toBe(false);
});

test('a picture that was taken for one person goes when a second takes a seat', async () => {
  const { session, id } = await load({ game: 'battle', players: ['person', 'normal'] });
  session.label(id, { picture: PICTURE });
  session.handOver(['person', 'hard']);
  expect(session.evidence().picture).toBe(PICTURE);
  session.handOver(['person', 'person']);
  expect(session.evidence().picture).toBeUndefined();
});

test("undo and redo never reach another seat's choices, whoever takes the seats", async () => {
  const { session, update } = await load({
    game: 'battle',
    until: ({ next }) => !isOutcome(next) && next.prompt.ask === 'deploy' && next.actions.some(({ type }) => type === 'done'),
  });
  const cleared = session.act(update.serial, [{ type: 'clear' }]);
  expect(session.undo(cleared.serial).canRedo).toBe(true);
  const watching = session.handOver(['normal', 'person']).update;
  expect(watching).toMatchObject({ viewer: 1, canUndo: false, canRedo: false });
  expect(() => session.redo(watching.serial)).toThrow('outOfTurn');
  const back = session.handOver(['person', 'person']).update;
  const second = session.act(back.serial, [{ type: 'done' }]);
  expect(second).toMatchObject({ viewer: 1, canUndo: false, canRedo: false });
  expect(() => session.undo(second.serial)).toThrow('nothingToUndo');
  expect(() => session.redo(second.serial)).toThrow('nothingToRedo');
});

test("a campaign's match is watched without hands while two people have more of it to play", () => {
  const save = arranged({ game: 'arena', campaign: 'ladder', bot: 'random', until: ({ next }) => isOutcome(next) });
  const secretsShown = (second: 'person' | 'normal') => {
    const replays = new Replays();
    const players = save.players.with(1, { name: '', control: second });
    const steps = replays.begin('id', { ...save, players }).update.replay?.steps ?? 0;
    const updates = [...Array(steps >> 2).keys()].map((step) => replays.seek(step + 1, 0) as Update<Arena>);
    const beats = updates.flatMap((update) => update.beats);
    const events = [...beats.map(({ event }) => event), ...updates.flatMap(({ log }) => log.events)];
    return [
      [...updates, ...beats].some(({ view }) => view.hand.power.length > 0),
      updates.some(({ advice }) => Object.keys(advice.progress).length > 0),
      events.some((event) => event.type === 'drew' && event.cards),
    ];
  };
  expect(secretsShown('normal')).toEqual([true, true, true]);
  expect(secretsShown('person')).toEqual([false, false, false]);
});

test('an army that one person saves in a set-up is not listed to the other, until the match is over', async () => {
  const until = ({ next }) => next.seat === 0 && next.prompt?.ask === 'muster';
  const { saveStore, session, id, update, match } = await load({
    game: 'battle',
    campaign: 'war',
    options: { quick: false },
    until,
  });
  const services = { session, saveStore, lists: new Lists(temporaryFolder()), log: console.error };
  const names = async () => (await answer('lists', 'battle', services)).value.lists.map(({ name }) => name);
  const list = { faction: 'daqan', army: [], deck: 'any', swaps: [] };
  await services.lists.keep({ game: 'battle', name: 'Earlier', list });
  await answer('keepList', { game: 'battle', name: 'Secret', list }, services);
  expect(await names()).toEqual(['Earlier', 'Secret']);

  const random = Random.seeded(1);
  let { decision, serial } = update;
  while (decision.seat === 0) {
    const action = match.game.normal(match.state, decision, random);
    ({ decision, serial } = session.act(serial, [action]));
  }
  session.leave();
  await session.load(id);
  expect(await names()).toEqual(['Earlier']);

  playOn(session.evidence());
  await session.toMap();
  expect(session.evidence().secretLists).toBeUndefined();
  expect(await names()).toEqual(['Earlier', 'Secret']);
});
