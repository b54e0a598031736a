import { defineConfig } from '@playwright/test';

const LONG = '*.long.spec.ts';

export default defineConfig({
  testDir: 'test/e2e',
  // Without a GPU, one window takes all the cores that there are.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only at a second try has found a bug.
  retries: 0,
  reporter: 'list',
  expect: { timeout: 30_000 },
  projects: [
    { name: 'e2e', testMatch: '*.spec.ts', testIgnore: LONG, timeout: 240_000 },
    { name: 'long', testMatch: LONG, timeout: 3_600_000 },
  ],
});
