import { expect } from 'vitest';
import { simulated } from '#test/support/command-line.ts';
import { content } from '#test/support/realm-cards.ts';

export const GAMES = 500;
export const SCENARIOS = content.scenarios.map(({ id }) => id);
export const OUTINGS = [...SCENARIOS, ...SCENARIOS.map((id) => `${id}-short`)];

export const play = (seats, more = {}) =>
  simulated({ game: 'realm', seats, games: GAMES, seed: 1, scenario: 'return-of-margath', ...more });

/** Of the games, those that any hero won. */
export const wonShare = ({ scenarios, games }) => Object.values(scenarios)[0].decided / games;

export function expectBetween(share, least, most, what = undefined) {
  expect.soft(share, what).toBeGreaterThanOrEqual(least);
  expect.soft(share, what).toBeLessThanOrEqual(most);
}
