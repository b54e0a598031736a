import { spawnSync } from 'node:child_process';
import { exists, isRoot, run, say } from './run.mjs';

/** What Electron needs of Debian or Ubuntu; a desktop has most of it. Ubuntu 24.04 and Debian 13 added `t64` to some names. */
export const LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libnss3',
  'libasound2t64 | libasound2',
  'libgbm1',
  'libgl1',
  'libgl1-mesa-dri',
];

function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--status', name], { encoding: 'utf8' });
  return stdout?.includes('Status: install ok installed');
}

/** Each of `needs` is a package, or alternatives between which apt chooses. */
export function installPackages(needs) {
  const missing = needs.filter((need) => !need.split(' | ').some(isInstalled)).join(', ');
  if (!missing) return;
  if (!exists('apt-get')) throw new Error(`install this system's equivalents of these Debian packages: ${missing}`);
  if (!isRoot())
    throw new Error(`some system packages are missing. Run: sudo apt-get update && sudo apt-get satisfy "${missing}"`);
  say(`installing ${missing}`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['satisfy', '-y', '-qq', missing], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 2],
  });
}

export function ensureLibraries(executable) {
  if (spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes('not found')) installPackages(LIBRARIES);
}

/** The tests start Xvfb themselves where there is no display. */
export function ensureDisplay() {
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY && !exists('Xvfb')) installPackages(['xvfb', 'libgl1-mesa-dri']);
}
