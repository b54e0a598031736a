import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import type { State } from '#main/games/realm/rules/state.ts';
import { builtInContent } from '#main/games/registry.ts';
import { isOutcome } from '#shared/game.ts';
import type { Ask } from '#shared/games/realm/actions.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { allCards, contentSchema } from '#shared/games/realm/content.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { Arrangement } from '../support/arranged.ts';
import { answerFight, FIGHT_ASKS, fightOf } from './fight-player.ts';
import { expect, test } from './fixtures.ts';

type Game = Arrangement<State, Realm>;

const CONTENT = contentSchema.parse(builtInContent('realm'));
const BOARD = buildBoard(CONTENT.map);
const CARDS = new Map(allCards(CONTENT).map(({ id, type }) => [id, type]));

/** A lone hero whose abilities ask for nothing outside the fight's panel. */
const at = (ask: Ask, arrange?: Game['arrange']): Game => ({
  players: ['person'],
  options: { heroes: ['corbin'] },
  until: ({ next }) => !isOutcome(next) && next.seat === 0 && next.prompt.ask === ask,
  arrange,
});

/** The hero is to act, with these tokens on their first faces, against an enemy that has passed. */
const withTokens = (own: string[], foe: string[], health: number): Game =>
  at('combat', ({ fight, heroes: [hero] }) => {
    if (!fight || !hero) throw new Error('there is no fight');
    const cast = (tokens: string[]) => tokens.map((token) => ({ token, up: 0 as const, spent: false, on: null }));
    hero.damage = 0;
    Object.assign(fight.sides[0], { tokens: cast(own), usedThisRound: [], silenced: false });
    Object.assign(fight.sides[1], { tokens: cast(foe), passed: true, health, damage: 0, guard: 0 });
  });

const token = (page: Page, side: number, index: number) => page.locator(`[data-token="${side}:${index}"]`);
const choice = (page: Page, name: string) => page.locator(`[data-choice="${name}"]`);
const askOf = async (page: Page) => (await page.locator('[data-prompt="own"]').getAttribute('data-ask')) ?? '';

async function arrowTo(page: Page, target: Locator): Promise<void> {
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('ArrowRight');
  }
  throw new Error(`the arrows never reach ${target}`);
}

test('a fight is fought by mouse, with its tokens thrown, turned, stacked and spent', async ({ launch }) => {
  test.slow();
  const game = withTokens(['blank/2axe', 'agility/blank', 'double/blank', 'axe/blank', 'agility/blank'], ['blank/blank'], 6);
  const { page } = await launch({ game, settings: { speed: 'brisk', motion: 'full' } });

  await token(page, 0, 1).click();
  await expect(token(page, 0, 0)).toHaveAttribute('data-verb', 'flip');
  await expect(token(page, 1, 0)).toHaveAttribute('data-verb', 'recast');
  await token(page, 0, 0).click();
  await expect(token(page, 0, 0)).toHaveAccessibleName('2 axes. Other face: Blank.');

  await token(page, 0, 2).click();
  await token(page, 0, 0).click();
  await expect(token(page, 0, 0)).toHaveAccessibleName(/on a double/);

  await expect(token(page, 0, 3)).toHaveAttribute('data-verb', 'attack');
  await token(page, 0, 3).hover();
  await expect(fightOf(page)).toContainText('Deals 5 damage.');
  await choice(page, 'partial').click();
  await token(page, 0, 0).click();
  await expect(fightOf(page)).toContainText('Deals 4 damage.');
  await choice(page, 'confirm').click();
  await expect(fightOf(page).getByRole('img', { name: /2 of 6 health/ })).toBeVisible();

  await choice(page, 'pass').click();
  await choice(page, 'fightOn').click();
  await expect(fightOf(page)).toContainText('Round 2');
  while (FIGHT_ASKS.includes(await askOf(page))) await answerFight(page);
  await expect(fightOf(page)).toHaveCount(0);
});

test('one click attacks, and the rest of a fight is fought out unless the chance is below the limit', async ({ launch }) => {
  const app = await launch({ game: withTokens(['axe/blank', 'axe/blank'], ['2skull/2skull'], 40) });
  const { page } = app;
  await token(page, 0, 0).click();
  await expect(fightOf(page).getByRole('img', { name: /38 of 40 health/ })).toBeVisible();

  await page.keyboard.press('F');
  await expect(page.locator('[data-handed-back]')).toContainText('below your limit');
  await expect(fightOf(page)).toContainText('Round 1');
  await page.getByRole('button', { name: 'Risk a round for me' }).click();
  await expect(fightOf(page)).toContainText('Round 2');
  await expect(choice(page, 'retreat')).toBeVisible();

  await page.getByRole('button', { name: 'Stop below 50%' }).click();
  await page.getByRole('slider').press('Home');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('button', { name: 'Never stop' })).toBeVisible();
  await choice(page, 'fightOut').click();
  await expect(fightOf(page)).toHaveCount(0);
  await expect(page.locator('[data-prompt="own"]')).toBeVisible();
});

