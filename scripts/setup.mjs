// Installs whatever is missing: the npm packages, with --electron its runtime, and with --display Xvfb where it is needed.
// It runs before any package is there, so it uses only Node's own modules.
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { say } from './setup/run.mjs';
import { ensureDisplay, ensureLibraries } from './setup/system.mjs';

const linux = process.platform === 'linux';

try {
  if (process.versions.node.localeCompare('20.19', 'en', { numeric: true }) < 0) {
    throw new Error(`Hexhall needs Node 20.19 or later, and this is ${process.versions.node}`);
  }
  ensureDependencies();
  if (process.argv.includes('--electron')) {
    const executable = ensureElectron();
    if (linux) ensureLibraries(executable);
  }
  if (process.argv.includes('--display') && linux) ensureDisplay();
} catch (error) {
  say(error.message);
  process.exit(1);
}
