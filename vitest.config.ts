import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/icons-plugin.ts';

/** Signs that a file changes what outlasts it: a module, a global, the clock, a store or the catalogue. */
const LEAVES_A_MARK = /\bvi\.(mock|doMock|stub|useFakeTimers)|\.setState\(|\.addResource|packAssets\.ts/;

const markingFiles = () =>
  readdirSync(join(import.meta.dirname, 'test'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter((file) => LEAVES_A_MARK.test(readFileSync(join(import.meta.dirname, file), 'utf8')));

/** To import the games takes longer than most files' tests, so only a file that leaves a mark has a process to itself. */
function projects() {
  const alone = markingFiles();
  const shared = { include: ['test/**/*.test.{ts,tsx}'], exclude: alone, isolate: false, setupFiles: 'test/support/restore.ts' };
  return [
    { extends: true as const, test: { name: 'shared', ...shared } },
    { extends: true as const, test: { name: 'alone', include: alone } },
  ];
}

export default defineConfig(({ mode }) => ({
  plugins: [gameIcons()],
  test: {
    // The default leaves one core idle, which on two is half the machine.
    maxWorkers: '100%',
    ...(mode === 'long'
      ? { include: ['test/**/*.long.ts'], testTimeout: 3_600_000 }
      : { projects: projects(), testTimeout: 120_000 }),
  },
}));
