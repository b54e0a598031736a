// Builds and starts the app; with --dev, it reloads on change. Other arguments go to Electron.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { isRoot, ROOT } from './setup/run.mjs';

const given = process.argv.slice(2);
const mode = given.includes('--dev') ? ['dev', '--watch'] : ['preview', '--logLevel', 'warn'];
const forElectron = [...given.filter((each) => each !== '--dev'), ...(isRoot ? ['--no-sandbox'] : [])];

// Editors built on Electron set this variable in their terminals, and it would start plain Node.
const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
const electronVite = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js');
const child = spawn(process.execPath, [electronVite, ...mode, '-c', 'electron.config.ts', '--', ...forElectron], {
  cwd: ROOT,
  env,
  stdio: 'inherit',
});

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (status) => process.exit(status ?? 1));
