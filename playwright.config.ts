import { defineConfig } from '@playwright/test';

/** A long test is in a file of that name, or has `@long` in its title, where `npm test` keeps another of its kind. */
const LONG = /\.long\.spec\.ts|@long/;

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  // Without a GPU, one window takes all the cores that there are.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only at a second try has found a bug.
  retries: 0,
  reporter: 'list',
  expect: { timeout: 30_000 },
  projects: [
    { name: 'e2e', grepInvert: LONG, timeout: 240_000 },
    { name: 'long', grep: LONG, timeout: 3_600_000 },
  ],
});
