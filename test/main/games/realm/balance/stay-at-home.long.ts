import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { realm } from '#main/games/realm/index.ts';
import { content } from '#test/support/realm-cards.ts';

const GAMES = 200;
const EVERY_HEX = range(400);

/** The share of games won by a lone hero. One that is not `curious` is `normal`, except that it takes every gem for spent. */
function won(scenario, curious) {
  const game = realm.create(content, realm.optionsSchema.parse({ scenario, heroes: [null] }));
  const wins = range(GAMES).filter((seed) => {
    const match = Match.start(game, seed);
    const fixedMove = (decision) => (curious ? undefined : [game.normal({ ...match.state, spentGems: EVERY_HEX }, decision)]);
    playOut(match, ['normal'], Random.seeded(GAMES + seed), { fixedMove });
    return match.next.winners.length > 0;
  });
  return wins.length / GAMES;
}

test.each(['long-siege', 'wild-hunt'])('a hero who leaves the gems alone wins %s clearly less often than normal', (scenario) => {
  expect(won(scenario, false)).toBeLessThan(won(scenario, true) - 0.1);
});
