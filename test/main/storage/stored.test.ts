import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../../main/games/registry';
import { campaignOf, decodeSave, encodeSave, FORMAT, readSave, type Save } from '../../../main/storage/save';
import { GAME_IDS } from '../../../shared/game';
import { nextMatch, playOn, STORED } from '../../support/stored';

const files = readdirSync(STORED);

test('each game and campaign has a stored save in the present format', () => {
  const names = GAME_IDS.flatMap((game) => (games[game].campaigns ? [game, `${game}-campaign`] : [game]));
  expect(files).toEqual(expect.arrayContaining(names.map((name) => `${name}-format-${FORMAT}.hexhall`)));
});

test('a stored save keeps the names of its pack, and a stored tutorial its step', async () => {
  const [packed, guided] = await Promise.all(
    ['battle-pack', 'arena-tutorial'].map((name) => readSave(join(STORED, `${name}-format-1.hexhall`))),
  );
  expect(JSON.stringify(packed.packed)).toContain('Skep Throwers');
  expect(guided.tutorial).toBeGreaterThan(0);
});

test.for(files)('%s loads and plays to its end, saved and loaded between its matches', async (file) => {
  let save: Save = await readSave(join(STORED, file));
  expect(save.match.next).toHaveProperty('actions');
  expect(save.campaign !== undefined).toBe(file.includes('campaign'));
  for (let seed = 1; seed <= 100; seed++) {
    save = decodeSave(encodeSave(playOn(save)));
    expect(save.match.next).toHaveProperty('ending');
    const campaign = campaignOf(save);
    if (campaign?.status !== 'going') return;
    save = nextMatch(save, campaign, seed);
  }
  expect.unreachable('the campaign does not end');
});
