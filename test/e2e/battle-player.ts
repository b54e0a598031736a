import { expect, type Locator, type Page } from '@playwright/test';
import { clickCell } from './cells.ts';
import { nextAsk } from './prompt.ts';

export const choice = (page: Page, kind: string): Locator => page.locator(`[data-choice="${kind}"]`);
export const hexes = (page: Page, verb = ''): Locator => page.locator(verb ? `[data-hex][aria-label^="${verb}"]` : '[data-hex]');

/** Of the hexes that no panel covers, the nearest to the middle of the window, where the banners are. */
function middlemost(page: Page): Promise<string | undefined> {
  return hexes(page).evaluateAll((buttons) => {
    const clear = buttons.flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const away = Math.hypot((x - innerWidth / 2) / 3, y - innerHeight * 0.45);
      const usable =
        !/^(Act with|Plan again)/.test(button.ariaLabel ?? '') &&
        document.elementFromPoint(x + width / 2, y + height / 2)?.tagName === 'CANVAS';
      return usable ? [{ away, hex: button.dataset.hex }] : [];
    });
    return clear.sort((a, b) => a.away - b.away)[0]?.hex;
  });
}

/** A die that is committed for free would only be taken back. */
const FRESH = '[data-choice]:not([data-face][aria-pressed])';

/** Answers one prompt with the mouse, and gives its ask. It heads for the middle, attacks, and uses whatever it is offered. */
export async function answer(page: Page): Promise<string | null> {
  const ask = await nextAsk(page);
  if (ask === null) return null;
  const offered = await page.locator(FRESH).evaluateAll((all) => all.map(({ dataset }) => dataset.choice));
  const order =
    ask === 'deploy'
      ? ['done', 'suggestion']
      : ['lore', 'plans', 'command', 'card', 'die', 'accept', 'pursue', 'move', 'side', 'both'];
  const kind = ask === 'income' ? 'both' : order.find((each) => offered.includes(each));
  const hex = await middlemost(page);
  if (hex !== undefined && (kind === undefined || ask === 'commit')) await clickCell(page, page.locator(`[data-hex="${hex}"]`));
  else
    await choice(page, kind ?? 'done')
      .and(page.locator(FRESH))
      .first()
      .click();
  // A tooltip may lie over the next choice.
  await page.mouse.move(1, 1);
  return ask;
}

/** From the hall to the mustering screen, as the undead. */
export async function beginAsUndead(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'New game of Battle' }).click();
  await page.getByRole('radiogroup', { name: 'Faction for seat 1' }).getByText('Undead').click();
  await page.getByRole('button', { name: 'Begin the game' }).click();
  expect(await answer(page)).toBe('scenario');
  await page.locator('[data-prompt="own"][data-ask="muster"]').waitFor();
}

export async function recruit(page: Page, counts: Record<string, number>): Promise<void> {
  for (const [name, count] of Object.entries(counts))
    for (let added = 1; added <= count; added++) {
      await page.getByRole('button', { name: `Add: ${name}` }).click();
      await expect(page.getByRole('status', { name })).toHaveText(String(added));
    }
}
