import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, describe, expect, test } from 'vitest';
import { builtInContent } from '#main/games/registry.ts';
import { compendium as arena } from '#renderer/games/arena/compendium.tsx';
import { SYMBOL_LOOKS as arenaSymbols } from '#renderer/games/arena/symbols.ts';
import { compendium as battle } from '#renderer/games/battle/compendium.tsx';
import { SYMBOL_LOOKS as battleSymbols } from '#renderer/games/battle/symbols.ts';
import { compendium as dungeon } from '#renderer/games/dungeon/compendium.tsx';
import { SYMBOLS as dungeonSymbols } from '#renderer/games/dungeon/symbols.ts';
import { compendium as realm } from '#renderer/games/realm/compendium.tsx';
import { symbolsOf as realmSymbols } from '#renderer/games/realm/symbols.ts';
import { folded, seeking } from '#renderer/hud/search.ts';
import { i18next, loadCatalogue } from '#renderer/i18n.ts';
import { given } from '#renderer/play/compendium.ts';
import { Content } from '#renderer/play/context.tsx';
import { catalogueOf, factsOf, search, withoutRepeats } from '#renderer/shell/compendium/catalogue.ts';
import { GAME_IDS } from '#shared/game.ts';
import { LANGUAGES } from '#shared/language.ts';
import { englishIn } from '#test/support/english.ts';

const SCREENS = {
  realm: { compendium: realm, symbolsOf: realmSymbols },
  dungeon: { compendium: dungeon, symbolsOf: () => dungeonSymbols },
  arena: { compendium: arena, symbolsOf: () => arenaSymbols },
  battle: { compendium: battle, symbolsOf: () => battleSymbols },
};
const CONTENTS = Object.fromEntries(GAME_IDS.map((game) => [game, builtInContent(game)]));
const catalogues = {};
/** Of the built-in content, in the present language. */
const catalogue = (game) => (catalogues[`${game} ${i18next.language}`] ??= catalogueOf(SCREENS[game], CONTENTS[game]));
const itemsOf = (groups) => withoutRepeats(groups).flatMap(({ items }) => items);

/** Every object in the data, with the nearest one above it that has an id. */
function* walk(data, owner) {
  if (typeof data !== 'object' || data === null) return;
  yield { data, owner };
  // A mount is a part of its rider's figure, and a campaign's nodes would give its story away.
  if ('plan' in data || 'nodes' in data) return;
  for (const part of Object.values(data)) yield* walk(part, data.id ? data : owner);
}

/** Arena's weapons and Battle's abilities have ids, but stand on another's card. */
function partName({ data, owner }) {
  if (owner?.weapon === data || owner?.weapons?.includes(data)) return i18next.t(`arena-cards:weapons.${data.id}`);
  return owner?.abilities?.includes(data) && i18next.t(`battle-cards:names.${data.id}`);
}

afterAll(() => i18next.changeLanguage('en'));

describe.each(GAME_IDS)('the compendium of %s', (game) => {
  const content = CONTENTS[game];

  test.for(LANGUAGES)('has every id of the content, named and searchable in %s', async (language) => {
    await loadCatalogue(language);
    await i18next.changeLanguage(language);
    const items = itemsOf(catalogue(game));
    // In Realm, a path on a map and a lot have ids only so that a verb or a card can name them.
    const unseen = game === 'realm' ? [...[content.map, ...content.lands].flatMap(({ paths }) => paths), ...content.lots] : [];
    const things = [...walk(content)].filter(({ data }) => data.id && !unseen.includes(data));
    expect(things.length).toBeGreaterThan(100);
    const missing = things.filter((thing) => {
      const part = partName(thing);
      const item = items.find(({ id }) => id === (part ? thing.owner : thing.data).id);
      return !item?.name || !seeking(part || item.name)(item.text);
    });
    expect(missing.map(({ data }) => data.id)).toEqual([]);

    const texts = items.flatMap((item) => [item.text, ...factsOf(item).map(([label]) => label)]);
    const unfinished = (text) =>
      /\{\{|\[\w+\]|\w\.[a-z]{2}|undefined/.test(text) || (language !== 'en' && englishIn(text).length > 0);
    expect(texts.filter(unfinished)).toEqual([]);
  });

  test('shows every figure', () => {
    const shown = new Set(itemsOf(catalogue(game)).flatMap((item) => given(item.figures).map((each) => each.figure)));
    const figures = [...walk(content)].map(({ data }) => data).filter((data) => 'plan' in data);
    expect(figures.length).toBeGreaterThan(10);
    expect(figures.filter((figure) => !shown.has(figure))).toEqual([]);
  });

  test('draws every card with no game on the table', () => {
    for (const { card } of itemsOf(catalogue(game)))
      expect(renderToStaticMarkup(<Content value={content}>{card}</Content>)).toContain('data-card');
  });
});

test('a card that is added to the content is found by its section, its rules and the name of a symbol', async () => {
  await i18next.changeLanguage('en');
  const added = { id: 'windfall', type: 'fortune', art: ['gi:two-coins'], effects: [{ do: 'heal', n: 17 }] };
  const groups = catalogueOf(SCREENS.dungeon, { ...CONTENTS.dungeon, treasure: [...CONTENTS.dungeon.treasure, added] });
  expect(itemsOf(search(groups, 'treasure 17 hp')).map(({ id }) => id)).toEqual(['windfall']);
  expect(itemsOf(search(groups, 'monsters 17 fortune'))).toEqual([]);
});

test("Realm's things are found by what belongs to them", async () => {
  await i18next.changeLanguage('en');
  const groups = catalogue('realm');
  const found = (query) => itemsOf(search(groups, query)).map(({ id }) => id);
  expect(found('builds berserker')).toContain('berserker');
  expect(found('suspects admiral gloves')).toContain('guest-admiral');
  expect(found('tells pearls dowager')).toContain('pearls');
  expect(found('scenarios accuse')).toContain('masked-guest');
  expect(found('pieces torch company')).toContain('warband');
  expect(found('go through the hedge')).toContain('a-shot-in-the-maze');
});

test.for([
  ['ELAN', 'Élan', true],
  ['ｓｗｏｒｄ', 'A sword', true],
  ['черный', 'Чёрный', true],
  ['ЧЁРНЫЙ', 'черный', true],
  ['мои', 'мой', false],
  ['どらごん', 'ドラゴン', true],
  ['ﾄﾞﾗｺﾞﾝ', 'ドラゴン', true],
  ['とら', 'ドラゴン', false],
  ['sword shield', 'A sword', false],
])('searching for %s in %s is %s', ([query, text, finds]) => {
  expect(seeking(query)(folded(text))).toBe(finds);
});
