import { accessSync, constants, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { assembledRuntime } from './assembled-runtime.mjs';
import { run, say } from './run.mjs';
import { ensureLibraries, warnOfSandbox } from './system.mjs';

/** Where Hexhall is itself installed by npm, Electron lies beside it and not inside it. */
const PACKAGE = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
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

function fetchRuntime() {
  try {
    accessSync(PACKAGE, constants.W_OK);
  } catch {
    throw new Error(`Electron's runtime is missing, and only the owner of ${PACKAGE} can fetch it`);
  }
  try {
    download();
  } catch {
    if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('Electron could not be downloaded');
    say('Electron could not be downloaded; taking it from conda-forge and Debian packages');
    assemble();
  }
}

/** The npm package comes without its runtime. Gives the path of the executable. */
export function ensureElectron() {
  if (!existsSync(POINTER) || !existsSync(executable())) fetchRuntime();
  if (process.platform === 'linux') {
    ensureLibraries(executable());
    warnOfSandbox(join(DIST, 'chrome-sandbox'));
  }
  return executable();
}