test('a key works from the moment that it is shown', async ({ launch }) => {
  const app = await launch();
  await app.page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      const key = document.querySelector('[data-choice="roll"] kbd')?.textContent;
      if (!key) return;
      watcher.disconnect();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await app.open(at('turn'));
  await expect(app.page.locator('[data-prompt]')).toHaveAttribute('data-ask', 'move');
});

test('a turn with a fight is played by keyboard alone', async ({ launch }) => {
  test.slow();
  const game: Game = {
    ...at('turn'),
    until: ({ game, state, next }) => {
      if (isOutcome(next) || !next.actions.some(({ type }) => type === 'adventure')) return false;
      const hex = game.view(state, 0).heroes[0]?.hex ?? -1;
      return BOARD.cells[hex]?.gem === 'combat' && CARDS.get(state.decks.combat.cards.at(-1) ?? '') === 'enemy';
    },
  };
  const { page } = await launch({ game });
  const take = async (action: string) => page.keyboard.press(await choice(page, action).locator('kbd').innerText());
  const enter = async (target: Locator) => {
    await arrowTo(page, target);
    await page.keyboard.press('Enter');
  };

  const round = page.getByText(/^Round \d+$/).first();
  const before = await round.innerText();
  await take('adventure');
  await expect(fightOf(page)).toBeVisible();
  while (FIGHT_ASKS.includes(await askOf(page))) {
    await expect(fightOf(page).locator('[data-choice]:focus')).toHaveCount(1);
    await answerFight(page, enter);
  }
  await expect(fightOf(page)).toHaveCount(0);

  // A turn whose actions are spent has ended by itself.
  if ((await round.innerText()) === before && (await choice(page, 'end').count())) await take('end');
  await expect(round).not.toHaveText(before);
});

test('eight tokens a side fit a small window with large text, and pass axe', async ({ launch }) => {
  const eight = [
    '2axe/surge',
    'axe*/shield',
    'agility/axe',
    'double/2magic',
    '2shield/shield',
    '3magic/surge*',
    'surge/axe',
    'blank/axe',
  ];
  const { page } = await launch({ game: withTokens(eight, eight, 15), size: [1280, 720], settings: { textScale: 1.5 } });
  await choice(page, 'partial').click();
  await token(page, 0, 0).click();
  await expect(page.locator('[data-token]')).toHaveCount(16);
  for (const control of await fightOf(page).locator('[data-token], [data-choice]').all()) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
    await control.hover({ trial: true });
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('[data-fight]').analyze();
  expect(violations).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(choice(page, 'pass')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a retreat shows its odds, and then clears the board for its die', async ({ launch }) => {
  const game: Game = {
    ...at('nextRound'),
    until: ({ next }) => !isOutcome(next) && next.actions.some(({ type }) => type === 'retreat'),
    // With a card to exert, even a die that leads nowhere is asked about.
    arrange: ({ heroes: [hero], decks }) => hero?.hand.length || hero?.hand.push(...decks.skill.cards.splice(0, 1)),
  };
  const { page } = await launch({ game });
  await expect(choice(page, 'retreat')).toContainText(/\d+%/);
  await choice(page, 'retreat').click();
  await expect(page.locator('[data-dice="retreat"] [data-die]').first()).toBeVisible();
  await expect(page.locator('[data-token]')).toHaveCount(0);
  expect(
    await page.evaluate(() => document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest('[data-stage]')),
  ).toBeNull();
});

test('a die is picked by hand until the prompt changes', async ({ launch }) => {
  const game: Game = {
    ...at('move'),
    until: ({ next }) =>
      !isOutcome(next) && ['enter', 'reroll'].every((wanted) => next.actions.some(({ type }) => type === wanted)),
  };
  const { page } = await launch({ game });
  await choice(page, 'die').first().click();
  await expect(page.locator('[data-die][aria-pressed="true"]')).toHaveCount(1);
  await choice(page, 'reroll').first().click();
  if ((await askOf(page)) === 'exert') await page.locator('[data-hand] [data-choice]').first().click();
  await expect(page.locator('[data-prompt="own"]')).toHaveAttribute('data-ask', 'move');
  await expect(page.locator('[data-die][aria-pressed="true"]')).toHaveCount(0);
});

test("a person who controls the enemy chooses among the enemy's tokens", async ({ launch }) => {
  const game: Game = {
    players: ['normal', 'person'],
    options: { playersControlEnemies: true },
    until: ({ next }) =>
      !isOutcome(next) && next.seat === 1 && next.prompt.side === 1 && next.actions.some(({ type }) => type === 'attack'),
  };
  const { page } = await launch({ game });
  const attacker = page.locator('[data-verb="attack"]').first();
  await expect(attacker).toHaveAttribute('data-token', /^1:/);
  await attacker.hover();
  await expect(fightOf(page)).toContainText(/Deals \d+ damage/);
});
