import { expect, test } from 'vitest';
import { sum } from '#main/engine/list.ts';
import { content } from '#test/support/realm-cards.ts';
import { expectBetween, GAMES, OUTINGS, play, SCENARIOS, wonShare } from './figures.ts';

const races = new Map();
const race = (scenario) => races.get(scenario) ?? races.set(scenario, play(['normal', 'normal'], { scenario })).get(scenario);

test.each(OUTINGS)('one of two normal rivals wins 55-90% of games of %s', (scenario) => {
  expectBetween(wonShare(race(scenario)), 0.55, 0.9);
});

test('each hero takes 40-60% of its decided games, over the six scenarios', () => {
  const all = SCENARIOS.map(race);
  for (const { id } of content.heroes)
    expectBetween(sum(all, ({ sides }) => sides[id].wins) / sum(all, ({ sides }) => sides[id].decided), 0.4, 0.6, id);
});

test('two normal heroes have at most 3 fights with Margath, and at least 11 adventures each', () => {
  const { measures } = race('return-of-margath');
  expect(measures.villainFights).toBeLessThanOrEqual(3);
  expect(measures.adventuresPerHero).toBeGreaterThanOrEqual(11);
});

test('against each other, normal wins at least 40% of all games, and random under 3%', () => {
  const { wins } = play(['normal', 'random']);
  expect(wins[0] / GAMES).toBeGreaterThanOrEqual(0.4);
  expect(wins[1] / GAMES).toBeLessThan(0.03);
});
