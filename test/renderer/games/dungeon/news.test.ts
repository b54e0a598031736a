import { expect, test } from 'vitest';
import { newsOf } from '#renderer/games/dungeon/log/news.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';

const news = (log, since) =>
  newsOf(
    log,
    log.flatMap(({ type, seat }, from) => (type === 'turn' ? { seat, from } : [])),
    since,
    0,
  );

test('poison and a surge as a turn begins are news in that turn, and not again in the next', () => {
  const turn: DungeonEvent = { type: 'turn', seat: 0 };
  const poison: DungeonEvent = { type: 'hurt', seat: 0, n: 1 };
  const encounter: DungeonEvent = { type: 'encounter', seat: 0, card: 'cave-in' };
  const told: DungeonEvent[] = [turn, poison, { type: 'down', seat: 0 }, { type: 'surged', seat: 0, n: 4 }];
  const log: DungeonEvent[] = [...told, encounter, { type: 'hurt', seat: 0, n: 2 }, turn, poison];
  expect(news(log, told.length)).toEqual([{ type: 'hurt', seat: 0, n: 3 }, encounter]);
});

test('the news has healing, and the monsters and conditions that are still there', () => {
  const [boss, rat] = [1, 2].map((foe) => ({ type: 'spawned', foe, card: 'foe' }));
  const [slowed, dazed] = ['slowed', 'dazed'].map((condition) => ({ type: 'afflicted', seat: 1, condition }));
  const [healed, slain] = [
    { type: 'healed', seat: 0, n: 1 },
    { ...rat, type: 'slain' },
  ];
  const log = [{ type: 'turn', seat: 0 }, boss, rat, slain, slowed, dazed, { ...dazed, type: 'cured' }, healed];
  expect(news(log, 1)).toEqual([healed, boss, slain, slowed]);
});
