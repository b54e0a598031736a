import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SaveStore } from '#main/storage/save-store.ts';
import { arranged } from '#test/support/arranged.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { buildSaver, expectToSurvive } from './killing.ts';
import { expectCampaignsToSurvive } from './killing-campaigns.ts';

test('after each of a few kills the game resumes, at most one action back', () => expectToSurvive(8, 1));

test('a few kills cost a campaign no choice or result, and count none twice', () => expectCampaignsToSurvive(4, 1));

// A limit on the size of files cuts a write short just as a full disk does. Windows has none.
test.skipIf(process.platform === 'win32')('a write that is cut short is reported, and replaces nothing', async () => {
  const folder = temporaryFolder();
  const id = await new SaveStore(folder).add(arranged({ players: ['person', 'person'] }));
  const before = readFileSync(join(folder, `${id}.json`), 'utf8');
  const saver = [process.execPath, await buildSaver(), folder, id, '1'];
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 20 && exec "$@"', 'sh', ...saver], { encoding: 'utf8' });
  expect(JSON.parse(stderr)).toEqual({ code: 'saveFailed', values: { reason: 'EFBIG' } });
  expect(readFileSync(join(folder, `${id}.json`), 'utf8')).toBe(before);
});
