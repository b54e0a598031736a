import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, say } from './run.mjs';

const packagesIn = (lockfile) => JSON.parse(readFileSync(lockfile, 'utf8')).packages;

/** npm writes what it has installed to a lockfile of its own, once it has finished. */
function dependenciesAreCurrent(root) {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(([path, { version, optional }]) => {
    if (path === '') return true;
    return installed[path] ? installed[path].version === version && existsSync(join(root, path)) : optional;
  });
}

export function ensureDependencies() {
  if (dependenciesAreCurrent(ROOT)) return;
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    say('node_modules is out of date, but it is a link, and installing would empty the folder that it points to');
    return;
  }
  say('installing the dependencies');
  // On Windows npm is a batch file, which only a shell can start.
  // No dependency needs its install script, and our own `prepare` would build the app once too often.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', [], { shell: true });
}
