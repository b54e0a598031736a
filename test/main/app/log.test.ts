import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { logTo } from '#main/app/log.ts';

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hexhall-log-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a full log is kept beside the new one', () => {
  const folder = newFolder();
  const full = 'an earlier failure\n'.repeat(60_000);
  writeFileSync(join(folder, 'hexhall.log'), full);
  logTo(join(folder, 'hexhall.log'))('At 100%s it failed', new Error('the cause'));
  expect(readdirSync(folder).sort()).toEqual(['hexhall.log', 'hexhall.old.log']);
  expect(readFileSync(join(folder, 'hexhall.old.log'), 'utf8')).toBe(full);
  expect(readFileSync(join(folder, 'hexhall.log'), 'utf8')).toMatch(/At 100%s it failed Error: the cause\n\s+at /);
});

test('a log that cannot be written is no second failure', () => {
  const file = join(newFolder(), 'a file');
  writeFileSync(file, '');
  expect(() => logTo(join(file, 'hexhall.log'))('It failed')).not.toThrow();
});
