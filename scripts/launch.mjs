// Builds and starts the app; with --dev, it reloads on change. Other arguments go to Electron.
import { join } from 'node:path';
import { ensureElectron } from './setup/electron.mjs';
import { handOver, ROOT, say } from './setup/run.mjs';
import { checkSandbox } from './setup/sandbox.mjs';

const given = process.argv.slice(2);
const mode = given.includes('--dev') ? ['dev', '--watch'] : ['preview', '--logLevel', 'warn'];
const forElectron = given.filter((each) => each !== '--dev');

try {
  checkSandbox(ensureElectron(), forElectron);
} catch (error) {
  say(error.message);
  process.exit(1);
}

const electronVite = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js');
handOver(process.execPath, [electronVite, ...mode, '-c', 'electron.config.ts', '--', ...forElectron], { cwd: ROOT });
