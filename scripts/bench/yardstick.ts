import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { _electron, type Page } from '@playwright/test';
import { newUserData } from '#test/e2e/app.ts';
import { display } from '#test/e2e/display.ts';

/** Opens a bare Electron window on one of the reference pages, and measures it once its canvas is ready. */
export async function yardstick(name: 'empty' | 'lambert', measure: (page: Page) => Promise<number>): Promise<number> {
  const userData = await newUserData();
  const electron = await _electron.launch({
    args: [join(import.meta.dirname, 'reference/main.cjs'), `--user-data-dir=${userData}`, name],
    env: { ...(process.env as Record<string, string>), ...(await display()) },
    chromiumSandbox: process.getuid?.() !== 0,
  });
  try {
    const page = await electron.firstWindow();
    await page.locator('canvas[data-ready]').waitFor();
    return await measure(page);
  } finally {
    await electron.close();
    await rm(userData, { recursive: true, force: true, maxRetries: 5 });
  }
}
