import type { Locator, Page } from '@playwright/test';

/** The asks that are answered in the fight's own panel. */
export const FIGHT_ASKS = [
  'combat',
  'block',
  'counter',
  'flipOwn',
  'recastOwn',
  'restore',
  'flipFoe',
  'recastFoe',
  'removeFoe',
  'borrow',
  'nextRound',
  'lend',
  'front',
];

/** Best first: finish what is begun, attack, use an ability, use agility, and only then pass. It never retreats. */
const PREFERENCES = [
  '[data-choice="confirm"]',
  '[data-choice="token"][data-target]',
  '[data-choice="fightOn"]',
  '[data-verb="attack"]',
  '[data-choice="ability"]',
  '[data-verb="agility"]',
  '[data-verb="recast"]',
  '[data-choice="pass"]',
  '[data-choice="decline"]',
  '[data-choice="lend"]',
  '[data-choice="hero"]',
];
const SENDS = ['confirm', 'fightOn', 'attack', 'ability', 'pass', 'decline', 'lend', 'hero'];

export const fightOf = (page: Page): Locator => page.locator('[data-fight]');

/** Waits for the fight to offer the viewer a choice, and gives the selector of the best. */
async function bestChoice(page: Page): Promise<string> {
  // The tokens' buttons come after the others, once their tray has measured itself.
  await fightOf(page).locator('[data-token], [data-choice="lend"]').first().waitFor();
  await fightOf(page).locator('[data-choice]').first().waitFor();
  const best = await fightOf(page).evaluate(
    (fight, selectors) => selectors.find((selector) => fight.querySelector(selector)),
    PREFERENCES,
  );
  if (!best) throw new Error('the fight offers no choice');
  return best;
}

/** Answers one of FIGHT_ASKS, by clicking unless given another way to `press`, and returns once its action is sent. */
export async function answerFight(page: Page, press = (choice: Locator) => choice.click()): Promise<void> {
  for (let presses = 0; presses < 3; presses++) {
    const selector = await bestChoice(page);
    await press(fightOf(page).locator(selector).first());
    if (selector.includes('data-target') || SENDS.some((choice) => selector.includes(choice))) return;
  }
  throw new Error('three presses sent no action');
}
