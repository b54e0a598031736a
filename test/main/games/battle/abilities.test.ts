import { expect, test } from 'vitest';
import { duel, skirmish } from './scene.ts';

const PURSUE = { type: 'pursue' };

test.each([
  ['guards', false],
  ['beastRiders', true],
])('B37 in place of an advance %s pursue and attack again, once a turn', (kind, twoHexes) => {
  const scene = duel(kind, 'guards').fight('morale').act(PURSUE);
  expect([scene.reaches('a', [5, 4]), scene.reaches('a', [2, 4])]).toEqual([true, twoHexes]);
  scene.move('a', [5, 4]).attack('a', 'b', 'morale');
  expect([scene.place('b'), scene.ask, scene.offers(PURSUE)]).toEqual([[7, 4], 'advance', false]);
});

test('B37 a unit without the ability neither pursues nor shoots twice', () => {
  const scene = duel('berserkers', 'guards').fight('morale pierce pierce');
  expect([scene.ask, scene.offers(PURSUE)]).toEqual(['advance', false]);
  expect(duel('poisoners', 'guards').fight().done().offered('attack')).toEqual([]);
});

test('B37 double shot is two separate combats, for a unit that did not move', () => {
  const range = () =>
    skirmish({ south: { a: ['archers', 2, 4] }, north: { b: ['guards', 5, 4], c: ['guards', 2, 6] } }).moving('a');
  const scene = range().done().attack('a', 'b', 'pierce heroic').attack('a', 'c', 'pierce pierce');
  expect([scene.health('b'), scene.health('c'), scene.offered('attack')]).toEqual([2, 1, []]);
  expect(range().move('a', [3, 4]).done().attack('a', 'b').offered('attack')).toEqual([]);
});

test('B38 rage adds a die for each lost figure', () => {
  expect([3, 2, 1].map((health) => duel(['brutes', { health }], 'guards').fight().dice())).toEqual([3, 4, 5]);
});

test('B38 frenzy takes 1 damage to deal 1, and no building softens the price', () => {
  const scene = duel('berserkers', 'guards', { terrain: { building: [[4, 4]] } }).fight('heroic heroic', 'frenzy', 'frenzy');
  expect([scene.health('a'), scene.health('b')]).toEqual([1, 1]);
});

test('B38 frenzy takes no more damage than the unit has health', () => {
  const scene = duel(['berserkers', { health: 1 }], 'guards')
    .attacking('a')
    .attack('a', 'b', 'heroic heroic');
  expect([scene.commit('frenzy').offered('commit'), scene.health('b')]).toEqual([[], 2]);
});

test('B38 ferocity counters before it retreats, and only once', () => {
  const scene = duel('guards', 'brutes').fight('strike morale');
  expect([scene.ask, scene.place('b')]).toEqual(['counter', [5, 4]]);
  expect([scene.counter('strike').dice(), scene.health('a'), scene.place('b'), scene.ask]).toEqual([4, 2, [6, 4], 'advance']);
  expect(
    duel('guards', 'brutes', { north: { c: ['guards', 6, 4] } })
      .fight('morale')
      .counter().ask,
  ).toBe('attack');
});

test('B38 immovable ignores so many retreats', () => {
  expect(['golems', 'demon'].map((kind) => duel('guards', kind).fight('morale morale morale').place('b')[0])).toEqual([7, 6]);
});

test('B39 a flyer passes over units and terrain, and still holds banners', () => {
  const terrain = {
    forest: [[4, 4]],
    river: [
      [5, 4],
      [6, 4],
    ],
  };
  const scene = skirmish({ south: { a: ['bird', 2, 4] }, north: { b: ['guards', 3, 4] }, terrain, marks: '2' }).moving('a');
  expect([scene.reaches('a', [3, 4]), scene.reaches('a', [7, 4])]).toEqual([false, false]);
  expect(scene.move('a', [6, 4]).until('income').sides[0].tally.banners).toBe(2);
});

test('B39 flyers get no cover, and are not capped by where they are', () => {
  const on = (name, column) => ({ terrain: { [name]: [[column, 4]] } });
  expect(duel('guards', 'bird', on('building', 5)).fight('strike').health('b')).toBe(3);
  expect(duel('guards', 'bird', on('forest', 5)).fight().dice()).toBe(3);
  expect(duel('bird', 'guards', on('forest', 4)).fight().dice()).toBe(3);
  expect(duel('bird', 'guards', on('forest', 5)).fight().dice()).toBe(2);
  expect(duel('guards', 'bird', on('forest', 6)).fight('morale morale').place('b')).toEqual([7, 4]);
});

test('B39 flankers cannot be countered, and friends roll 1 more die against enemies next to them', () => {
  expect([duel('riders', 'brutes').fight('morale').ask, duel('riders', 'guards').fight().ask]).toEqual(['advance', 'attack']);
  const helped = (column) =>
    duel('guards', 'guards', { south: { c: ['riders', column, 3] } })
      .fight()
      .dice();
  expect([helped(5), helped(3), duel('riders', 'guards').fight().dice()]).toEqual([4, 3, 2]);
});

test('heroic stuns for golems, poisons for the Uthuk archers, and causes 2 retreats for the demon', () => {
  const stunned = duel('golems', 'guards').fight('heroic', 'mark');
  expect([stunned.unit('b').stun, stunned.ask]).toEqual([true, 'attack']);
  expect(duel('poisoners', 'guards').fight('heroic', 'mark').unit('b').poison).toBe(true);
  expect(duel('demon', 'guards').fight('heroic', 'repel').place('b')).toEqual([7, 4]);
});
