import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Chromium's sandbox refuses to run as root, and only root may install system packages. */
export const isRoot = () => process.getuid?.() === 0;

/** Progress goes to standard error, so that a command's own output stays clean. */
export const say = (message) => console.error(`setup: ${message}`);

function finished(command, { error, status, signal, stdout }) {
  if (error?.code === 'ENOENT') throw new Error(`${command} is needed, and is not on the PATH`);
  if (error || status !== 0) throw new Error(`${command} failed (${error?.code ?? signal ?? `exit status ${status}`})`);
  return stdout;
}

export function run(command, args, options = {}) {
  finished(command, spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }));
}

export function output(command, args) {
  return finished(command, spawnSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 2], maxBuffer: 2 ** 26 }));
}

export const exists = (command) => spawnSync('sh', ['-c', 'command -v "$0"', command]).status === 0;

/** Editors built on Electron set this variable in their terminals, and it would start plain Node. */
export const electronEnvironment = () => ({ ...process.env, ELECTRON_RUN_AS_NODE: undefined });

/** Runs Electron, or a command that ends in Electron's arguments, until it ends; this process then ends as it did. */
export function handOver(command, args, { cwd, env } = {}) {
  const child = spawn(command, [...args, ...(isRoot() ? ['--no-sandbox'] : [])], {
    cwd,
    env: { ...electronEnvironment(), ...env },
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('exit', (status) => process.exit(status ?? 1));
}
