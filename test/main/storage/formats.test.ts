import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify as withSortedKeys } from 'safe-stable-stringify';
import { describe, expect, onTestFinished, test } from 'vitest';
import { digestOf } from '#main/cli/playouts.ts';
import { rowOf } from '#main/engine/campaign/row.ts';
import { FORMAT, migrationsFrom } from '#main/engine/migration.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { Lists } from '#main/storage/lists.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { Preference } from '#main/storage/preference.ts';
import { decodeSave, encodeSave } from '#main/storage/save.ts';
import { GAME_IDS } from '#shared/game.ts';
import { settingsSchema } from '#shared/settings.ts';
import { CHECKED_SINCE } from '#shared/validate.ts';
import { arranged } from '#test/support/arranged.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { releasedFiles } from '#test/support/released.ts';
import { playOn } from '#test/support/stored.ts';

const ladder = releasedFiles(1, 'arena')['campaigns/ladder-chapter-2-in-a-match.hexhall'];

/** A save of format 1 as it would be, had its release written this change. */
function rewritten(text, change) {
  const { save } = JSON.parse(text);
  change(save);
  const checksum = createHash('sha256').update(JSON.stringify(save)).digest('hex');
  return JSON.stringify({ hexhall: 'save', format: 1, checksum, save });
}

/** It runs before the game's own, which read format 1 as it was released. */
function addMigration(game, migration) {
  games[game].migrations.unshift(migration);
  onTestFinished(() => void games[game].migrations.shift());
}

const renameKey = (from, to) => (data) => {
  if (from in data) data[to] = data[from];
  delete data[from];
};

describe.for(GAME_IDS)('a save of %s whose keys have been sorted', (game) => {
  const endOf = (text) => digestOf(playOn(decodeSave(text)).match.record);
  const saves = {
    today: encodeSave(arranged({ game })),
    released: releasedFiles(1, game)['with-a-pack.hexhall'],
  };

  test.for(Object.keys(saves))('is the same game, as %s writes it', (when) => {
    expect(endOf(withSortedKeys(JSON.parse(saves[when]), null, 2))).toBe(endOf(saves[when]));
  });

  test('is still refused when it has been altered too', () => {
    const sorted = (text) => withSortedKeys(JSON.parse(text));
    expect(() => decodeSave(sorted(saves.today).replace('"seed":1', '"seed":2'))).toThrow('saveAltered');
    expect(() => decodeSave(sorted(saves.released).replace('"seed":1', '"seed":22'))).toThrow('saveAltered');
  });
});

test('migrations run in order, from the format after that of the file', () => {
  expect(migrationsFrom(2, [{ to: 4 }, { to: 2 }, { to: 3 }])).toEqual([{ to: 3 }, { to: 4 }]);
  for (const game of GAME_IDS) for (const { to } of games[game].migrations) expect(to).toBeLessThanOrEqual(FORMAT);
});

test("a migration reaches each of a game's parts in a save, and not a save in its own format", () => {
  const older = rewritten(ladder, ({ content, options, campaign, record }) => {
    renameKey('boards', 'floors')(content);
    renameKey('sides', 'teams')(options);
    renameKey('deck', 'pile')(campaign.carried);
    renameKey('fighters', 'figures')(record.state);
    for (const each of [...record.actions, ...record.log.flatMap(({ event, secret }) => [event, secret?.event ?? {}])])
      renameKey('seat', 'side')(each);
  });
  const wanted = withSortedKeys(JSON.parse(encodeSave(decodeSave(ladder))).save);
  expect(() => decodeSave(older)).toThrow('saveInvalid');

  let runs = 0;
  addMigration('arena', {
    to: FORMAT,
    content: renameKey('floors', 'boards'),
    options: renameKey('teams', 'sides'),
    campaign: ({ carried }) => renameKey('pile', 'deck')(carried),
    action: renameKey('side', 'seat'),
    event: renameKey('side', 'seat'),
    state(state) {
      runs++;
      renameKey('figures', 'fighters')(state);
    },
  });
  const today = encodeSave(decodeSave(older));
  expect(withSortedKeys(JSON.parse(today).save)).toBe(wanted);
  decodeSave(today);
  expect(runs).toBe(1);
});

