import { describe, expect, test } from 'vitest';
import { builtInContent } from '#main/games/registry.ts';
import { faultText } from '#main/storage/faults.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { placeText } from '#shared/pack.ts';
import { heroPack, textOf } from '#test/support/pack.ts';

const pack = (files, name = 'mine') => ({
  name,
  files: Object.entries(files).map(([path, data]) => ({ path, text: textOf(data) })),
});
const told = ({ mistakes }) => mistakes.map((mistake) => `${placeText(mistake)}: ${faultText(mistake.cause)}`);

async function built(game, ...packs) {
  const compiled = await compile(packs.map((files) => pack(files)));
  expect(told(compiled)).toEqual([]);
  return { ...compiled.built[game], ...compiled.built[game].combined };
}

const [arena, realm, dungeon, battle] = ['arena', 'realm', 'dungeon', 'battle'].map(builtInContent);
const objective = arena.warbands[0].cards.find(({ type }) => type === 'objective');
const inKnights = (...cards) => ({ game: 'arena', warbands: [{ id: 'knights', cards }] });

describe('merging', () => {
  test('a card inside a warband is replaced in its place, and nothing else changes', async () => {
    const { content, changes } = await built('arena', { 'a.json': inKnights({ ...objective, glory: 5 }) });
    const expected = structuredClone(arena);
    expected.warbands[0].cards.find(({ id }) => id === objective.id).glory = 5;
    expect(content).toEqual(expected);
    expect(changes).toEqual({ added: 0, replaced: 1, removed: 0, messages: 0 });
    expect(builtInContent('arena')).toEqual(arena);
  });

  test('an adventure card is added inside a scenario, and another removed', async () => {
    const [{ id, adventures }] = realm.scenarios;
    const [gone, ...kept] = adventures.combat;
    const combat = [
      { ...gone, id: 'fresh' },
      { id: gone.id, remove: true },
    ];
    const { content } = await built('realm', { 'a.json': { game: 'realm', scenarios: [{ id, adventures: { combat } }] } });
    expect(content.scenarios[0].adventures).toEqual({ ...adventures, combat: [...kept, combat[0]] });
  });

  test('a thing is replaced whole, so what its new form leaves out is gone', async () => {
    const faction = battle.factions[0];
    const unit = { ...faction.units.find(({ abilities }) => abilities.length > 0), abilities: [] };
    const { content } = await built('battle', { 'a.json': { game: 'battle', factions: [{ id: faction.id, units: [unit] }] } });
    expect(content.factions[0].units).toContainEqual(unit);
  });

  test('a later pack is laid over an earlier, and both may remove the same thing', async () => {
    const file = (glory) => ({
      'a.json': { ...inKnights({ ...objective, glory }), universal: [{ id: arena.universal[0].id, remove: true }] },
    });
    const { content } = await built('arena', file(4), file(5));
    expect(content.warbands[0].cards).toContainEqual({ ...objective, glory: 5 });
    expect(content.universal).toEqual(arena.universal.slice(1));
  });

  test('an icon that the game does not bundle comes with the pack', async () => {
    expect((await built('realm', heroPack())).packed.icons).toEqual({ unicycle: expect.stringMatching(/^[Mm]/) });
  });
});

describe('messages', () => {
  const { 'heroes.json': hero } = heroPack();

  test('what is new and has no name goes by its id, and has no flavour', async () => {
    const { packed } = await built('realm', { 'a.json': hero });
    expect(packed.messages.en).toEqual({ 'realm-cards:wren.name': 'Wren', 'realm-cards:wren.flavour': '' });
  });

  test('one language serves all for what is new, but leaves what is built in to its translations', async () => {
    const names = { wren: { name: 'Рен' }, corbin: { name: 'Корвин' } };
    const { packed } = await built('realm', { 'a.json': hero, 'locales/ru/realm-cards.json': names });
    expect(packed.messages.en).toEqual({ 'realm-cards:wren.name': 'Рен', 'realm-cards:wren.flavour': '' });
    expect(packed.messages.ru).toEqual({ 'realm-cards:wren.name': 'Рен', 'realm-cards:corbin.name': 'Корвин' });
  });

  test("a game gets none of another's", async () => {
    const files = { ...heroPack(), 'locales/en/battle-cards.json': { names: { daqan: 'Barons' } } };
    expect((await built('battle', files)).packed.messages).toEqual({
      en: { 'battle-cards:names.daqan': 'Barons' },
      ja: {},
      ru: {},
    });
  });
});

