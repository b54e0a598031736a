import { afterAll, describe, expect, test } from 'vitest';
import { abroad, namePlacesAs, placeName } from '#renderer/games/realm/text/names.ts';
import { i18next, loadCatalogue } from '#renderer/i18n.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { LANGUAGES } from '#shared/language.ts';
import { LANDS } from '#test/support/lands.ts';
import { content } from '#test/support/realm-cards.ts';

const places = [...buildBoard(content.map).places.keys()];
const stocks = [1, 2, 3].map((stock) => ({ stock: Object.fromEntries(places.map((id) => [id, stock])) }));

afterAll(() => namePlacesAs());

describe.each(LANGUAGES)('in %s', (language) => {
  test('every land and stock has its own name for each place', async () => {
    await loadCatalogue(language);
    await i18next.changeLanguage(language);
    const names = [...LANDS, ...stocks].flatMap((land) => places.map((id) => placeName(id, land)));
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });
});

test('places and tales follow the land on the table', async () => {
  await i18next.changeLanguage('en');
  const told = () => [placeName('tamalir'), i18next.t('realm-cards:return-of-margath.opening', abroad()).includes('Tamalir')];
  expect(told()).toEqual(['Tamalir', true]);
  namePlacesAs({ id: 'isles' });
  expect(told()).toEqual(['Crownhaven', false]);
});
