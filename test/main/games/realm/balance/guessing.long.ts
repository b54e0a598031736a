import { expect, test, vi } from 'vitest';
import { play, wonShare } from './figures.ts';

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

test.each(['masked-guest', 'masked-guest-short'])('R66 in %s, a hero who never questions wins far less often', (scenario) => {
  const [normal, waiting, hasty] = ['normal', 'waiting', 'hasty'].map((manner) => {
    sleuth.manner = manner;
    return wonShare(play(['normal'], { scenario }));
  });
  console.info({ scenario, normal, waiting, hasty });
  expect(Math.max(waiting, hasty)).toBeLessThan(normal - 0.15);
});
