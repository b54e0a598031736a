import { expect, onTestFinished, test } from 'vitest';
import { Session } from '#main/app/session.ts';
import { at } from '#main/engine/list.ts';
import { normal } from '#main/games/dungeon/ai/normal.ts';
import { obeying } from '#main/games/dungeon/ai/orders.ts';
import type { State } from '#main/games/dungeon/rules/state.ts';
import { afterMatch } from '#main/storage/new-match.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { requestSchemas, type Update } from '#shared/ipc.ts';
import type { Order } from '#shared/orders.ts';
import { arranged } from '#test/support/arranged.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import { NORTH, type Scene, scene, square } from './scene.ts';

/** The first hero is the companion, and the second a person's. */
function obeyed(game: Scene, ...orders: Order[]): Scene {
  const { turns } = game.state;
  while (!game.state.outcome && game.state.turns === turns) {
    const { decision } = game;
    game.does(normal(game, { ...decision, actions: obeying(game, decision, orders, [1]) }));
  }
  return game;
}

const heroes = ['ysolde', 'brenna'];

test('D46 a companion that is to stay close comes back to within a tile of a person’s hero', () => {
  const apart = () =>
    scene({
      heroes,
      stack: ['white'],
      laid: [
        ['corridor', 1, NORTH],
        ['corridor', 2, NORTH],
      ],
    }).stand(square(3, 1, 1), square(0, 1, 1));
  expect(obeyed(apart()).hero().square).toSatisfy((place: number) => tileOf(place) === 3);
  expect(obeyed(apart(), 'stayClose').hero().square).toSatisfy((place: number) => tileOf(place) <= 1);
});

test('D46 a companion that is to explore does so however hurt', () => {
  const drawn = (...orders: Order[]) => {
    const game = scene({ heroes, stack: ['white'] });
    game.hero().hp = 1;
    return obeyed(game, ...orders).state.drawn;
  };
  expect([drawn(), drawn('explore')]).toEqual([0, 1]);
});

test('D46 a companion that is to save its dailies uses one only while a villain is on the board', () => {
  const used = (foes: string[], ...orders: Order[]) => {
    const game = scene({ heroes, cards: ['arcane-dart', 'fireball'] });
    for (const [index, foe] of foes.entries()) game.foe(foe, square(1, 1 + (index % 2), index >> 1), 1);
    return obeyed(game, ...orders).told('used')[0]?.card;
  };
  const crowd = ['orc-breaker', 'grave-wight'];
  expect([used(crowd), used(crowd, 'saveDailies'), used([...crowd, 'korrag'], 'saveDailies')]).toEqual([
    'fireball',
    'arcane-dart',
    'fireball',
  ]);
});

const DRAUGHT = 'healing-draught';
const DRINKS_IF_IT_MAY = `
  const { actions } = question.decision;
  return actions.find(({ card }) => card === '${DRAUGHT}') ?? actions.find(({ type }) => type === 'done') ?? actions[0];`;

/** A hurt companion with a draught is to move, and has been told to ask. */
async function asking() {
  const saveStore = new SaveStore(temporaryFolder());
  const session = new Session(saveStore, scriptedBots(DRINKS_IF_IT_MAY), () => 1);
  onTestFinished(() => saveStore.flush());
  const save = arranged<State, Dungeon>({
    game: 'dungeon',
    players: ['normal', 'person'],
    options: { party: [{ hero: 'brenna', items: [DRAUGHT] }, { hero: 'maren' }] },
    arrange(state) {
      at(state.heroes, 0).hp = 5;
    },
  });
  const id = crypto.randomUUID();
  saveStore.autosave(id, save);
  await saveStore.flush();
  const { update } = (await session.load(id)) as { update: Update };
  session.setOrders({ seat: 0, orders: ['askItems'] });
  return { session, saveStore, id, asked: await session.proceed(update.serial) };
}

const drinks = ({ beats }: Update) =>
  beats.some(({ event }) => event.type === 'used' && 'card' in event && event.card === DRAUGHT);

test('D46 a companion that is to ask waits with its item, and uses it once allowed', async () => {
  const { session, asked } = await asking();
  expect(asked).toMatchObject({ proposal: { type: 'use', card: DRAUGHT }, beats: [] });
  const after = await session.permit(asked.serial, true);
  expect(drinks(after)).toBe(true);
  await expect(session.permit(asked.serial, true)).rejects.toThrow('stale');
  await expect(session.permit(after.serial, true)).rejects.toThrow('stale');
});

test('D46 a companion that is refused plays on without the item, and its orders are saved', async () => {
  const { session, saveStore, id, asked } = await asking();
  const after = await session.permit(asked.serial, false);
  expect([drinks(after), after.proposal, after.beats.length > 0]).toEqual([false, undefined, true]);
  await saveStore.flush();
  expect((await saveStore.read(id)).save.players[0]?.orders).toEqual(['askItems']);
  expect(() => session.setOrders({ seat: 1, orders: ['explore'] })).toThrow('badRequest');
  expect(requestSchemas.setOrders.safeParse({ seat: 0, orders: ['explore', 'stayClose'] }).success).toBe(false);
});

test('D46 orders last through a campaign', () => {
  const players = ['person' as const, { name: '', control: 'normal' as const, orders: ['stayClose' as const] }];
  const save = arranged({ game: 'dungeon', campaign: 'embers-under-greyfell', players });
  save.match.concede(0);
  expect(afterMatch(save).players[1]?.orders).toEqual(['stayClose']);
});
