import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { assembledRuntime, canAssemble } from './assembled-runtime.mjs';
import { run } from './run.mjs';
import { ensureRuntime } from './runtime.mjs';
import { ensureLibraries } from './system.mjs';

/** Where Hexhall is itself installed by npm, Electron lies beside it and not inside it. */
const PACKAGE = dirname(createRequire(import.meta.url).resolve('electron/package.json'));

const download = () => run(process.execPath, [join(PACKAGE, 'install.js')], { timeout: 15 * 60_000 });

/** The npm package comes without its runtime. Gives the path of the executable. */
export function ensureElectron() {
  const executable = ensureRuntime(PACKAGE, { download, assemble: canAssemble() ? assembledRuntime : undefined });
  if (process.platform === 'linux') ensureLibraries(executable);
  return executable;
}
