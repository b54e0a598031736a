import { expect, test } from 'vitest';
import { advanceMarkers, distancesTo, placeMarker, spreadMarker } from '#main/engine/cards/markers.ts';

/** Five cells in a row. */
const ROW = [[1], [0, 2], [1, 3], [2, 4], [3]];
const FIRE = { id: 'fire', most: 3 };
const fires = (...cells) => cells.map((cell, id) => ({ id, kind: 'fire', cell }));
const cellsOf = (markers) => markers.map(({ cell }) => cell);

test('distances are to the nearest goal', () => {
  expect(distancesTo(ROW, [0, 4])).toEqual([0, 1, 2, 1, 0]);
});

test('a marker goes to the nearest free cell, under the lowest free id, while the supply lasts', () => {
  const markers = [{ id: 1, kind: 'fire', cell: 0 }];
  expect(placeMarker(ROW, markers, FIRE, [0])).toEqual({ id: 0, kind: 'fire', cell: 1 });
  expect(placeMarker(ROW, markers, FIRE, [0])).toEqual({ id: 2, kind: 'fire', cell: 2 });
  expect(placeMarker(ROW, markers, FIRE, [4])).toBeUndefined();
});

test('the oldest advances first, and a marker of any kind stops it', () => {
  const markers = [...fires(0, 1), { id: 2, kind: 'wall', cell: 3 }];
  expect(advanceMarkers(ROW, markers, 'fire', [4], 2)).toEqual([markers[1]]);
  expect(cellsOf(markers)).toEqual([0, 2, 3]);
});

test('a kind spreads beside itself: toward a goal, or wherever it is picked', () => {
  const last = (cells) => cells.at(-1);
  expect(spreadMarker(ROW, fires(2), FIRE, [0], last).cell).toBe(1);
  expect(spreadMarker(ROW, fires(2), FIRE, [], last).cell).toBe(3);
  expect(spreadMarker(ROW, [], FIRE, [], last)).toBeUndefined();
  expect(spreadMarker(ROW, fires(1, 2, 3), FIRE, [], last)).toBeUndefined();
});
