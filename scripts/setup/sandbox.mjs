import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { electronEnvironment, isRoot } from './run.mjs';

const attempt = (command, args) => spawnSync(command, args, { encoding: 'utf8', env: electronEnvironment(), timeout: 30_000 });

/**
 * Stops with the way on, where Electron started with `args` would abort for want of its sandbox. Since 24.04, Ubuntu denies it the
 * namespaces that the sandbox is made of, unless its helper runs as root or an AppArmor profile allows them.
 */
export function checkSandbox(executable, args = []) {
  if (process.platform !== 'linux' || isRoot() || args.includes('--no-sandbox')) return;
  if (attempt('unshare', ['--user', '--map-root-user', 'true']).status === 0) return;
  // Only Electron can tell whether its helper or a profile lets it through.
  const { status, stderr } = attempt(executable, ['--version']);
  if (status === 0 || !/FATAL.*(sandbox|zygote)/i.test(stderr)) return;
  const helper = `'${join(dirname(executable), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  throw new Error(`this system denies Electron its sandbox. Allow it with this command, and then start again:

  sudo chown root ${helper} && sudo chmod 4755 ${helper}

Without sudo, you can play with no sandbox: "npm start -- --no-sandbox", or "npx hexhall --no-sandbox".`);
}
