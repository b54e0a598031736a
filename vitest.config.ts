import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/icons-plugin';

export default defineConfig({ plugins: [gameIcons()], test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 60_000 } });
