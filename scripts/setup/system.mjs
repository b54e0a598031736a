import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { exists, isRoot, run, say } from './run.mjs';

/** What Electron, and WebGL without a GPU, need of Debian. A desktop has most of it already. */
export const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libgl1', 'libgl1-mesa-dri'];

function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--status', name], { encoding: 'utf8' });
  return stdout?.includes('Status: install ok installed');
}

export function installPackages(names) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!isRoot || !exists('apt-get')) throw new Error(`install these system packages, or their equivalents: ${missing.join(' ')}`);
  say(`installing ${missing.join(' ')}`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', ...missing], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 2],
  });
}

export function ensureLibraries(executable) {
  if (spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes('not found')) installPackages(LIBRARIES);
}

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SET_USER_ID = 0o4000;

/** Since 24.04, Ubuntu denies Chromium the namespaces of its sandbox, unless its helper runs as root or a profile allows them. */
export function warnOfSandbox(helper) {
  if (isRoot || !existsSync(RESTRICTION) || readFileSync(RESTRICTION, 'utf8').trim() !== '1') return;
  if (statSync(helper).mode & SET_USER_ID) return;
  say(`this system may refuse Electron its sandbox. If so, run: sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`);
}

/** The tests start Xvfb themselves where there is no display. */
export function ensureDisplay() {
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY && !exists('Xvfb')) installPackages(['xvfb', 'libgl1-mesa-dri']);
}
