import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { Session } from '#main/app/session.ts';
import type { State } from '#main/games/realm/rules/state.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { Update } from '#shared/ipc.ts';
import { type Arrangement, arranged } from '#test/support/arranged.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';

async function twoPeople(game: Arrangement<State, Realm>) {
  const saveStore = new SaveStore(temporaryFolder());
  const session = new Session(saveStore, scriptedBots(''));
  onTestFinished(() => saveStore.flush());
  const id = randomUUID();
  saveStore.autosave(id, arranged({ players: ['person', 'person'], ...game }));
  await saveStore.flush();
  let last = (await session.load(id)).update as Update<Realm>;
  const act = (choose: (actions: RealmAction[]) => RealmAction | undefined) => {
    last = session.act(last.serial, [choose(last.decision?.actions ?? []) as RealmAction]) as Update<Realm>;
    return last;
  };
  return { first: last, act };
}

const the = (type: RealmAction['type']) => (actions: RealmAction[]) => actions.find((action) => action.type === type);
const hands = (view: Realm['view']) => view.heroes.flatMap(({ hand }, seat) => (hand ? seat : []));
const draws = ({ log }: Update<Realm>) => log.events.flatMap((event) => (event.type === 'drewSkills' && event.cards) || []);

test('an offer is answered with no hand in view, and the hand returns with the turn', async () => {
  const { first, act } = await twoPeople({
    until: ({ next }) => 'prompt' in next && next.seat === 0 && next.prompt.ask === 'turn',
    arrange: ({ heroes: [own, rival] }) => Object.assign(rival ?? {}, { hex: own?.hex }),
  });
  expect(hands(first.view)).toEqual([0]);
  act(the('barter'));
  act(the('offerGold'));
  const asked = act(the('accept'));
  expect(asked).toMatchObject({ viewer: 1, veiled: true, log: { from: 0 } });
  expect([hands(asked.view), draws(asked)]).toEqual([[], []]);

  const back = act(the('accept'));
  expect(back.beats.flatMap(({ view }) => hands(view))).toEqual([]);
  expect(back).toMatchObject({ viewer: 0, veiled: false });
  expect(hands(back.view)).toEqual([0]);
});

test('two people fight with no hand in view, until one needs it', async () => {
  const { first, act } = await twoPeople({
    options: { playersControlEnemies: true },
    until: ({ next }) => 'prompt' in next && next.seat === 1 && next.prompt.ask === 'combat' && next.prompt.side === 1,
  });
  const viewers = new Set<number>();
  let update = first;
  while (update.view.fight && update.decision?.prompt.ask !== 'exert') {
    viewers.add(update.viewer);
    expect(update.veiled).toBe(true);
    expect([hands(update.view), draws(update)]).toEqual([[], []]);
    update = act((actions) => the('attack')(actions) ?? the('pass')(actions) ?? actions[0]);
  }
  expect(viewers).toEqual(new Set([0, 1]));
  expect(update).toMatchObject({ veiled: false, log: { from: 0 } });
  expect(hands(update.view)).toEqual([update.viewer]);
});
