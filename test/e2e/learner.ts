import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { GameId } from '#shared/game.ts';
import type { Language } from '#shared/language.ts';
import { clickCell } from './cells.ts';

const messages = (language: Language, file: string) =>
  JSON.parse(readFileSync(`assets/locales/${language}/${file}.json`, 'utf8'));

/** Of the controls that show those words, a learner takes one that is outlined, or else one that shows no more. */
async function press(page: Page, name: string): Promise<void> {
  const named = (exact: boolean) =>
    (['button', 'option', 'radio', 'checkbox', 'menuitem'] as const)
      .map((role) => page.getByRole(role, { name, exact, disabled: false }))
      .reduce((all, each) => all.or(each))
      .and(page.locator(':not([data-lesson] *)'));
  await named(false).first().waitFor({ timeout: 20_000 });
  for (const found of [named(false).and(page.locator('[data-hint-best], [data-hint-best] *')), named(true), named(false)]) {
    if ((await found.count()) === 0) continue;
    const control = found.first();
    return (await control.getAttribute('data-hex')) === null ? control.click() : clickCell(page, control);
  }
}

/** From the hall, follows a game's tutorial by what its pages say, and gives the number of pages. */
export async function learn(
  page: Page,
  game: GameId,
  language: Language,
  onPage?: (count: number) => Promise<void>,
): Promise<number> {
  const words = messages(language, 'lessons');
  await page.getByRole('button', { name: words.title }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: messages(language, `${game}-setup`).title })
    .click();
  const panel = page.locator('[data-lesson][aria-busy="false"]');
  for (let pages = 1; ; pages++) {
    const said = await panel.innerText({ timeout: 60_000 });
    await onPage?.(pages);
    const turn = panel.getByRole('button', { name: new RegExp(`^(${words.next}|${words.playOn})`) });
    if ((await turn.count()) > 0) await turn.click();
    else {
      const clicks = await panel
        .locator('[data-click]')
        .evaluateAll((all) => all.map((each) => [each.getAttribute('data-click'), each.textContent.replace(/\s+/g, ' ').trim()]));
      const seen = { ring: 0, lit: 0 };
      for (const [kind, name] of clicks) {
        if (kind === 'press') await press(page, name);
        else if (kind === 'lit')
          await page
            .locator('[data-hint-best]')
            .nth(seen.lit++)
            .click();
        else {
          const rings = page.locator('[data-ring]');
          await clickCell(page, rings.nth(Math.min(seen.ring++, (await rings.count()) - 1)));
        }
      }
    }
    if (said.includes(words.playOn)) return pages;
    await expect.poll(() => panel.innerText({ timeout: 60_000 }), { message: `after: ${said}`, timeout: 60_000 }).not.toBe(said);
  }
}
