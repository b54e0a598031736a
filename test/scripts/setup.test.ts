import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { canAssemble } from '../../scripts/setup/assembled-runtime.mjs';
import { ensureRuntime } from '../../scripts/setup/runtime.mjs';
import { checkSandbox } from '../../scripts/setup/sandbox.mjs';
import { installPackages, LIBRARIES } from '../../scripts/setup/system.mjs';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'hexhall-setup-'));
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

function write(into: string, files: Record<string, string>): string {
  mkdirSync(into, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(into, name), text, { mode: 0o755 });
  return into;
}

describe('the runtime', () => {
  beforeEach(() => void write(folder, { 'package.json': '{ "version": "45.0.0" }' }));
  const dist = () => join(folder, 'dist');
  const version = () => readFileSync(join(dist(), 'version'), 'utf8');
  const assemble = () => write(join(folder, 'cache'), { electron: '', version: '41.1.0', 'borrowed.so': '' });
  const download = () => {
    write(dist(), { electron: '', version: '45.0.0' });
    write(folder, { 'path.txt': 'electron' });
  };
  const breakOff = () => {
    write(dist(), { electron: 'half of it' });
    throw new Error('the network is down');
  };
  const daysLater = () => utimesSync(join(folder, 'path.txt'), 0, 0);

  test('a failed download says to try again, and trying again works', () => {
    expect(() => ensureRuntime(folder, { download: breakOff })).toThrow(/try again$/);
    expect(() => ensureRuntime(folder, { download: breakOff, assemble: breakOff })).toThrow(/try again.*network is down/);
    expect(ensureRuntime(folder, { download })).toBe(join(dist(), 'electron'));
    expect(version()).toBe('45.0.0');
  });

  test('a stand-in is kept while the download fails, which is tried once a day, and is then replaced whole', () => {
    const failing = vi.fn(breakOff);
    const start = () => ensureRuntime(folder, { download: failing, assemble });
    start();
    start();
    expect([failing.mock.calls.length, version()]).toEqual([1, '41.1.0']);
    daysLater();
    start();
    expect(readFileSync(start(), 'utf8')).toBe('');
    expect([failing.mock.calls.length, version()]).toEqual([2, '41.1.0']);

    daysLater();
    ensureRuntime(folder, { download, assemble });
    expect(readdirSync(dist()).sort()).toEqual(['electron', 'version']);
    expect(readdirSync(folder).sort()).toEqual(['cache', 'dist', 'package.json', 'path.txt']);
    daysLater();
    start();
    expect([failing.mock.calls.length, version()]).toEqual([2, '45.0.0']);
  });
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  /** Leaves these shell scripts as the only commands on the PATH, for a user who is not root. */
  function system(commands: Record<string, string>): string {
    const scripts = Object.entries(commands).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]);
    const bin = write(mkdtempSync(join(folder, 'bin')), Object.fromEntries(scripts));
    symlinkSync('/bin/sh', join(bin, 'sh'));
    vi.stubEnv('PATH', bin);
    vi.spyOn(process, 'getuid').mockReturnValue(1000);
    return bin;
  }

  test.for([
    ['debian', '12', 'x64', 'micromamba', true],
    ['debian', '12', 'x64', 'conda', false],
    ['debian', '12', 'arm64', 'micromamba', false],
    ['debian', '13', 'x64', 'micromamba', false],
    ['ubuntu', '24.04', 'x64', 'micromamba', false],
  ] as const)('a stand-in for %s %s %s with %s: %s', ([id, release, arch, command, possible]) => {
    system({ [command]: '' });
    vi.spyOn(process, 'arch', 'get').mockReturnValue(arch);
    write(folder, { release: `VERSION_ID="${release}"\nID=${id}\nID_LIKE=debian\n` });
    expect(canAssemble(join(folder, 'release'))).toBe(possible);
  });

  test('Ubuntu 24.04 is asked only for what it lacks, by a name that it has', () => {
    const lacking = (names: string) => ({
      'apt-get': '',
      'dpkg-query': `case $2 in ${names}) ;; *) echo 'Status: install ok installed';; esac`,
    });
    system(lacking('libgtk-3-0|libasound2'));
    expect(() => installPackages(LIBRARIES)).not.toThrow();
    system(lacking('libgtk-3-0|libasound2|libasound2t64'));
    expect(() => installPackages(LIBRARIES)).toThrow('sudo apt-get satisfy "libasound2t64 | libasound2"');
  });

  test('a start that would abort on the sandbox stops with the ways on, and no other start does', () => {
    const aborts = 'echo "[1:FATAL:setuid_sandbox_host.cc(163)] The SUID sandbox helper binary was found" >&2; exit 133';
    const starting = (unshare: string, electron: string, args?: string[]) => () =>
      checkSandbox(join(system({ unshare, electron }), 'electron'), args);
    expect(starting('exit 1', aborts)).toThrow(/sudo chmod 4755 '.*chrome-sandbox'.*--no-sandbox/s);
    expect(starting('exit 1', aborts, ['--no-sandbox'])).not.toThrow();
    expect(starting('exit 1', 'echo v45.0.0')).not.toThrow();
    expect(starting('exit 1', 'echo "Missing X server or DISPLAY" >&2; exit 1')).not.toThrow();
    expect(starting('exit 0', aborts)).not.toThrow();
  });
});
