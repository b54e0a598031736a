import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import faults from '#assets/locales/en/faults.json' with { type: 'json' };
import heroes from '#assets/locales/en/realm-cards.heroes.json' with { type: 'json' };
import margath from '#assets/locales/en/realm-cards.margath.json' with { type: 'json' };
import skills from '#assets/locales/en/realm-cards.skills.json' with { type: 'json' };
import { isOutcome } from '#shared/game.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import { expectAccessible } from './accessible.ts';
import { savePath } from './app.ts';
import { expect, test } from './fixtures.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const nameOf = (id: string) => ({ ...heroes, ...skills })[id].name;

/** The inputs are hidden behind their labels, so they are worked by keyboard. */
const choose = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).press('Space');

test('a game is set up, left, continued and deleted', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  const name = '<b>$t(name) {{name}}</b>';
  await expect(button(page, /^Learn to play/)).toBeFocused();
  await expect(button(page, /^Continue/)).toBeHidden();
  await button(page, 'New game of Realm').press('Enter');

  await page.getByRole('textbox', { name: 'Name of the player in seat 1' }).fill(name);
  await choose(page, 'Hero for seat 1', nameOf('lissa'));
  await button(page, 'Add a seat').click();
  await choose(page, 'Hero for seat 3', nameOf('mok'));
  await choose(page, 'How the computer plays seat 3', 'Easy');
  await button(page, 'Move seat 3 up').click();
  await page.getByText('Last stand', { exact: true }).click();
  await expectAccessible(page);
  await button(page, 'No trial').click();
  await page.getByRole('radio', { name: /^Trial 2/ }).press('Space');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await button(page, 'Begin the game').click();

  await button(page, 'Game menu').click();
  await expect(page.getByRole('dialog')).toContainText('Your game is saved.');
  await expectAccessible(page);
  expect(await app.request('resume', undefined)).toMatchObject({
    value: {
      players: [{ name, control: 'person' }, { control: 'easy' }, { control: 'normal' }],
      options: {
        heroes: ['lissa', 'mok', null],
        lastStand: true,
        playersControlEnemies: false,
        twists: [{ seats: [0] }, { seats: [0] }],
      },
    },
  });
  await button(page, 'Back to the hall').click();
  await expect(button(page, /^Continue/)).toContainText(name);
  await expect(button(page, /^Continue/)).toContainText(nameOf('mok'));
  await expect(button(page, /^Learn to play/)).toBeHidden();
  await expectAccessible(page);

  await button(page, /^Continue/).click();
  await expect(button(page, 'Game menu')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Game menu')).toBeVisible();
  await app.menu('hall');
  // The game's last autosave, with its picture, must be older than the file that is written next.
  await expect(button(page, /^Continue/)).toBeVisible();
  await app.request('saves', undefined);

  await app.ownTrash();
  await writeFile(savePath(app.userData, randomUUID()), '');
  await button(page, 'Saved games').click();
  const saves = page.getByRole('listitem');
  await expect(saves).toContainText([faults.saveEmpty, name]);
  await expectAccessible(page);
  await saves.last().getByRole('button', { name: 'Delete' }).click();
  await expectAccessible(page);
  await button(page, 'Keep it').click();
  await expect(saves).toHaveCount(2);
  await saves.last().getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(saves).toHaveCount(1);
  await button(page, 'Close').click();
  await expect(button(page, /^Continue/)).toBeHidden();

  await app.menu('newGame');
  await expect(page.getByRole('textbox', { name: 'Name of the player in seat 1' })).toHaveValue(name);
  await expect(page.getByRole('radio', { name: 'Easy' }).first()).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Last stand' })).toBeChecked();
  await expect(button(page, 'Trial 2')).toBeVisible();
});

