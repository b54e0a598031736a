import { describe, expect, test } from 'vitest';
import { range } from '#main/engine/list.ts';
import { deedsDone } from '#main/storage/deeds.ts';
import { deedsOf } from '#shared/deeds/lists.ts';
import { GAME_IDS } from '#shared/game.ts';
import { idsOf } from '#shared/id.ts';
import { firstToDo, played } from '#test/support/deeds.ts';

const MATCHES = 200;
const SEATS = { realm: [1, 2], dungeon: [1, 2, 3, 4, 5], arena: [2], battle: [2] };

describe.each(GAME_IDS)('%s', (game) => {
  const deeds = idsOf(deedsOf(game));

  test.for(deeds)('a bot can do %s', (deed) => {
    expect(firstToDo(game, deed, 2000)).toBeDefined();
  });

  test.for([
    ['normal', 0.35],
    ['random', 0.05],
  ])('%s does no deed in more than %d of its matches', ([level, most]) => {
    const done = range(MATCHES).flatMap((index) => {
      const seats = SEATS[game][Math.floor((index * SEATS[game].length) / MATCHES)];
      const bots = range(seats).map((seat) => (seat === 0 || game === 'dungeon' ? level : 'normal'));
      return deedsDone(played(game, { bots }, index + 1), 0);
    });
    const shares = deeds.map((deed) => [deed, done.filter((each) => each === deed).length / MATCHES]);
    console.log(game, level, shares.map(([deed, share]) => `${deed} ${share}`).join(', '));
    expect(shares.filter(([, share]) => share > most)).toEqual([]);
  });
});
