import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/icons-plugin.ts';

export default defineConfig(({ mode }) => ({
  plugins: [gameIcons()],
  test: {
    // The default leaves one core idle, which on two is half the machine.
    maxWorkers: '100%',
    ...(mode === 'long'
      ? { include: ['test/**/*.long.ts'], testTimeout: 3_600_000 }
      : { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000 }),
  },
}));
