import { expect, test } from 'vitest';
import { changed, movedUp, playersOf, type SeatPlan, withSeat, withSide } from '#renderer/play/setup/plan.ts';

const three = withSeat(withSeat(withSeat([], 'person', 'knight'), 'normal', 'witch'), 'random');
const sides = (seats: SeatPlan[]) => seats.map(({ side }) => side);

test('picking a side that another seat holds exchanges the two', () => {
  expect(sides(withSide(three, 0, 'witch'))).toEqual(['witch', 'knight', null]);
  expect(sides(withSide(three, 2, 'knight'))).toEqual([null, 'witch', 'knight']);
});

test('any number of seats may be left to chance', () => {
  expect(sides(withSide(three, 0, null))).toEqual([null, 'witch', null]);
});

test('a seat moves up with its player and its side', () => {
  expect(movedUp(three, 2)).toEqual([three[0], three[2], three[1]]);
  expect(movedUp(three, 0)).toEqual(three);
});

test('a seat added after a removal has a key of its own', () => {
  expect(new Set(withSeat(three.slice(1), 'normal').map(({ key }) => key)).size).toBe(3);
});

test('only people keep their names', () => {
  const named = changed(changed(three, 0, { name: ' Ada ' }), 1, { name: 'Bo' });
  expect(playersOf(named).map(({ name }) => name)).toEqual(['Ada', '', '']);
});
