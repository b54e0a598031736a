import type { Page } from '@playwright/test';
import { englishIn } from '../support/english.ts';

/** The English words and raw keys that a player could read or hear on the page. */
export async function englishOn(page: Page): Promise<string[]> {
  const shown = await page.locator('body').innerText();
  const texts = await page.evaluate(() =>
    [...document.querySelectorAll('[aria-label], [title]')].map(
      (each) => each.getAttribute('aria-label') ?? each.getAttribute('title') ?? '',
    ),
  );
  return [...new Set([...shown.split('\n'), ...texts].filter((line) => englishIn(line).length > 0))];
}
