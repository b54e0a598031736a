import { expect, test } from 'vitest';
import { choicesOf } from '#renderer/games/battle/board/offered.ts';
import { plannedAction, plansAfter, plansLeft } from '#renderer/games/battle/board/plans.ts';
import { commitMove } from '#renderer/games/battle/dice/committing.ts';
import { hexAt } from '#shared/games/battle/field.ts';
import { duel, skirmish } from '#test/main/games/battle/scene.ts';

/** A player at a scene, whose clicks make plans as the window's do. */
function playerAt(scene) {
  const view = () => scene.game.view(scene.state, 0);
  const player = {
    plans: [],
    choiceAt: (place, name) =>
      choicesOf(view(), scene.next, scene.advice(), { selected: scene.ids[name], kind: null, plans: player.plans }).choices.find(
        ({ hex }) => hex === hexAt(place),
      ),
    take(action) {
      player.plans = plansAfter(player.plans, scene.ask, action);
      scene.act(action);
    },
    click(place, name) {
      const { plan, action } = player.choiceAt(place, name);
      player.plans.push(plan);
      if (action) player.take(action);
    },
    carryOut() {
      const next = () => plannedAction(player.plans, view().units, scene.next);
      for (let action = next(); action; action = next()) player.take(action);
    },
    left: (undone) => plansLeft(player.plans, view().units, scene.next, undone),
  };
  return player;
}

const facing = () =>
  skirmish({
    south: { a: ['guards', 2, 4], c: ['archers', 8, 6] },
    north: { b: ['guards', 5, 4], d: ['guards', 10, 4] },
  }).ordering();

test('one click on an enemy orders a unit, moves it up and attacks, and an archer in range stays where it is', () => {
  const scene = facing().rolls('pierce pierce');
  const player = playerAt(scene);
  player.click([10, 4], 'c');
  player.click([5, 4], 'a');
  scene.done();
  player.carryOut();
  expect([scene.place('a'), scene.place('c')]).toEqual([
    [4, 4],
    [8, 6],
  ]);
  expect(scene.told('attacked')).toMatchObject([{ unit: scene.ids.c, target: scene.ids.d }]);
  scene.until('attack');
  player.carryOut();
  expect(scene.told('attacked').at(-1)).toMatchObject({ unit: scene.ids.a, target: scene.ids.b });
  expect(player.plans).toEqual([]);
});

test('the move step waits for an ordered unit that has no plan, and a move alone makes no attack', () => {
  const scene = facing().order('c');
  const player = playerAt(scene);
  player.click([4, 4], 'a');
  scene.done();
  player.carryOut();
  expect([scene.ask, scene.place('a')]).toEqual(['move', [4, 4]]);
  scene.done();
  player.carryOut();
  expect([scene.ask, scene.told('attacked')]).toEqual(['attack', []]);
});

test('no two units are sent to one hex, and one that would bar another’s way goes after it', () => {
  const scene = skirmish({ south: { a: ['guards', 2, 4], c: ['guards', 3, 5] } }).ordering();
  const player = playerAt(scene);
  player.click([3, 4], 'c');
  expect(player.choiceAt([3, 4], 'a')).toBeUndefined();
  player.click([4, 4], 'a');
  scene.done();
  player.carryOut();
  expect(scene.told('moved').map(({ unit }) => unit)).toEqual([scene.ids.a, scene.ids.c]);
});

test('an undo in the move step drops the plans', () => {
  const scene = facing();
  const player = playerAt(scene);
  player.click([5, 4], 'a');
  scene.done();
  expect([player.left(false).length, player.left(true).length]).toEqual([1, 0]);
});

test('one click on the next enemy is a whole pursuit', () => {
  const scene = duel('guards', ['guards', { health: 1 }], { north: { d: ['guards', 6, 4] } }).fight('strike');
  const player = playerAt(scene);
  player.click([6, 4], 'a');
  player.carryOut();
  expect(scene.told('attacked')[1]).toMatchObject({ unit: scene.ids.a, target: scene.ids.d });
});

test.each([
  ['goes with the roll as it is resolved', [], undefined, ['cursed', 'cursed']],
  ['can be taken back', ['cursed'], undefined, []],
  ['goes with another commit', [], 'horrify', ['cursed', 'cursed', 'horrify']],
  ['stays taken back after another commit', ['cursed'], 'horrify', ['horrify']],
])('a free ability %s', (_, declined, use, wanted) => {
  const scene = duel(['banshee', { health: 2 }], 'guards')
    .attacking('a')
    .attack('a', 'b', 'lore lore heroic pierce');
  scene.act(...commitMove(scene.next, scene.advice(), declined, use && { type: 'commit', use }));
  expect(scene.told('committed').map((event) => event.use)).toEqual(wanted);
  expect(scene.ask).not.toBe('commit');
});
