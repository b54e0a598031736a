import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { History } from '#main/storage/profiles/history.ts';
import { newsOf, recordsOf } from '#main/storage/profiles/records.ts';
import { entriesOf } from '#main/storage/profiles/results.ts';
import { GAME_IDS } from '#shared/game.ts';
import { matchResultSchema, recordsSchema } from '#shared/profile.ts';
import { arranged } from '#test/support/arranged.ts';
import { inventedResults } from '#test/support/history.ts';
import { playOn } from '#test/support/stored.ts';

const USUAL = { game: 'realm', result: 'won', scenario: 'one', sides: ['hero'], rival: 'normal', score: 100, round: 9 };
const history = (...results) => results.map((given, at) => ({ ...USUAL, id: randomUUID(), at, ...given }));
const realm = (...results) => recordsOf(history(...results)).games.realm;
const [won, lost, drawn] = ['won', 'lost', 'drawn'].map((result) => ({ result }));

test('a loss ends a streak; a draw, a game against oneself and another game do not', () => {
  const records = realm(won, won, won, lost, won, drawn, { ...lost, shared: true }, { ...lost, game: 'arena' }, won);
  expect(records).toMatchObject({ streak: 2, longestStreak: 3, total: { played: 8, won: 5 } });
});

test('a tick and a best score are marked until they are equalled without help', () => {
  const helped = { marks: ['hints'], score: 300 };
  expect(realm(lost).scenarios.one.tick).toBeUndefined();
  expect(realm(helped).scenarios.one).toMatchObject({ tick: { marks: ['hints'] } });
  expect(realm(helped, won).scenarios.one).toMatchObject({ tick: { marks: undefined }, best: helped });
  expect(realm(helped, { score: 300 }).scenarios.one.best).toEqual({ score: 300 });
});

test('only wins raise the trial and the level beaten', () => {
  const records = realm({ trial: 2, rival: 'easy' }, { trial: 1 }, { ...lost, trial: 5, rival: 'hard' });
  expect(records).toMatchObject({ trial: 2, total: { beaten: 'normal' }, rivals: { hard: { played: 1, won: 0 } } });
});

test('the first attempt at a game of the day is its result', () => {
  const entries = history({ ...lost, daily: '2027-01-02' }, { daily: '2027-01-02' }, { daily: '2027-01-01' });
  const { days, daysTally } = recordsOf(entries);
  expect(days).toEqual([entries[0], entries[2]]);
  expect(daysTally).toMatchObject({ played: 2, won: 1 });
  expect(entries.map((entry) => newsOf(entry, entries).laterAttempt)).toEqual([false, true, false]);
});

test('what a match added is told the same after later games', () => {
  const entries = history({ deeds: ['a'] }, { score: 150, trial: 1, deeds: ['a', 'b'] }, { score: 900, deeds: ['c'] });
  const news = { best: 100, streak: 2, firstWin: false, firstOfTrial: true, deeds: ['b'], countedBefore: false };
  expect(newsOf(entries[1], entries.slice(0, 2))).toMatchObject(news);
  expect(newsOf(entries[1], entries)).toMatchObject(news);
});

test('histories merge to the same records in any order, and the earlier end of a match stands', () => {
  const results = inventedResults(200);
  const otherEnds = results.slice(0, 50).map((result) => ({ ...result, at: result.at + 1, score: 9999 }));
  const merged = new History();
  for (const part of [otherEnds, results.slice(30), results.slice(0, 120).reverse()]) merged.add(part);
  expect(recordsOf(merged.entries)).toEqual(recordsSchema.parse(recordsOf(results)));
});

test.for(GAME_IDS)('a finished game of %s gives a result that can be stored, and a win is worth at least 100', (game) => {
  const save = playOn({ ...arranged({ game, players: ['person', 'hard'] }), matchId: randomUUID() });
  const [result] = entriesOf(save, [0], 1);
  expect(matchResultSchema.parse(result)).toEqual(result);
  expect(result.rival).toBe(game === 'dungeon' ? 'none' : 'hard');
  const scoreWith = (winners) => save.match.game.score(save.match.state, 0, { winners, ending: '' });
  expect(scoreWith([])).toBeGreaterThanOrEqual(0);
  expect(scoreWith([0])).toBeGreaterThanOrEqual(scoreWith([]) + 100);
});

test("a campaign's record is the farthest run for each size of party and difficulty", () => {
  const run = (n, party, difficulty = 'standard') => ({
    id: randomUUID(),
    at: 0,
    game: 'dungeon',
    result: 'lost',
    campaign: 'down',
    difficulty,
    oneLife: false,
    reached: { n, party },
  });
  const runs = [run(4, 2), run(9, 2), run(6, 2), run(3, 1), run(12, 2, 'gentle')];
  expect(recordsOf(runs).games.dungeon.campaigns.down.farthest).toEqual([runs[1], runs[3], runs[4]]);
});
