import type { Page } from '@playwright/test';
import type { Match } from '#main/engine/match.ts';
import type { State } from '#main/games/realm/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { isPersonal } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { distance } from '#shared/hex.ts';
import type { Arrangement } from '../support/arranged.ts';
import { card, content } from '../support/realm-cards.ts';
import { expectAccessible } from './accessible.ts';
import type { App } from './app.ts';
import { Clicker } from './clicker.ts';
import { expect, test } from './fixtures.ts';
import { nextAsk, promptOf } from './prompt.ts';

type Game = Arrangement<State, Realm>;
const SMALL: [number, number] = [1280, 720];

/** The person's first such prompt, from a round on, that offers such an action. */
const at =
  (ask: Ask, round = 1, offering?: RealmAction['type']) =>
  ({ next, state }: Match<State, Realm>) =>
    !isOutcome(next) &&
    next.seat === 0 &&
    next.prompt.ask === ask &&
    state.round >= round &&
    next.actions.some(({ type }) => type === (offering ?? type));

async function open(app: App, game: Game): Promise<() => Promise<State>> {
  const id = await app.open(game);
  await nextAsk(app.page);
  return async () => (await app.saved(id)).match.state as State;
}

const choice = (page: Page, kind: string) => page.locator(`[data-choice="${kind}"]`);

/** Whatever of these leaves the window, overflows its own box, or lies over another of them. */
function misfits(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const box = element.getBoundingClientRect();
      const outside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
      const spills = element.scrollWidth > element.clientWidth + 1;
      const covers = elements.some((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return other !== element && left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1;
      });
      return outside || spills || covers ? [`${JSON.stringify({ outside, spills, covers })} ${element.textContent}`] : [];
    }),
  );
}

