import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assembledRuntime } from './assembled-runtime.mjs';
import { ROOT, run, say } from './run.mjs';

const PACKAGE = join(ROOT, 'node_modules/electron');
const DIST = join(PACKAGE, 'dist');
/** Names the executable. It is written last, so it also tells that the runtime is whole. */
const POINTER = join(PACKAGE, 'path.txt');

const executable = () => join(DIST, readFileSync(POINTER, 'utf8'));

function download() {
  say('downloading Electron');
  run(process.execPath, [join(PACKAGE, 'install.js')], { timeout: 15 * 60_000 });
}

function assemble() {
  const runtime = assembledRuntime();
  rmSync(POINTER, { force: true });
  rmSync(DIST, { recursive: true, force: true });
  cpSync(runtime, DIST, { recursive: true, verbatimSymlinks: true });
  writeFileSync(POINTER, 'electron');
  say(`using Electron ${readFileSync(join(DIST, 'version'), 'utf8').trim()}`);
}

/** The npm package comes without its runtime. Gives the path of the executable. */
export function ensureElectron() {
  if (existsSync(POINTER) && existsSync(executable())) return executable();
  try {
    download();
  } catch {
    if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('Electron could not be downloaded');
    say('Electron could not be downloaded; taking it from conda-forge and Debian packages');
    assemble();
  }
  return executable();
}
