import { defineConfig } from '@playwright/test';

const LONG = '*.long.spec.ts';

export default defineConfig({
  testDir: 'test/e2e',
  // Without a GPU, one window takes all the cores that there are.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  expect: { timeout: 30_000 },
  projects: [
    // A software renderer under load now and then loses its context. A test that needed its retry is listed as flaky.
    { name: 'e2e', testMatch: '*.spec.ts', testIgnore: LONG, timeout: 240_000, retries: 1 },
    { name: 'long', testMatch: LONG, timeout: 3_600_000 },
  ],
});
