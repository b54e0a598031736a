import { afterEach, expect, test } from 'vitest';
import { sayOfMarker } from '#renderer/games/realm/text/own-words.ts';
import { i18next, loadCatalogue } from '#renderer/i18n.ts';
import { iconPath } from '#renderer/icons.ts';
import { takeAssetsFrom, withMessages } from '#renderer/packAssets.ts';

const wear = (messages) => takeAssetsFrom((game) => (game === 'realm' ? { messages, icons: {} } : undefined));
const seen = (text) => text.replaceAll('\u2060', '');
afterEach(() => wear({}));

test("a pack's text stays text, alone and inside another message", () => {
  const name = '$t(shell:name) {{id}} {{- id}} [gold] <b>$&</b>';
  wear({ en: { 'realm-cards:wren.name': name } });
  const shown = i18next.t('realm-cards:wren.name', { id: 'x' });
  expect(seen(shown)).toBe(name);
  expect(shown).not.toMatch(/\[\w+\]/);
  expect(seen(i18next.t('faults:unknownHero', { id: shown }))).toBe(`There is no hero called “${name}”.`);
});

test("a saga's ballad still names its hero", () => {
  wear({ en: { 'realm-cards:mine.told': '{{hero}} won.' } });
  expect(i18next.t('realm-cards:mine.told', { hero: 'Wren' })).toBe('Wren won.');
});

test("a marker's own message has its values, and its name has none", () => {
  wear({
    en: {
      'realm-cards:markers.bee.name': '{{count}}',
      'realm-cards:markers.bee.count_other': '{{count}} {{symbol}} {{marker}} {{lng}}',
    },
  });
  expect(seen(sayOfMarker('bee', 'count', { count: 2 }))).toBe('2 [bee] {{count}} {{lng}}');
});

test("a pack's icon is found as a symbol too", () => {
  takeAssetsFrom(() => ({ messages: {}, icons: { own: 'M0 0' } }));
  expect([iconPath('own'), iconPath('gi:own')]).toEqual(['M0 0', 'M0 0']);
});

test('English serves for what is new, and the catalogue for the rest', async () => {
  await loadCatalogue('ru');
  const corbin = i18next.t('realm-cards:corbin.name', { lng: 'ru' });
  wear({ en: { 'realm-cards:wren.name': 'Wren', 'realm-cards:corbin.name': 'Corvin' } });
  expect(['wren', 'corbin'].map((id) => i18next.t(`realm-cards:${id}.name`, { lng: 'ru' }))).toEqual(['Wren', corbin]);
});

test("a pack's messages reach neither another game, nor another save, nor what follows", () => {
  wear({ en: { 'realm-cards:corbin.name': 'Corvin', 'battle-cards:names.graveyard': 'Crypt' } });
  expect(i18next.t('realm-cards:corbin.name')).toBe('Corvin');
  expect(i18next.t('battle-cards:names.graveyard')).toBe('Graveyard');
  expect(withMessages({}, () => i18next.t('realm-cards:corbin.name'))).toBe('Corbin');
  wear({});
  expect(i18next.t('realm-cards:corbin.name')).toBe('Corbin');
});
