import { test as base, expect } from '@playwright/test';
import { type App, launch } from './app.ts';

/** Every app that a test launches is closed after it, and must have logged no error. */
export const test = base.extend<{ launch: typeof launch }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use, info) => {
    const apps: App[] = [];
    await use(async (options) => {
      const app = await launch(options);
      apps.push(app);
      return app;
    });
    for (const app of apps.toReversed()) {
      if (info.status !== info.expectedStatus) {
        await info.attach('main process', { body: app.stderr });
        await app.page.screenshot({ path: info.outputPath('failure.png'), timeout: 10_000 }).catch(() => {});
      }
      await app.close();
    }
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },
});

export { expect };
