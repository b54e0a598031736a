import { expect, test } from 'vitest';
import { narrator } from '#renderer/games/dungeon/log/narrator.tsx';
import { newsOf } from '#renderer/games/dungeon/log/news.ts';
import { turnsOf } from '#renderer/play/log/turns.ts';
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

test("the recap comes as a hero's turn begins, and goes once the person has chosen in it", () => {
  const encounter = { type: 'encounter', seat: 0, card: 'cave-in' };
  const log = [{ type: 'turn', seat: 0 }, encounter, { type: 'turn', seat: 0 }];
  const turns = turnsOf(log, [
    { round: 1, seat: 0, from: 0 },
    { round: 2, seat: 0, from: 2 },
  ]);
  const absence = {
    viewer: 0,
    view: {},
    log,
    turns,
    from: 1,
    hasChosen: true,
    prompt: { ask: 'hero' },
    playing: null,
    unseen: [],
  };
  expect(narrator.news(absence).rows).toEqual([{ events: [encounter] }]);
  // What playback passed over is announced instead.
  expect(narrator.news({ ...absence, unseen: [1] }).rows).toEqual([]);
  expect(narrator.news({ ...absence, from: log.length })).toBeNull();
  expect(narrator.news({ ...absence, prompt: { ask: 'parry' } })).toBeNull();
});
