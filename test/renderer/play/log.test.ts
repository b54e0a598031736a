import { expect, test } from 'vitest';
import { roundsOf, turnsOf } from '#renderer/play/log/turns.ts';

const STARTS = [
  { round: 1, seat: null, from: 2 },
  { round: 1, seat: 0, from: 3 },
  { round: 1, seat: 0, from: 5 },
  { round: 2, seat: 1, from: 6 },
];
const outline = (log: string, first?: number) =>
  roundsOf(turnsOf([...log], STARTS), first).map(([round, turns]) => [
    round,
    turns.map(({ seat, events }) => `${seat}:${events.join('')}`),
  ]);

test('the log is cut at each stamp, also between two turns of one seat, and begins with the set-up', () => {
  expect(outline('abcdefgh')).toEqual([
    [0, ['null:ab']],
    [1, ['null:c', '0:de', '0:f']],
    [2, ['1:gh']],
  ]);
});

test('a turn is not in the log until its first event has been shown', () => {
  expect(outline('abcde').at(-1)).toEqual([1, ['null:c', '0:de']]);
  expect(outline('')).toEqual([[0, ['null:']]]);
});

test('a game may tell its set-up under the first round', () => {
  expect(outline('abc', 1)).toEqual([[1, ['null:ab', 'null:c']]]);
});
