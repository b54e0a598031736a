import { describe, expect, test } from 'vitest';
import { decode } from '#main/app/codes/code.ts';
import { codeOf } from '#main/app/codes/sharing.ts';
import { newGame } from '#main/app/new-game.ts';
import { realm } from '#main/games/realm/index.ts';
import { buildWorld } from '#main/games/realm/rules/world.ts';
import { journey } from '#main/games/realm/view/journey.ts';
import { decodeSave, encodeSave } from '#main/storage/save.ts';
import { landsFor, lay, mapOf } from '#shared/games/realm/lands.ts';
import { expectSound, LANDS } from '#test/support/lands.ts';
import { content } from '#test/support/realm-cards.ts';
import { asset, hex, scene } from './scene.ts';

const [margath] = content.scenarios;
const [isles, frost] = content.lands;
const optionsWith = (more) => realm.optionsSchema.parse({ scenario: margath.id, heroes: ['mok'], ...more });
const begin = (more, seed = 1) =>
  newGame({ game: 'realm', players: [{ name: '', control: 'person' }], options: optionsWith(more) }, seed);

describe('R56', () => {
  test.each(LANDS)('R56 the land $id has all that a card may name, and passes the checks of a new land', expectSound);

  test('R56 every scenario can be played on every land', () => {
    for (const scenario of content.scenarios) expect(landsFor(content, scenario)).toHaveLength(LANDS.length);
  });

  test('R56 a scenario is played on its own land unless another is chosen', () => {
    expect(mapOf(content, margath, {})).toBe(content.map);
    expect(mapOf(content, { ...margath, land: 'frost' }, {})).toBe(frost);
    expect(mapOf(content, { ...margath, land: 'frost' }, { land: 'heartland' })).toBe(content.map);
    expect(mapOf(content, margath, { land: 'isles' })).toBe(isles);
    expect(() => mapOf(content, margath, { land: 'moon' })).toThrow(expect.objectContaining({ code: 'unknownLand' }));
  });

  test('R56 a scenario with a map of its own keeps it', () => {
    const own = { ...margath, map: { ...content.map } };
    expect(landsFor(content, own)).toEqual([]);
    expect(mapOf(content, own, { land: 'isles', landSeed: 1 })).toBe(own.map);
  });

  test('R56 a shuffle deals the same gems to the same hexes, differently for each game', () => {
    const [one, again, other] = [1, 1, 2].map((seed) => lay(content, optionsWith({ shuffledGems: true }), seed).laid.gems);
    const spots = (gems) => Object.values(gems).flat().map(String).sort();
    expect(spots(one)).toEqual(spots(content.map.gems));
    expect(Object.values(one).map(({ length }) => length)).toEqual([9, 9, 9]);
    expect(again).toEqual(one);
    expect([other, content.map.gems]).not.toContainEqual(one);
  });

  test('a place that a pack adds to the first map keeps its cards, and its scenario, off the other lands', () => {
    const map = { ...content.map, regions: [...content.map.regions, { id: 'yard', hexes: [[7, 6]] }] };
    const errand = {
      ...content.adventures.exploration.find(({ type }) => type === 'quest'),
      id: 'errand',
      place: 'yard',
      lot: undefined,
    };
    const adventures = { ...content.adventures, exploration: [...content.adventures.exploration, errand] };
    const packed = realm.contentSchema.parse({ ...content, map, adventures });
    const deckOn = (land) => buildWorld(packed, optionsWith({ land })).decks.exploration;
    expect(deckOn('heartland')).toContain('errand');
    expect(deckOn('isles')).not.toContain('errand');
    const local = { ...content.scenarios[1], appearsAt: 'yard' };
    expect(landsFor(packed, local)).toEqual([packed.map]);
    expect(mapOf(packed, local, { land: 'isles' })).toBe(packed.map);
  });

  test.each([
    ['checks.land', { scenarios: [{ ...margath, land: 'moon' }, ...content.scenarios.slice(1)] }],
    ['checks.harbour', { lands: [{ ...isles, ferries: [{ between: ['tamalir', 'blackfen'], fare: 1 }] }, frost] }],
    ['checks.idTwice', { lands: [isles, frost, { ...frost, id: 'heartland' }] }],
  ])('content is refused with %s', (message, changes) => {
    expect(realm.contentSchema.safeParse({ ...content, ...changes }).error.issues.map((issue) => issue.message)).toEqual([
      message,
    ]);
  });
});

