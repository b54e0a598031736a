import { expect, test } from 'vitest';
import { paceThrows } from '#renderer/games/realm/fight/pace.ts';
import { HOUSE } from '#shared/game.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import type { Player } from '#shared/ipc.ts';

const players: Player[] = [
  { name: '', control: 'person' },
  { name: '', control: 'normal' },
];
const fightOf = (...seats: number[]) =>
  ({ fight: seats.length ? { party: [], sides: seats.map((controller) => ({ controller })) } : null }) as RealmView;
const pace = (event: RealmEvent, view: RealmView, speed: 'brisk' | 'full' = 'brisk', before = view) =>
  paceThrows({ event, view }, { before, viewer: 0, players, speed });

const cast: RealmEvent = { type: 'cast', round: 1, side: 0, by: 'hero', seat: 1, hex: 0 };
const rolled = (seat: number): RealmEvent => ({ type: 'rolled', purpose: 'move', dice: ['wild'], thrown: [0], seat, hex: 0 });

test('a fight between computers is passed over, except at full speed', () => {
  expect(pace(cast, fightOf(1, HOUSE))).toBe(0);
  expect(pace(rolled(1), fightOf(1, HOUSE))).toBe(0);
  expect(pace(cast, fightOf(1, HOUSE), 'full')).toBeGreaterThan(0);
});

test('a fight is shown to a person on either side of it, to its end', () => {
  const ended: RealmEvent = { type: 'fightEnded', foe: 'foe', result: 'won', rounds: 1, dealt: 3, taken: 0, seat: 0, hex: 0 };
  expect(pace(cast, fightOf(1, 0))).toBeGreaterThan(0);
  expect(pace(ended, fightOf(), 'brisk', fightOf(0, HOUSE))).toBeGreaterThan(0);
});

test("a computer's roll is shorter than a person's", () => {
  expect(pace(rolled(1), fightOf())).toBeLessThan((pace(rolled(0), fightOf()) ?? 0) / 2);
});

test('other events are left to others', () => {
  expect(pace({ type: 'round', round: 2 }, fightOf(0, HOUSE))).toBeUndefined();
});