test('the same migration serves a pack, by the format that each of its files names', async () => {
  addMigration('arena', { to: FORMAT, content: renameKey('floors', 'boards') });
  const floors = [{ ...builtInContent('arena').boards[0], id: 'fresh' }];
  const causes = async (format) => {
    const text = JSON.stringify({ format, game: 'arena', floors });
    return (await compile([{ name: 'pack', files: [{ path: 'a.json', text }] }])).mistakes.map(({ cause }) => cause.code);
  };
  expect(await causes(undefined)).toEqual([]);
  expect(await causes(1)).toEqual([]);
  expect(await causes(FORMAT)).toEqual(['packUnknownKey']);
  expect(await causes(FORMAT + 1)).toEqual(['packNewer']);
  expect(await causes('two')).toEqual(['packWantsFormat']);
});

test('an authoring check that came with a later format does not refuse an older pack', async () => {
  const nodes = rowOf([{ scenario: 'no-such-scenario' }]);
  const campaigns = [{ id: 'saga', art: ['lyre'], nodes }];
  const compiled = (format) =>
    compile([{ name: 'pack', files: [{ path: 'a.json', text: JSON.stringify({ format, game: 'realm', campaigns }) }] }]);
  expect((await compiled(1)).count).toBe(1);
  CHECKED_SINCE.scenario = FORMAT;
  onTestFinished(() => void delete CHECKED_SINCE.scenario);
  expect((await compiled(1)).built.realm.combined.content.campaigns).toContainEqual(campaigns[0]);
  expect((await compiled(FORMAT)).count).toBe(1);
});

test('a list with no format is migrated, and one that is kept names its format', async () => {
  addMigration('arena', { to: FORMAT, list: renameKey('band', 'warband') });
  const folder = temporaryFolder();
  const id = '3cd7ffc3-5a26-45f0-ac45-0b47a04941a7';
  const path = join(folder, 'arena', `${id}.json`);
  mkdirSync(join(folder, 'arena'));
  writeFileSync(path, JSON.stringify({ name: 'Old', list: { band: 'coven', cards: [] } }));
  const lists = new Lists(folder);
  const [kept] = (await lists.all('arena')).lists;
  expect(kept).toMatchObject({ id, name: 'Old', list: { warband: 'coven', cards: [] } });
  await lists.keep({ game: 'arena', ...kept });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ format: FORMAT, list: kept.list });
});

test('settings are migrated, and those of a newer version are set aside before they are written over', async () => {
  const folder = temporaryFolder();
  const path = join(folder, 'settings.json');
  const read = () => new Preference(path, settingsSchema, [{ to: FORMAT, migrate: renameKey('loudness', 'volume') }]);
  writeFileSync(path, '{"loudness":0.1}');
  await read().set(read().value);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ format: FORMAT, volume: 0.1 });
  expect(readdirSync(folder)).toHaveLength(1);
  writeFileSync(path, JSON.stringify({ format: FORMAT + 1, volume: 0.3 }));
  expect(read().value.volume).toBe(0.3);
  await read().set(read().value);
  expect(readdirSync(folder)).toHaveLength(2);
});

test("a save is not held to today's authoring checks, or to today's rules for building a deck", () => {
  const older = rewritten(ladder, ({ content, options }) => {
    content.boards.push(content.boards[0]);
    options.sides[0].cards.pop();
  });
  const { content, options } = decodeSave(older);
  expect(games.arena.contentSchema.safeParse(content).success).toBe(false);
  expect(() => games.arena.checkSetup(content, options)).toThrow('illegalDeck');
});

test('a field that an older state lacks is played with its default', () => {
  const { create } = games.arena;
  onTestFinished(() => void Object.assign(games.arena, { create }));
  games.arena.create = (...given) => {
    const rules = create(...given);
    return { ...rules, schema: rules.schema.extend({ later: rules.schema.shape.round.default(7) }) };
  };
  expect(decodeSave(ladder).match.state.later).toBe(7);
});

test('a save that 1.0.0 had a name for is a named save', () => {
  expect(decodeSave(ladder).frozen).toBeUndefined();
  expect(decodeSave(rewritten(ladder, (save) => Object.assign(save, { name: 'Before the final' }))).frozen).toBe(true);
});
