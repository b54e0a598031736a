import { expect, test, vi } from 'vitest';
import { dailyGame } from '#main/app/daily.ts';
import { newGame } from '#main/app/new-game.ts';
import { range } from '#main/engine/list.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { newMatch } from '#main/storage/new-match.ts';
import { decodeSave, encodeSave } from '#main/storage/save.ts';
import { summaryOf } from '#main/storage/summary.ts';
import { localDate } from '#shared/codes.ts';
import { GAME_IDS } from '#shared/game.ts';
import { requestSchemas } from '#shared/ipc.ts';

vi.mock('#main/games/registry.ts', async (original) => {
  const registry = await original();
  const parsed = {};
  return { ...registry, builtInContent: (game) => (parsed[game] ??= registry.builtInContent(game)) };
});

const dates = range(3653).map((day) => localDate(new Date(2027, 0, 1 + day)));

test('ten years of days are legal, each with a seed of its own, and reach every scenario for two', () => {
  const days = dates.map((date) => requestSchemas.start.parse(dailyGame(date)));
  expect(new Set(days.map(({ seed }) => seed)).size).toBe(days.length);
  const setups = new Map(days.map(({ seed, daily: _, ...setup }) => [JSON.stringify(setup), newGame.bind(null, setup, seed)]));
  const played = [...setups.values()].map((begin) => summaryOf(begin()).scenario);
  for (const game of GAME_IDS) for (const { id } of games[game].scenarios(builtInContent(game), 2)) expect(played).toContain(id);
  expect(days.filter(({ game }, day) => game === days[day + 1]?.game)).toEqual([]);
  expect(Math.max(...days.map(({ trial }) => trial))).toBeLessThanOrEqual(2);
});

test('a date is the same game for everyone, by the player’s own calendar', () => {
  expect([new Date(2027, 2, 9, 0, 1), new Date(2027, 2, 9, 23, 59)].map(localDate)).toEqual(['2027-03-09', '2027-03-09']);
  expect(dailyGame('2027-03-09')).toMatchObject({ game: 'arena', seed: 1752452451 });
  expect(dailyGame('1969-12-30').game).toBe('arena');
});

test('its save keeps the date, and a new deal of it does not', () => {
  const wanted = dailyGame('2027-03-09');
  const save = decodeSave(encodeSave(newGame(wanted, wanted.seed)));
  expect(summaryOf(save).daily).toBe('2027-03-09');
  expect(newMatch(save, 1).daily).toBeUndefined();
});
