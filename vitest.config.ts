import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test:
    mode === 'long'
      ? { include: ['test/**/*.long.ts'], testTimeout: 3_600_000 }
      : { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
}));
