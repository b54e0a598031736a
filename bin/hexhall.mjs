#!/usr/bin/env node
// Starts the app as npm installs it, fetching Electron's runtime the first time. Its arguments go to Electron.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { handOver, ROOT, say } from '../scripts/setup/run.mjs';
import { checkSandbox } from '../scripts/setup/sandbox.mjs';

const USAGE = `Usage: hexhall [--user-data-dir=DIR] [FILE.hexhall ...]

Opens the hall, and imports the saved games that are named.`;

const given = process.argv.slice(2);

try {
  if (given.includes('--help') || given.includes('-h')) console.log(USAGE);
  else if (given.includes('--version')) console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  else {
    const { ensureElectron } = await import('../scripts/setup/electron.mjs');
    const electron = ensureElectron();
    checkSandbox(electron, given);
    // The app looks for named files in INIT_CWD, which an npm further up may have set to another folder.
    handOver(electron, [resolve(ROOT), ...given], { env: { INIT_CWD: process.cwd() } });
  }
} catch (error) {
  say(error.code === 'MODULE_NOT_FOUND' ? 'Electron is not installed beside Hexhall: run "npm install electron"' : error.message);
  process.exit(1);
}
