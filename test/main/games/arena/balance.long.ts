import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { simulate } from '#main/cli/simulate.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { arena } from '#main/games/arena/index.ts';
import { content } from './scene.ts';

const game = 'arena';

test.for([2, 3, 4])('2,000 random games with %i seats finish, and keep every invariant', async (seats) => {
  const { finished } = await simulate({ game, seats: Array(seats).fill('random'), games: 2000, seed: 1, check: true });
  expect(finished).toBe(2000);
});

test('normal beats random in 90% of 500 games', async () => {
  const { wins } = await simulate({ game, seats: ['normal', 'random'], games: 500, seed: 1 });
  expect(wins[0]).toBeGreaterThanOrEqual(450);
});

test('between normal bots each warband wins 40-60%, and no pairing is worse than 30-70', () => {
  const GAMES = 300;
  const ids = content.warbands.map(({ id }) => id);
  const wins = Object.fromEntries(
    ids.map((id) => [id, Object.fromEntries(ids.filter((other) => other !== id).map((other) => [other, 0]))]),
  );
  const random = Random.seeded(1);
  for (const first of ids) {
    for (const second of Object.keys(wins[first])) {
      const pair = [first, second];
      const rules = arena.create(content, { sides: pair.map((warband) => ({ warband })), quick: false });
      for (let played = 0; played < GAMES / 2; played++) {
        const match = Match.start(rules, random.seed());
        playOut(match, ['normal', 'normal'], random);
        for (const seat of match.next.winners) wins[pair[seat]][pair[1 - seat]] += 100 / GAMES;
      }
    }
  }
  console.table(wins);
  for (const id of ids) {
    const shares = Object.values(wins[id]);
    expect(Math.abs(shares.reduce((a, b) => a + b) / shares.length - 50), id).toBeLessThanOrEqual(10);
    for (const share of shares) expect(Math.abs(share - 50), id).toBeLessThanOrEqual(20);
  }
});
