import { expect, type Page } from '@playwright/test';
import { clickCell, pointAt as pointAtCell } from './cells.ts';
import { Clicker } from './clicker.ts';

/** It likes to fight and to play its cards. */
export const arenaClicker = (page: Page, seed: number) =>
  new Clicker(page, seed, {
    hex: 40,
    play: 30,
    aimed: 30,
    use: 10,
    exchange: 0.1,
    discard: 0.5,
    move: 0.1,
    attack: 1,
    charge: 10,
    fighter: 1,
  });

/** Clicks the table where the hex of that name is seen, or only moves the pointer there. */
export async function pointAt(page: Page, name: RegExp, click = true): Promise<void> {
  const hex = page.locator('[data-hex]').and(page.getByRole('button', { name })).first();
  await (click ? clickCell : pointAtCell)(page, hex);
}

/** From the hall: swaps one of the first warband's objectives for a universal one, and saves the deck under that name. */
export async function buildDeck(page: Page, name: string, whileOpen?: () => Promise<void>): Promise<void> {
  await page.getByRole('button', { name: /Arena/ }).click();
  await page.getByRole('button', { name: 'Build a deck' }).click();
  const builder = page.getByRole('dialog');
  await expect(builder.getByText('This deck is legal.')).toBeVisible();
  await builder.getByText('Universal', { exact: true }).click();
  await builder.getByRole('searchbox').fill('claim gate');
  await expect(builder.getByRole('option')).toHaveCount(1);
  await builder.getByRole('option').click();
  await expect(builder.getByText('A deck has exactly 12 objectives. Take one out.')).toBeVisible();
  await whileOpen?.();
  await builder.getByRole('button', { name: 'Take out Turn the Blow' }).click();
  await expect(builder.getByText('This deck is legal.')).toBeVisible();
  await builder.getByRole('textbox', { name: 'Name of the deck' }).fill(name);
  await builder.getByRole('button', { name: 'Save the deck' }).click();
  await expect(page.getByRole('radio', { name })).toBeChecked();
}
