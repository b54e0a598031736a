import type { Locator, Page } from '@playwright/test';

export const promptOf = (page: Page): Locator => page.locator('[data-prompt]');
export const endingOf = (page: Page): Locator => page.getByRole('button', { name: 'Back to the hall' });

/** Waits for the viewer to be asked, and gives the ask; or null, once the game is over. */
export async function nextAsk(page: Page): Promise<string | null> {
  await page.locator('[data-prompt="own"], [data-prompt="over"]').waitFor();
  return promptOf(page).getAttribute('data-ask');
}
