import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { at, without } from '#main/engine/list.ts';
import type { State } from '#main/games/realm/rules/state.ts';
import { isOutcome } from '#shared/game.ts';
import { baggageIn } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { content } from '../support/realm-cards.ts';
import { expect, test } from './fixtures.ts';
import { nextAsk, promptOf } from './prompt.ts';

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

test('what is chosen in the saga’s camp goes on to the Corpse King @long', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  const press = (name: string | RegExp) => page.locator('[data-node]').getByRole('button', { name }).click();
  const id = await app.open<State, Realm>({
    campaign: 'saga',
    options: { length: 'short' },
    until: ({ next, state: { heroes } }) =>
      isOutcome(next) && next.ending === 'slain' && heroes.every(({ skills, assets }) => skills.length > 1 && assets.length > 1),
  });
  const heroOf = async () => at(((await app.saved(id)).match.state as State).heroes, 0);
  const { assets: held } = await heroOf();
  // A companion, a title and a shortcut take no room, and come whatever is chosen.
  const personal = without(held, baggageIn(content, held));
  await page.getByRole('button', { name: 'On to the campaign' }).click();
  await expect(page.getByText(/who slew Margath/)).toBeVisible();
  await press(/Send it all home/);
  await press(/Ring the bells/);
  const other = page.locator('[data-choice="keep"]').first();
  const card = await other.getAttribute('data-of');
  await other.click();
  await expect(page.locator(`[data-of="${card}"]`)).toHaveAttribute('aria-pressed', 'true');
  await press(/Gold \+3/);
  await expect(page.getByText('Granted')).toBeVisible();
  await expectAccessible(page);
  await press('Move on');
  await press('Begin');
  await expect(promptOf(page)).toHaveAttribute('data-ask', 'start');
  expect((await app.saved(id)).options).toMatchObject({ scenario: 'corpse-king', length: 'short' });
  const hero = await heroOf();
  expect(hero).toMatchObject({ skills: [expect.any(String)], allies: 3 });
  expect(hero.assets.toSorted()).toEqual([card, ...personal].sort());
});

test('a zombie is warned of, bites, and is destroyed', async ({ launch }) => {
  const app = await launch({ size: [1280, 720] });
  const { page } = app;
  let hex = 0;
  const id = await app.open<State, Realm>({
    options: { scenario: 'corpse-king' },
    until: ({ next }) => !isOutcome(next) && next.prompt.ask === 'turn',
    arrange(state, { next }) {
      hex = (isOutcome(next) ? undefined : next.actions.find((action) => action.type === 'hex')?.hex) ?? 0;
      state.markers = [{ id: 0, kind: 'zombie', cell: hex }];
    },
  });
  await nextAsk(page);
  await page.keyboard.press('Tab');
  await page.locator('[data-hex]').last().focus();
  await page.locator(`[data-hex="${hex}"]`).focus();
  await expect(page.getByRole('tooltip').filter({ hasText: 'You take 2 damage from zombies' })).toBeVisible();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Destroy the zombie' }).click();
  await expect(page.getByText('No zombies walk')).toBeVisible();
  await expectAccessible(page);
  expect((await app.saved(id)).match.state).toMatchObject({ markers: [], heroes: [{ damage: 2, hex }, {}] });
});
