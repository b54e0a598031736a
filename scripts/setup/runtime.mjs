import { accessSync, constants, cpSync, existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { say } from './run.mjs';

/** In milliseconds: while a stand-in is in use, the real runtime is asked for no more often than this. */
const ASK_AGAIN = 24 * 60 * 60_000;
const TRY_AGAIN = 'Electron could not be downloaded. Check the network, and try again';

const remove = (path) => rmSync(path, { recursive: true, force: true });
const read = (path) => readFileSync(path, 'utf8').trim();

function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Puts a runtime into the folder of Electron's npm package, and gives the path of its executable.
 * `download` fetches the real one. `assemble`, on a system that has it, gives the folder of a stand-in.
 */
export function ensureRuntime(folder, { download, assemble }) {
  const dist = join(folder, 'dist');
  /** Names the executable. It is written last, so it also tells that the runtime is whole, and when a download was last tried. */
  const pointer = join(folder, 'path.txt');
  const executable = () => join(dist, read(pointer));
  const aside = `${dist}-stand-in`;
  const wanted = JSON.parse(read(join(folder, 'package.json'))).version;
  // A runtime that does not give its version was put there by hand, and is left alone.
  const version = () => (existsSync(join(dist, 'version')) ? read(join(dist, 'version')).replace(/^v/, '') : wanted);

  function downloaded() {
    say(`downloading Electron ${wanted}`);
    remove(pointer);
    remove(dist);
    try {
      download();
      return true;
    } catch {
      remove(dist);
      return false;
    }
  }

  function install() {
    if (!isWritable(folder)) throw new Error(`Electron's runtime is missing, and only the owner of ${folder} can fetch it`);
    // A replacement that was broken off leaves this behind.
    remove(aside);
    if (downloaded()) return;
    if (!assemble) throw new Error(TRY_AGAIN);
    say('Electron could not be downloaded; taking it from conda-forge and Debian packages');
    try {
      cpSync(assemble(), dist, { recursive: true, verbatimSymlinks: true });
    } catch (error) {
      throw new Error(`${TRY_AGAIN}. No stand-in could be made either: ${error.message}`);
    }
    writeFileSync(pointer, 'electron');
    say(`using Electron ${version()}`);
  }

  function replaceStandIn() {
    const name = read(pointer);
    remove(aside);
    renameSync(dist, aside);
    if (downloaded()) return remove(aside);
    renameSync(aside, dist);
    writeFileSync(pointer, name);
    say(`Electron could not be downloaded; using ${version()} for another day`);
  }

  if (!existsSync(pointer) || !existsSync(executable())) install();
  else if (Date.now() - statSync(pointer).mtimeMs > ASK_AGAIN && version() !== wanted && isWritable(folder)) replaceStandIn();
  return executable();
}
