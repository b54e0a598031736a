import { expect, test, vi } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { realm } from '#main/games/realm/index.ts';
import { content } from '#test/support/realm-cards.ts';
import { GAMES } from './figures.ts';

/** The hero is `normal`, except that it never questions. One that is `hasty` accuses whom it suspects in turn, once it could win the fight. */
const sleuth = vi.hoisted(() => ({ manner: 'normal' }));

vi.mock('#main/games/realm/ai/sleuthing.ts', async (original) => {
  const sleuthing = await original();
  const allowed = (goals) => goals.filter(({ action }) => sleuth.manner === 'normal' || action.type !== 'question');
  const inquiryGoals = (bot, hero) => allowed(sleuthing.inquiryGoals(bot, hero));
  const pressingInquiries = (bot, hero) =>
    sleuth.manner === 'hasty' ? inquiryGoals(bot, hero) : allowed(sleuthing.pressingInquiries(bot, hero));
  return { ...sleuthing, inquiryGoals, pressingInquiries };
});

/** The games are played in this thread, since the mock does not reach another. */
function wonShare(manner, length) {
  const game = realm.create(content, realm.optionsSchema.parse({ scenario: 'masked-guest', length, heroes: [null] }));
  sleuth.manner = manner;
  let won = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const match = Match.start(game, seed);
    playOut(match, ['normal'], Random.seeded(GAMES + seed));
    won += match.next.winners.length;
  }
  return won / GAMES;
}

test.each(['full', 'short'])('R66 in a %s game, a hero who never questions wins far less often than normal', (length) => {
  const [normal, waiting, hasty] = ['normal', 'waiting', 'hasty'].map((manner) => wonShare(manner, length));
  console.info({ length, normal, waiting, hasty });
  expect(Math.max(waiting, hasty)).toBeLessThan(normal - 0.15);
});
