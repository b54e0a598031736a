import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/icons-plugin.ts';

export default defineConfig(({ mode }) => ({
  plugins: [gameIcons()],
  test:
    mode === 'long'
      ? { include: ['test/**/*.long.ts'], testTimeout: 3_600_000 }
      : { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
}));
