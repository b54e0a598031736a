// Installs whatever is missing: the npm packages, with --electron its runtime, and with --display what the tests' windows need.
// It runs before any package is there, so it uses only Node's own modules.
import { ensureDependencies } from './setup/dependencies.mjs';
import { say } from './setup/run.mjs';
import { checkSandbox } from './setup/sandbox.mjs';
import { ensureDisplay } from './setup/system.mjs';

try {
  if (process.versions.node.localeCompare('20.19', 'en', { numeric: true }) < 0) {
    throw new Error(`Hexhall needs Node 20.19 or later, and this is ${process.versions.node}`);
  }
  ensureDependencies();
  // That module looks for Electron's package, which may only just have come.
  const electron = process.argv.includes('--electron') && (await import('./setup/electron.mjs')).ensureElectron();
  if (process.argv.includes('--display') && process.platform === 'linux') {
    ensureDisplay();
    if (electron) checkSandbox(electron);
  }
} catch (error) {
  say(error.message);
  process.exit(1);
}
