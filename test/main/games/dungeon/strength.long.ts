import { expect, test } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';
import type { BotLevel } from '#shared/game.ts';

const GAMES = 520;

async function winRate(level: BotLevel): Promise<number> {
  const { finished, wins } = await simulate({ game: 'dungeon', seats: [level, level, level], games: GAMES, seed: 1 });
  expect(finished).toBe(GAMES);
  return (wins[0] ?? 0) / GAMES;
}

test('an easy party wins at least 20 points less often than a normal one, and 20 more than a random one', async () => {
  const easy = await winRate('easy');
  expect((await winRate('normal')) - easy).toBeGreaterThanOrEqual(0.2);
  expect(easy - (await winRate('random'))).toBeGreaterThanOrEqual(0.2);
});