test('a stretch of a game is played by clicking', async ({ launch }) => {
  const app = await launch({ size: SMALL });
  const state = await open(app, { seed: 4 });
  const clicker = new Clicker(app.page, 4);
  const fourth = app.page.getByRole('toolbar', { name: 'Chronicle' }).getByRole('button', { name: 'Round 4' });
  while ((await fourth.count()) === 0) expect(await clicker.answer()).toBe(true);

  expect((await state()).round).toBeGreaterThanOrEqual(4);
  expect([...clicker.asks]).toEqual(expect.arrayContaining(['start', 'turn', 'move']));
  expect(await app.page.locator('body').innerText()).not.toMatch(/realm:|\{\{|\[\w+\]|undefined|NaN/);
});

test('a turn is played by keyboard, and a refused action says why', async ({ launch }) => {
  const app = await launch({ size: SMALL });
  const { page } = app;
  const state = await open(app, { until: at('turn', 1, 'train') });
  await expect(page.locator('[data-choice]:focus')).toBeVisible();
  await page.keyboard.press('3');
  await expect(page.getByRole('tooltip')).toContainText('You can shop only in a city.');

  await page.keyboard.press('5');
  await expect(promptOf(page)).toHaveAttribute('data-ask', 'discard');
  while ((await nextAsk(page)) === 'discard') {
    await expect(page.locator('[data-stage] [data-choice]:focus')).toBeVisible();
    await page.keyboard.press('Enter');
  }
  expect((await state()).turn).toEqual({ seat: 0, actions: 2 });
  await expect(choice(page, 'roll')).toBeFocused();

  await page.keyboard.press('6');
  await expect(page.getByRole('toolbar', { name: 'Meanwhile' })).toBeVisible();
  expect((await state()).round).toBe(2);
});

test('a goal is set on a card, is still there after a reload, and is headed for with one click', async ({ launch }) => {
  const app = await launch({ size: SMALL });
  const { page } = app;
  const state = await open(app, { until: at('turn', 12, 'roll') });
  await choice(page, 'end').click();
  await page.getByRole('dialog').getByRole('button', { name: 'End turn' }).click();
  // At instant speed, this is where the new act is read.
  await expect(page.locator('[data-announcements]')).toContainText('Act II begins');

  await page.getByRole('toolbar', { name: 'Quests' }).getByRole('button', { name: 'Margath', exact: true }).click();
  const goal = page.getByRole('region', { name: 'Goal' });
  await expect(goal).toContainText(/Margath.*About \d+ actions? away/);
  await page.reload();
  const before = await state();
  await choice(page, 'goal').click();
  await nextAsk(page);
  const { heroes, villain } = await state();
  const board = buildBoard(content.map);
  const away = (hex) => distance(board.cell(hex).at, board.cell(villain.hex).at);
  expect(away(heroes[0].hex)).toBeLessThan(away(before.heroes[0].hex));
});

test('Space and a click skip what is playing, and answer no prompt', async ({ launch }) => {
  const app = await launch({ size: SMALL, settings: { speed: 'full' } });
  const { page } = app;
  // With the page's clock stopped, nothing ends unless it is skipped.
  await page.clock.install();
  const state = await open(app, { until: at('turn', 2, 'end') });
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const [turns, skip] of [() => page.keyboard.press('Space'), () => page.mouse.click(5, 500)].entries()) {
    await page.keyboard.press('6');
    await page.getByRole('dialog').getByRole('button', { name: 'End turn' }).press('Enter');
    await page.getByRole('button', { name: 'Skip' }).waitFor();
    await expect(async () => {
      if (await page.getByRole('button', { name: 'Skip' }).isVisible()) await skip();
      await page.clock.runFor(1);
      expect(await promptOf(page).getAttribute('data-prompt')).toBe('own');
    }).toPass({ intervals: [100], timeout: 60_000 });
    expect(await state()).toMatchObject({ round: 3 + turns, turn: { seat: 0 }, roll: null });
  }
});

test('cards are learned, bought and bartered by clicking them', async ({ launch }) => {
  const app = await launch({ size: SMALL });
  const { page } = app;

  let state = await open(app, { until: at('turn', 1, 'learn') });
  const known = (await state()).heroes[0]?.skills.length ?? 0;
  await choice(page, 'learn').first().click();
  const ways = page.getByRole('dialog').locator('[data-choice]');
  if ((await ways.count()) > 0) await ways.first().click();
  await expect(page.locator('[data-note]')).toContainText('learns');
  expect((await state()).heroes[0]?.skills).toHaveLength(known + 1);

  // R12: the fourth card joins the market even if it is not waited for.
  state = await open(app, {
    until: at('sell', 1, 'sell'),
    arrange: ({ heroes: [own] }) => void Object.assign(own ?? {}, { gold: 30 }),
  });
  const before = await state();
  const market = page.locator('[data-stage]');
  const saleable = before.heroes[0]?.assets.filter((id) => !isPersonal(card(id).kind)) ?? [];
  await expect(market.locator('[data-card]')).toHaveCount(3 + saleable.length);
  await choice(page, 'buy').first().click();
  await expect(page.locator('[data-note]')).toContainText('buys');
  const after = await state();
  expect(before.markets.flat()).toContain(after.heroes[0]?.assets.at(-1));
  expect(after.decks.asset.cards).toHaveLength(before.decks.asset.cards.length - 1);

  state = await open(app, {
    until: at('turn'),
    arrange: ({ heroes: [own, rival] }) => {
      Object.assign(own ?? {}, { gold: 3 });
      Object.assign(rival ?? {}, { hex: own?.hex, gold: 0 });
    },
  });
  await choice(page, 'barter').click();
  await choice(page, 'offerGold').click();
  await expect(page.getByRole('region', { name: 'Barter' })).toContainText('1 of 3');
  expect((await state()).offer).toMatchObject({ from: 0, to: 1, gold: 1 });
  await choice(page, 'accept').click();
  await expect(promptOf(page)).toHaveAttribute('data-ask', 'turn');
  await expect(page.getByRole('toolbar', { name: 'Chronicle' })).toContainText('makes an offer');
});

for (const textScale of [1, 1.5]) {
  test(`the longest prompt and every card fit a small window, with text at ${textScale * 100}%${textScale > 1 ? '' : ' @long'}`, async ({
    launch,
  }) => {
    const app = await launch({ size: SMALL, settings: { textScale } });
    const { page } = app;
    const players: Game['players'] = [{ name: 'W'.repeat(40), control: 'person' }, 'normal', 'normal', 'normal'];
    const panels = '[data-prompt], [data-spotlight], [data-test], [role="toolbar"][aria-orientation="horizontal"]';
    for (const ask of ['test', 'event', 'explore'] as const) {
      await open(app, { players, until: at(ask) });
      expect(await misfits(page, panels)).toEqual([]);
    }

    // With every deck discarded, the pile viewer lays out all the cards that are not in play.
    await open(app, {
      until: at('turn'),
      arrange: ({ decks }) => {
        for (const deck of Object.values(decks)) deck.discards.push(...deck.cards.splice(0));
      },
    });
    await page.locator('[data-deck="combat"]').click();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const cards = await page
        .getByRole('tabpanel')
        .locator('[data-card]')
        .evaluateAll((all) =>
          all.map((card) => ({
            text: card.textContent,
            ems: card.clientHeight / Number.parseFloat(getComputedStyle(card).fontSize),
            spills: card.scrollHeight > card.clientHeight + 1 || card.scrollWidth > card.clientWidth + 1,
          })),
        );
      expect(cards.length).toBeGreaterThan(5);
      // An enlarged card's em is at most 2.7% of the window's height, and a note may hang below it.
      expect(cards.filter(({ ems, spills }) => spills || ems * 2.7 > 88)).toEqual([]);
    }
  });
}

test('axe finds nothing serious in play or in any dialog @long', async ({ launch }) => {
  const app = await launch({ size: SMALL });
  const { page } = app;
  for (const ask of ['event', 'test', 'buy', 'gainTrophy'] as const) {
    await open(app, { until: at(ask) });
    await expectAccessible(page);
  }
  await open(app, { until: at('turn', 14) });
  await choice(page, 'end').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'End turn' }).click();
  await page.locator('[data-note]').waitFor();
  await nextAsk(page);
  await expectAccessible(page);
  for (const opener of ['[data-open="markets"]', '[data-deck="skill"]', '[data-plate="1"]']) {
    await page.locator(opener).click();
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Close' }).click();
  }
});
