import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';

/** What `counters.js` keeps. `calls` and `triangles` are the most in any one frame, and `clicks` are in milliseconds. */
interface Counts {
  frames: number;
  calls: number;
  triangles: number;
  buffers: number;
  textures: number;
  clicks: number[];
}

/** Starts the page again with the counters in place. They begin anew with each later reload. */
export async function probe(page: Page): Promise<void> {
  await page.addInitScript({ path: join(import.meta.dirname, 'counters.js') });
  await page.reload();
}

export const counts = (page: Page): Promise<Counts> => page.evaluate('({ ...probe, orbit: undefined })');

/** Waits until the scene has been drawn and has come to rest. */
export async function drawn(page: Page): Promise<void> {
  await expect.poll(async () => (await counts(page)).triangles, { timeout: 120_000 }).toBeGreaterThan(1000);
  for (let before = -1, now = 0; now !== before; now = (await counts(page)).frames) {
    before = now;
    await page.waitForTimeout(2000);
  }
}
