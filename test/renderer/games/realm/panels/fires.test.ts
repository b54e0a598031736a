import { expect, test } from 'vitest';
import { soonest } from '#renderer/games/realm/panels/fires.ts';

test.each([
  [[], []],
  [
    [2, 2, 2, 4],
    [2, 2, 2],
  ],
  [
    [2, 3, 3, 4],
    [2, 3, 3],
  ],
  [
    [2, 3, 4],
    [2, 3],
  ],
])('of fires in the rounds %j, those in %j are listed', (rounds, listed) => {
  expect(soonest(rounds.map((round) => ({ round }))).map(({ round }) => round)).toEqual(listed);
});
