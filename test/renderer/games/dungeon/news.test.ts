import { expect, test } from 'vitest';
import { newsOf } from '../../../../renderer/games/dungeon/log/news';
import type { DungeonEvent } from '../../../../shared/games/dungeon/events';

test('poison and a surge as a turn begins are news in that turn, and not again in the next', () => {
  const turn: DungeonEvent = { type: 'turn', seat: 0 };
  const poison: DungeonEvent = { type: 'hurt', seat: 0, n: 1 };
  const encounter: DungeonEvent = { type: 'encounter', seat: 0, card: 'cave-in' };
  const told: DungeonEvent[] = [turn, poison, { type: 'down', seat: 0 }, { type: 'surged', seat: 0, n: 4 }];
  const log: DungeonEvent[] = [...told, encounter, { type: 'hurt', seat: 0, n: 2 }, turn, poison];
  expect(newsOf(log, told.length, 0)).toEqual([{ type: 'hurt', seat: 0, n: 3 }, encounter]);
});