test('settings apply at once and outlast a restart; the rulebook is searched', async ({ launch }) => {
  const first = await launch();
  const textSize = (page: Page) => page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));
  await button(first.page, 'Settings').click();
  const normal = await textSize(first.page);
  await choose(first.page, 'Speed', 'Full');
  await choose(first.page, 'Motion', 'Reduced');
  await first.page.getByRole('switch', { name: 'Follow the action' }).press('Space');
  await first.page.getByRole('slider', { name: 'Text size' }).press('End');
  await expect.poll(() => textSize(first.page)).toBeCloseTo(normal * 1.5);
  await expectAccessible(first.page);
  await first.quit();

  const app = await launch({ userData: first.userData });
  const { page } = app;
  await button(page, 'Settings').click();
  expect(await textSize(page)).toBeCloseTo(normal * 1.5);
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await expect(page.getByRole('radiogroup', { name: 'Speed' }).getByRole('radio', { name: 'Full' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Follow the action' })).not.toBeChecked();

  await app.menu('about');
  await expect(page.getByRole('dialog')).toContainText('CC BY 3.0');
  await expectAccessible(page);

  await app.menu('rulebook');
  const text = page.getByRole('article');
  await page.getByRole('navigation', { name: 'Contents' }).getByRole('button', { name: 'Fighting' }).click();
  await expect(text.getByRole('heading', { name: 'Fighting' })).toBeInViewport();
  await page.getByRole('searchbox').fill('retreat');
  await expect(text.locator('[data-rule="R40"]')).toBeVisible();
  await expect(text.locator('[data-rule="R7"]')).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('spaceship');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Nothing matches.');
});

test('the curtain hides each hand, the prompt opens its rule, and the end is told', async ({ launch }) => {
  const players = ['Ada', 'Bo'].map((name) => ({ name, control: 'person' as const }));
  const app = await launch();
  const { page } = app;
  const id = await app.open({
    players,
    until: ({ next }) => !isOutcome(next) && next.seat === 0 && next.actions.some(({ type }) => type === 'end'),
  });
  const { match } = await app.saved(id);
  const handOf = (seat: number) => (match.game.view(match.state, seat) as RealmView).heroes[seat]?.hand?.map(nameOf) ?? [];
  const [ada = '', bo = ''] = [handOf(0)[0], handOf(1)[0]];
  const body = page.locator('body');

  await expect(page.getByRole('heading', { name: 'Over to you, Ada' })).toBeVisible();
  await expect(body).not.toContainText(ada);
  await expectAccessible(page);
  await expect(button(page, 'I am ready')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(body).toContainText(ada);
  await expect(body).not.toContainText(bo);

  await button(page, 'Read rule R7').click();
  const rule = page.getByRole('article').locator('[aria-current]');
  await expect(rule).toContainText(/^R7 /);
  await expect(rule).toBeInViewport();
  await button(page, 'Close').click();

  await button(page, /^Chronicle\b/).click();
  await button(page, /^End turn/).click();
  await page.getByRole('dialog', { name: 'End the turn already?' }).getByRole('button', { name: 'End turn' }).click();
  await expect(page.getByRole('heading', { name: 'Over to you, Bo' })).toBeVisible();
  await expect(body).not.toContainText(ada);
  await expect(body).not.toContainText(bo);
  await button(page, 'I am ready').click();
  await expect(body).toContainText(bo);
  await expect(button(page, /^Chronicle\b/)).toHaveAttribute('aria-expanded', 'false');
  await expect(body).not.toContainText(ada);

  await app.open({ players, until: ({ next }) => isOutcome(next) && next.winners[0] === 1 });
  const ending = page.getByRole('dialog', { name: 'Bo wins' });
  await expect(ending).toContainText(margath['return-of-margath'].endings.slain);
  await expect(ending.getByRole('row', { name: /Wild faces/ })).toContainText(/\d+ of \d+.*expected/);
  await expectAccessible(page);
  await button(page, 'Look at the table').click();
  await expect(ending).toBeHidden();
  await button(page, 'Show the result').click();
  await button(page, 'Play again').click();
  await expect(page.getByRole('heading', { name: 'Over to you, Ada' })).toBeVisible();
});

test('a game is restarted, conceded, and skipped to its result, each once confirmed, and is recorded @long', async ({
  launch,
}) => {
  const app = await launch({ game: { game: 'dungeon', players: [{ name: 'Ann', control: 'person' }] } });
  const { page } = app;
  const id = async () => (await app.request('resume', undefined)).value.update.id;
  const cutShort = async (way, answer = way) => {
    await button(page, 'Game menu').click();
    await button(page, way).click();
    await page.getByRole('alertdialog').getByRole('button', { name: answer }).click();
    await expect(page.getByRole('alertdialog')).toHaveCount(0, { timeout: 30_000 });
  };
  const first = await id();
  await cutShort('Concede', 'Keep playing');
  await button(page, 'Resume').click();
  await cutShort('Restart');
  expect(await id()).not.toBe(first);
  await cutShort('Concede');
  await expect(page.getByRole('dialog', { name: 'The game is given up' })).toContainText(/concedes\./);
  await button(page, 'Play again').click();
  await cutShort('Skip to the result');
  await expect(button(page, 'Watch again')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Records' })).toContainText(/Score \d+.*a seat handed over/);

  await app.menu('hall');
  await button(page, 'Records').click();
  await expect(page.getByRole('table', { name: 'Scenarios' })).toContainText(/\d of 2/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await app.ownTrash();
  await button(page, 'Profile: Player').click();
  await button(page, 'New profile').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Bo</b>');
  await page.keyboard.press('Enter');
  await expect(button(page, /^<b>Bo<\/b> Playing now · 0 games/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete <b>Bo</b>').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(button(page, /^Player Playing now · 2 games/)).toBeVisible();

  // The game of the day is copied as a code, which gives the same deal.
  await app.menu('hall');
  await button(page, 'Game of the day').click();
  await expect(page.getByRole('dialog').getByText('You', { exact: true })).toBeVisible();
  await button(page, 'Begin').click();
  await button(page, 'Game menu').click();
  await button(page, 'Code for a friend').click();
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const daily = await app.saved(await id());
  expect(daily.daily).toMatch(/^\d{4}-\d\d-\d\d$/);
  await app.menu('hall');
  await button(page, 'Enter a code').click();
  await page.getByRole('textbox').fill('not a code');
  await page.keyboard.press('Enter');
  await expect(page.getByText(faults.codeMistyped)).toBeVisible();
  await page.getByRole('textbox').fill(await app.electron.evaluate(({ clipboard }) => clipboard.readText()));
  await expect(page.getByRole('dialog').getByText('You', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Begin').click();
  await expect(button(page, 'Game menu')).toBeVisible();
  const { matchId, options, match } = await app.saved(await id());
  expect([options, match.record.seed]).toEqual([daily.options, daily.match.record.seed]);
  expect(matchId).not.toBe(daily.matchId);
});
