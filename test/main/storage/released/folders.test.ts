import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { placementSchema } from '#main/app/placement.ts';
import { contentWithPacks } from '#main/cli/content.ts';
import { resume } from '#main/cli/resume.ts';
import { Match } from '#main/engine/match.ts';
import { games } from '#main/games/registry.ts';
import { checkList, Lists } from '#main/storage/lists.ts';
import { Packs } from '#main/storage/packs/library.ts';
import { Preference } from '#main/storage/preference.ts';
import { openProfiles } from '#main/storage/profiles/recorder.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { GAME_IDS } from '#shared/game.ts';
import { settingsSchema } from '#shared/settings.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { writePack } from '#test/support/pack.ts';
import { RELEASED, releasedFiles } from '#test/support/released.ts';

function playWith(game, combined) {
  const { options } = games[game].scenarios(combined.content, 2)[0];
  const players = Array(2).fill({ name: '', control: 'normal' });
  return resume({ game, players, ...combined, options, match: Match.start(games[game].create(combined.content, options), 1) });
}

describe.for(RELEASED)('in format %i', (format) => {
  const files = releasedFiles(format, 'folders');
  const unpacked = (path) => join(writePack(temporaryFolder(), files), path);
  const stored = (prefix) => Object.keys(files).filter((path) => path.startsWith(prefix) && path.endsWith('.json'));

  test.for([
    ['settings.json', settingsSchema],
    ['window.json', placementSchema],
  ])('%s is read whole, and is not set aside', async ([name, schema]) => {
    const path = unpacked(`player/${name}`);
    const { format: _, ...wanted } = JSON.parse(files[`player/${name}`]);
    const preference = new Preference(path, schema);
    expect(preference.value).toMatchObject(wanted);
    await preference.set(preference.value);
    expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject(wanted);
  });

  test('the library lists every game, and each plays to its end', async () => {
    const saveStore = new SaveStore(unpacked('player/saves'));
    const entries = await saveStore.list();
    expect(entries).toHaveLength(stored('player/saves').length);
    for (const { id } of entries) {
      expect(await saveStore.picture(id)).toMatch(/^data:image/);
      expect(resume((await saveStore.load(id)).save).finished).toBe(true);
    }
  });

  test('each profile is read whole, and a folder with none is given one', async () => {
    const kept = stored('player/profiles').flatMap((path) => JSON.parse(files[path]).history?.length ?? []);
    const { profiles } = await openProfiles(unpacked('player'), new SaveStore(temporaryFolder()));
    const sizes = await Promise.all(profiles.all.map(async (profile) => (await profiles.whole(profile)).size));
    expect(sizes.sort()).toEqual(kept.length > 0 ? kept.sort() : [0]);
    expect(profiles.view().warnings).toEqual([]);
  });

  test.for(['arena', 'battle'])('the lists of %s are read whole, and those that were legal still are', async (game) => {
    const home = unpacked('');
    const { lists, damaged } = await new Lists(join(home, 'player/lists')).all(game);
    const { content } = await contentWithPacks(game, [join(home, 'authors/example-pack')]);
    expect(damaged).toBe(0);
    for (const path of stored(`player/lists/${game}`)) {
      const { name, list } = JSON.parse(files[path]);
      const kept = lists.find((each) => each.name === name);
      expect(kept.list).toMatchObject(list);
      expect(checkList(game, kept.list, content).length === 0, name).toBe(name !== '作りかけ');
    }
  });

  test("each pack in the player's folder loads, and each game is played with it", async () => {
    const packs = new Packs(unpacked('player/packs'), () => 'en');
    const entries = await packs.list();
    expect(entries.map(({ name, mistakes }) => [name, mistakes])).toEqual([
      ['example-pack', []],
      ['files-for-authors', []],
      ['whole-copy', []],
    ]);
    for (const { id } of entries)
      for (const game of GAME_IDS) expect(playWith(game, await packs.combined(game, [id])).finished).toBe(true);
  });

  test.for(['example-pack', 'files-for-authors', 'whole-copy'])(
    "%s is added from its author's folder, as the same pack",
    async (name) => {
      const packs = new Packs(temporaryFolder(), () => 'en');
      const { id, mistakes, holds } = await packs.add(unpacked(`authors/${name}`));
      expect(mistakes).toEqual([]);
      expect(Object.keys(holds)).toEqual(GAME_IDS);
      expect(files).toHaveProperty([`player/packs/${id}.json`]);
    },
  );
});
