import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { releasedSaves } from '#test/support/released.ts';

const released = Object.values(releasedSaves(1, 'realm'))
  .map((text) => JSON.parse(text).save)
  .find(({ packed }) => !packed).content;
const today = builtInContent('realm');

const compiled = (data) =>
  compile([{ name: 'old', files: [{ path: 'a.json', text: JSON.stringify({ game: 'realm', ...data }) }] }]);

/** All of the first release, in a country whose places have other ids. */
function elsewhere() {
  const places = [...released.map.sites, ...released.map.regions].map(({ id }) => id);
  const moved = JSON.parse(JSON.stringify(released), (key, value) =>
    ['place', 'appearsAt'].includes(key) && places.includes(value) ? `new-${value}` : value,
  );
  for (const list of ['sites', 'regions'])
    moved.map[list] = moved.map[list].flatMap((place) => [
      { id: place.id, remove: true },
      { ...place, id: `new-${place.id}` },
    ]);
  return moved;
}

test('a pack of format 1 with a map of its own still loads, and each scenario that is left can be begun', async () => {
  const { mistakes, built } = await compiled(elsewhere());
  expect(mistakes).toEqual([]);
  const { content } = built.realm.combined;
  expect(content.scenarios.map(({ id }) => id)).toEqual(expect.arrayContaining(['return-of-margath', 'corpse-king']));
  for (const { options } of games.realm.scenarios(content, 2)) {
    const { game, state } = Match.start(games.realm.create(content, options), 1);
    game.check(state);
  }
  expect(builtInContent('realm')).toEqual(today);
});

test('its card keeps an id that a built-in card has since taken, and in format 2 that is a mistake', async () => {
  const [{ id }] = today.prizes;
  const assets = [{ id, type: 'asset', art: ['anvil'], kind: 'equipment', cost: 3, token: 'axe/shield' }];
  const { content } = (await compiled({ assets })).built.realm.combined;
  expect(content.assets.at(-1)).toMatchObject({ id, cost: 3 });
  expect(content.prizes.map((prize) => prize.id)).not.toContain(id);
  expect((await compiled({ format: 2, assets })).mistakes).toMatchObject([{ cause: { code: 'checks.idTwice' } }]);
});
