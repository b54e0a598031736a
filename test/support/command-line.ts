import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';

/** Each worker has its own, so that none runs a bundle that another is writing. */
const outdir = `out/cli-test/${process.env.VITEST_POOL_ID}`;
let isBundled = false;

/** Runs the command line, bundled once as `npm run cli` does it. That is half as fast again as its sources are under Vitest. */
export function cli(...words) {
  const entryPoints = ['main/cli/index.ts', 'main/cli/job.ts'];
  if (!isBundled)
    buildSync({ entryPoints, bundle: true, splitting: true, packages: 'external', platform: 'node', format: 'esm', outdir });
  isBundled = true;
  return spawnSync(process.execPath, [`${outdir}/index.js`, ...words], { encoding: 'utf8' });
}

/** The result of `simulate` with these options. It is also kept in `out/balance`, for docs/balance.md. */
export function simulated(options) {
  const words = Object.entries(options).flatMap(([name, value]) => {
    const option = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    return value === true ? [option] : value === false ? [] : [option, String(value)];
  });
  const { stdout, stderr, status } = cli('simulate', '--json', ...words);
  expect(status, stderr).toBe(0);
  mkdirSync('out/balance', { recursive: true });
  writeFileSync(`out/balance/${words.join('_').replaceAll('--', '')}.json`, stdout);
  return JSON.parse(stdout);
}