describe('R58', () => {
  test('R58 a save holds its land whole, and plays on it whatever its seed would now give', () => {
    const save = begin({ landSeed: 7 });
    expect(save.options.laid).toEqual(mapOf(content, margath, { landSeed: 7 }));
    const { options } = decodeSave(encodeSave({ ...save, options: { ...save.options, landSeed: 8 } }));
    expect(mapOf(content, margath, options)).toEqual(save.options.laid);
  });

  test('a share code holds only the seed, and gives the same land and gems', () => {
    const save = begin({ landSeed: 999_999, shuffledGems: true }, 5);
    const code = codeOf(save);
    const { options, seed } = decode(code);
    expect(code.length).toBeLessThan(50);
    expect(begin(options, seed).options).toEqual(save.options);
  });

  test('a new game lays its own land, whatever it is handed', () => {
    expect(begin({ laid: isles }).options.laid).toBeUndefined();
  });
});

describe('ferries', () => {
  function harbour(gold, more = {}) {
    const game = scene({ mapChanges: { ferries: [{ between: ['town', 'capital'], fare: 2 }] }, ...more }).at('town');
    game.hero.gold = gold;
    return game;
  }
  const aboard = ({ hero, actionsLeft }) => [hero.hex, hero.gold, hero.delayed, actionsLeft];

  test('R57 a ferry takes one action and its fare, and goes both ways', () => {
    const game = harbour(3).do('hex', { hex: hex.capital });
    expect(game.next.prompt).toMatchObject({ ask: 'fare', count: 2 });
    expect(aboard(game.do('accept'))).toEqual([hex.capital, 1, false, 2]);
    expect(game.advice.routes.filter(({ fare }) => fare)).toMatchObject([{ hex: hex.town, fare: 2 }]);
    expect(game.at('home').can('hex', { hex: hex.capital })).toBe(false);
  });

  test.each([3, 1])('R57 a hero with %i gold may row, and is delayed', (gold) => {
    const game = harbour(gold).do('hex', { hex: hex.capital });
    if (gold >= 2) game.do('done');
    expect([game.hero.hex, game.hero.gold, game.told('delayed').length]).toEqual([hex.capital, gold, 1]);
  });

  test('a journey takes the ferry, and counts the rowing of a hero who cannot pay', () => {
    const [rich, poor] = [2, 0].map((gold) => journey(harbour(gold), 0, [hex.capital]));
    expect(rich).toMatchObject({ actions: 1, path: [hex.capital], onward: [{ type: 'hex', hex: hex.capital }] });
    expect(poor).toMatchObject({ actions: 2, path: [hex.capital] });
  });

  test('the computer takes a ferry that is on its way', () => {
    const game = harbour(2, { cards: [asset('wine', { kind: 'goods', trade: { gold: 20, at: { place: 'capital' } } })] });
    game.gives('assets', ['wine']);
    expect(game.game.normal(game.state, game.next)).toEqual({ type: 'hex', hex: hex.capital });
  });
});

describe('ice and cold', () => {
  const winter = () =>
    scene({
      mapChanges: { ice: true, cold: { in: ['water', 'mountain'], damage: 2 } },
      cards: [asset('furs', { kind: 'clothing' })],
    });

  test('R57 any die enters the ice', () => {
    const enters = (game) => game.at('field').rolls('plains', 'plains', 'plains').do('roll').can('enter', { hex: hex.water });
    expect([enters(winter()), enters(scene())]).toEqual([true, false]);
  });

  test.each([
    ['water', [], 0, 2],
    ['mountain', ['furs'], 0, 1],
    ['forest', [], 0, 0],
    ['city', [], 0, 0],
    ['water', [], 7, 8],
  ])('R57 ending a turn at the %s with %j and %i damage leaves %i', (spot, assets, before, after) => {
    const game = winter().at(spot).gives('assets', assets);
    game.hero.damage = before;
    expect([game.do('end').hero.damage, game.hero.defeated]).toEqual([after, false]);
  });

  test('a route warns of the cold only where the turn must end', () => {
    const game = winter().at('field');
    const warning = () => game.advice.routes.find((route) => route.hex === hex.water).cold;
    expect(warning()).toBeUndefined();
    game.state.turn.actions = 1;
    expect(warning()).toBe(2);
  });
});