describe('a mistake gives its file, its place and what was expected', () => {
  const board = JSON.stringify(arena.boards[0]);
  const { glory, ...gloryless } = objective;
  const cards = (text) => ({ 'locales/en/arena-cards.json': text });
  const [hero] = dungeon.heroes;

  test.for([
    ['{\n "game": "arena"\n "boards": [] }', /^a.json:3:2: .*expected “,”/],
    ['{\r "game": "arena",\r “boards”: [] }', /^a.json:3:2: .*“boards”” cannot stand here/],
    ['{ "game": "arena", "boards": [', /^a.json:1:31: .*expected “]”/],
    ['{ "game"："arena" }', /^a.json:1:9: .*“：” is a full-width.* “:”/],
    ['{\u3000"game": "arena",\u00a0"bords": [] }', /^a.json:1:20 \(bords\): .*“bords” is unknown/],
    ['', /^a.json:1:1: The file is empty/],
    ['{ "game": "ａrena" }', /^a.json:1:11 \(game\): “ａ” is a full-width.* “a”/],
    ['{ "game": "arena", "boardｓ": [] }', /“ｓ” is a full-width/],
    ['```json\n{ "game": "arena" }\n```', /^a.json:1:1: .*code block/],
    ['{ "game": "arena",\n"boards": [],\n"boards": [] }', /^a.json:3:1 \(boards\): “boards” is given twice.*a.json:2:1/],
    [`{ "game": "arena", "boards": [\n${board},\n${board}] }`, /^a.json:3:1 \(boards\[1\]\): .*twice.*a.json:2:1/],
    ['{ "game": "arena", "__proto__": { "boards": 1 } }', /^a.json:1:20: “__proto__” is reserved/],
    ['{ "game": "chess" }', /^a.json:1:11 \(game\): .*realm, dungeon, arena, battle/],
    ['[]', /^a.json:1:1: Expected an object/],
    ['{ "game": "arena",\n  "bords": [] }', /^a.json:2:3 \(bords\): .*“bords” is unknown.*boards, warbands/],
    ['{ "game": "arena", "boards": [{ "rows": [] }] }', /^a.json:1:31 \(boards\[0\]\): Expected an object with an id/],
    ['{ "game": "arena", "boards": [{ "id": "moon", "remove": true }] }', /\(boards\[0\]\): There is no “moon”/],
    [
      '{ "game": "arena", "warbands": [{ "id": "nights", "cards": [] }] }',
      /^a.json:1:33 \(warbands\[0\].*Expected the key “art”/,
    ],
    ['{ "game": "realm", "adventures": { "combats": [] } }', /^a.json:1:36 .*“combats” is unknown.*combat, exploration/],
    [
      inKnights({ ...objective, glory: 'two' }),
      /^a.json:\d+:20 \(warbands\[0\].cards\[0\].glory\): Expected a number, with no quotes/,
    ],
    [inKnights({ ...objective, glory: 6 }), /glory\): Expected a number no higher than 5/],
    [inKnights({ ...objective, glory: 0 }), /glory\): Expected a number no lower than 1/],
    [inKnights({ ...objective, glory: 1.5 }), /glory\): Expected a whole number/],
    [inKnights({ ...objective, art: 'bee' }), /art\): Expected a list, in square brackets/],
    [inKnights({ ...objective, art: [] }), /art\): The list is too short. Its least length is 1/],
    [
      inKnights({ ...objective, goal: { is: 'any', of: { who: 'friends', witin: 2 } } }),
      /of.witin\): The key “witin” is unknown/,
    ],
    [inKnights({ ...objective, goal: { is: 'atleast' } }), /goal.is\): Expected one of: atLeast, atMost/],
    [inKnights({ ...objective, goal: { is: 'atLeast', of: { measure: 'hold' }, n: 1 } }), /measure\): Expected one of: charge/],
    [inKnights({ ...objective, goal: { is: 'atLeast', of: 'kill', n: 1 } }), /of\): Expected an object, in curly brackets/],
    [inKnights({ ...objective, id: '7th-legion' }), /id\): Expected an id of small letters.* begins with a letter/],
    [inKnights({ ...objective, art: ['elf'] }), /no icon called “elf”.*such as: .*elf-ear/],
    [inKnights({ ...objective, art: ['woodaxe'] }), /such as: wood-axe,/],
    [inKnights({ ...gloryless, glorry: glory }), /cards\[0\].glorry\): .*“glorry” is unknown.* glory,/],
    [inKnights({ ...objective, type: 'goal' }), /cards\[0\].type\): Expected one of: objective, gambit, upgrade/],
    [inKnights({ ...objective, art: ['no-such'] }), /cards\[0\].art\[0\]\): There is no icon called “no-such”/],
    [{ game: 'arena', warbands: [{ id: 'knights', inspire: { each: 'x' } }] }, /inspire.each\): Expected one of: .*defend/],
    [{ game: 'dungeon', heroes: [{ ...hero, fixed: 'third-wind' }] }, /^a.json:\d+:\d+ \(heroes\[0\].fixed\): .*“third-wind”/],
    [{ game: 'dungeon', powers: [{ id: hero.fixed, remove: true }] }, /^a.json:5:13 .*breaks heroes.brenna.fixed/],
    [{ game: 'arena', universal: [objective] }, /^a.json:\d+:\d+ \(universal\[0\].id\): .*two things have the id/],
    [`{ "game": "arena", "boards": ${'['.repeat(100_000)}`, /^a.json:1:93: .*nested far too deeply/],
    [`{ "game": "arena", "boards": ${'[},'.repeat(100_000)}`, /nested far too deeply/],
  ])('case %#', async ([file, expected]) => {
    expect(told(await compile([pack({ 'a.json': file })]))[0]).toMatch(expected);
  });

  test.for([
    [cards('{ "cards": {\n "branoc": { "name": "B" } } }'), /cards.json:2:14 .*“cards.branoc.name”.*such as: cards.brannoc.name/],
    [cards({ cards: { brannoc: { name: 7 } } }), /Expected text of 1 to 60/],
    [cards({ 'cards.brannoc.name': 'A', cards: { brannoc: { name: 'B' } } }), /given twice/],
    [{ 'locales/en/arena-card.json': {} }, /names for the file: .*arena-cards.json/],
    [{ 'locales/en/arena.json': {} }, /names for the file/],
    [{ 'locales/english/arena-cards.json': {} }, /locales\/en, locales\/ja, locales\/ru/],
    [{ 'locale/en/arena-cards.json': {} }, /Names go in locales\/en/],
    [{ 'a.json': inKnights(objective), 'b.json': inKnights(objective) }, /^b.json.*given twice.*a.json/],
  ])('among files, case %#', async ([files, expected]) => {
    expect(told(await compile([pack(files)]))[0]).toMatch(expected);
  });

  test('it is told in the language asked for, and only the first few are', async () => {
    const universal = arena.universal.slice(0, 9).map((card) => ({ ...card, art: ['a'.repeat(200)] }));
    const compiled = await compile([pack({ 'a.json': { game: 'arena', universal } })], 'ru');
    expect(compiled).toMatchObject({ count: 9, mistakes: { length: 5 }, built: {} });
    expect(told(compiled)[0]).toMatch(/ожидал/i);
  });
});
