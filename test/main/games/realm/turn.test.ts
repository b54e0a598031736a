import { expect, test } from 'vitest';
import { DIE_FACES } from '#shared/games/realm/constants.ts';
import { card } from '#test/support/realm-cards.ts';
import { always, asset, event, fightWith, gold, hex, quest, SPOTS, scene, skill } from './scene.ts';

/** The faces that enter `to` from `from`. */
function entering(from, to, cards = [], mapChanges = {}) {
  return ['plains', 'plainsForest', 'forestHills', 'hillsPlains', 'mountainWater', 'wild'].filter((die) =>
    scene({ cards, mapChanges })
      .gives(
        'skills',
        cards.map(({ id }) => id),
      )
      .at(from)
      .rolls(die, 'wild', 'wild')
      .do('roll')
      .can('enter', { hex: hex[to], die }),
  );
}
const ANY = entering('road', 'westBridge');
const WATER = ['mountainWater', 'wild'];

test('R7 a turn has three actions, in any order and with repeats', () => {
  const game = scene().do('hex', { hex: hex.plains }).do('train').do('hex', { hex: hex.forest });
  expect(game.next.actions).toEqual([{ type: 'end' }]);
  expect(game.whyNot('roll')).toBe('actions');
  expect(game.do('end').actionsLeft).toBe(3);
});

test.each(['roll', 'shop', 'rest', 'train'])('R7 to %s costs one action', (type) => {
  const game = scene().at('city');
  game.hero.damage = 1;
  expect(game.do(type).actionsLeft).toBe(2);
});

test.each([
  [undefined, 2],
  [0, 3],
  [2, 1],
])("R7 a card's action that names the cost %s leaves %i actions", (actions, left) => {
  const game = scene({ cards: [asset('well', { abilities: [{ when: 'action', actions, effects: gold(1) }] })] });
  expect(game.gives('assets', ['well']).do('use', { card: 'well', ability: 0 }).actionsLeft).toBe(left);
});

test('R7 an adventure costs two actions', () => {
  expect(scene().at('social').do('adventure').actionsLeft).toBe(1);
  expect(scene().do('hex', { hex: hex.plains }).do('train').at('social').whyNot('adventure')).toBe('actions');
});

test('R8 a plain step enters any adjacent hex, over a bridge but not across a river', () => {
  expect(scene().at('hills').can('hex', { hex: hex.mountain })).toBe(true);
  expect(scene().at('hills').can('hex', { hex: hex.water })).toBe(false);
  expect(scene().at('westBank').can('hex', { hex: hex.eastBank })).toBe(false);
  expect(scene().at('westBridge').can('hex', { hex: hex.eastBridge })).toBe(true);
});

test('R8 a move rolls as many dice as speed, and spends one for each hex', () => {
  const game = scene().at('plains').rolls('forestHills', 'forestHills', 'wild').do('roll');
  game.do('enter', { hex: hex.forest, die: 'forestHills' }).do('enter', { hex: hex.hills, die: 'forestHills' });
  game.do('enter', { hex: hex.mountain, die: 'wild' });
  expect([game.hero.hex, game.ask, game.actionsLeft]).toEqual([hex.mountain, 'turn', 2]);
});

test("R8 a faster hero rolls more dice, and a die must show the hex's terrain or wild", () => {
  const game = scene({ cards: [asset('horse', { abilities: [always('speed', 1)] })] })
    .gives('assets', ['horse'])
    .at('plains');
  game.rolls('plains', 'plainsForest', 'mountainWater', 'wild').do('roll');
  const forest = game.offers('enter').filter((action) => action.hex === hex.forest);
  expect(forest.map(({ die }) => die)).toEqual(['plainsForest', 'wild']);
});

test('R8 the route to a hex spends the fewest dice, and keeps the wild', () => {
  const { routes } = scene().at('plains').rolls('wild', 'plainsForest', 'hillsPlains').do('roll').advice;
  expect(routes.find((route) => route.hex === hex.hills)).toMatchObject({
    path: [hex.forest, hex.hills],
    dice: ['plainsForest', 'hillsPlains'],
  });
  expect(routes.find((route) => route.hex === hex.water)).toBeUndefined();
});

test('R9 a die serves as plains on 4 faces, forest and hills on 3, mountain and water on 2', () => {
  expect(DIE_FACES).toHaveLength(6);
  expect(entering('forest', 'plains')).toEqual(['plains', 'plainsForest', 'hillsPlains', 'wild']);
  expect(entering('plains', 'forest')).toEqual(['plainsForest', 'forestHills', 'wild']);
  expect(entering('forest', 'hills')).toEqual(['forestHills', 'hillsPlains', 'wild']);
  expect(entering('hills', 'mountain')).toEqual(WATER);
  expect(entering('mountain', 'water')).toEqual(WATER);
});

test('R10 crossing a river takes water in place of the terrain, even into a city', () => {
  expect(entering('westBank', 'eastBank')).toEqual(WATER);
  expect(entering('outskirts', 'city')).toEqual(WATER);
});

test('R10 any die enters a city, follows a road or crosses a bridge, but not to join or leave the road', () => {
  expect(ANY).toHaveLength(6);
  expect(entering('gate', 'city')).toEqual(ANY);
  expect(entering('westBridge', 'eastBridge')).toEqual(ANY);
  expect(entering('eastBridge', 'offRoad')).toEqual(WATER);
  expect(entering('offRoad', 'eastBridge')).toEqual(WATER);
});

test('R10 a site that is no city takes its terrain', () => {
  expect(entering('home', 'town')).toEqual(entering('forest', 'plains'));
});

test('R10 any die moves between adjacent hexes of two roads, but across a river that needs a bridge', () => {
  const roads = [
    [SPOTS.road, SPOTS.westBridge],
    [SPOTS.eastBridge, SPOTS.offRoad],
    [SPOTS.home, SPOTS.town],
  ];
  expect(entering('town', 'road', [], { roads })).toEqual(ANY);
  expect(entering('westBridge', 'eastBridge', [], { roads })).toEqual(WATER);
});

test('R10 cards can lift a river or a terrain', () => {
  expect(entering('westBank', 'eastBank', [skill('swim', { abilities: [always('ford')] })])).toHaveLength(4);
  expect(entering('hills', 'mountain', [skill('climb', { abilities: [always('stride:mountain')] })])).toEqual(ANY);
});

test('R11 exerting discards a skill card to reroll one unspent die, as often as the hand allows', () => {
  const game = scene().gives('hand', ['miss-0', 'miss-1']).at('plains').rolls('plainsForest', 'plains', 'plains').do('roll');
  game.do('enter', { hex: hex.forest, die: 'plainsForest' });
  expect(game.offers('reroll')).toEqual([{ type: 'reroll', die: 'plains' }]);
  game
    .rolls('hillsPlains', 'wild')
    .do('reroll', { die: 'plains' })
    .do('card', { card: 'miss-1' })
    .do('reroll', { die: 'plains' });
  expect(game.state.roll.dice.map(({ face }) => face)).toEqual(['plainsForest', 'hillsPlains', 'wild']);
  expect(game.state.decks.skill.discards).toEqual(['miss-1', 'miss-0']);
  expect(game.offers('reroll')).toEqual([]);
});

test('R11 a spent die is never the one rerolled', () => {
  const game = scene().gives('hand', ['miss-0']).rolls('plains', 'plains', 'plains', 'wild').do('roll');
  game.do('enter', { hex: hex.plains, die: 'plains' }).do('reroll', { die: 'plains' });
  expect(game.state.roll.dice.filter(({ spent }) => !spent).map(({ face }) => face)).toEqual(['wild', 'plains']);
});

const holdingOne = (game) => game.gives('hand', ['miss-0']).rolls(...Array(5).fill('mountainWater'));
const errand = quest('errand', { by: 'explore', tiers: [{ dice: ['plains'], effects: [] }] });
const ROLLS = {
  rest() {
    const game = holdingOne(scene());
    game.hero.damage = 1;
    return game.do('rest');
  },
  explore: () =>
    holdingOne(scene({ cards: [errand] }))
      .gives('quests', ['errand'])
      .at('field')
      .do('quest', { card: 'errand' }),
  retreat: () =>
    fightWith({ hero: ['blank'], enemy: ['blank'], before: holdingOne })
      .do('pass')
      .do('pass')
      .do('retreat'),
  strike: () =>
    fightWith({ as: 'lissa', hero: ['surge'], enemy: ['blank'], before: holdingOne }).do('ability', {
      card: 'lissa',
      ability: 1,
      tokens: [0],
    }),
};

test.each(Object.keys(ROLLS))('R11 a hero may exert in a roll to %s', (purpose) => {
  expect(ROLLS[purpose]().offers('reroll')).toEqual([{ type: 'reroll', die: 'mountainWater' }]);
});

test('R11 exerting pays for an ability, which takes a card in the hand', () => {
  const game = scene({
    cards: [asset('well', { abilities: [{ when: 'action', cost: { pay: 'exert', n: 1 }, effects: gold(1) }] })],
  });
  expect(game.gives('assets', ['well']).whyNot('use')).toBe('exert');
  expect(game.gives('hand', ['miss-0']).do('use', { card: 'well', ability: 0 }).hero).toMatchObject({ hand: [], gold: 1 });
});

const sword = asset('sword', { kind: 'weapon', cost: 5, token: '2axe/blank' });
const club = asset('club', { kind: 'weapon', cost: 2, token: 'axe/blank' });

test('R12 a hero shops only in a city', () => {
  expect(scene().at('town').whyNot('shop')).toBe('notInCity');
});

test('R12 shopping sells first, at the printed cost, then adds a fourth card, of which one is bought', () => {
  const game = scene({ cards: [sword, club] })
    .gives('assets', ['club'])
    .draws('sword')
    .at('city');
  game.hero.gold = 4;
  game.do('shop');
  expect(game.state.markets[0]).toHaveLength(3);
  game.do('sell', { card: 'club' });
  expect([game.hero.gold, game.state.markets[0].length, game.state.decks.asset.discards]).toEqual([6, 4, ['club']]);
  expect(game.offers('buy')).toEqual([{ type: 'buy', card: 'sword' }]);
  game.do('buy', { card: 'sword' });
  expect([game.hero.gold, game.hero.assets, game.state.markets[0].length, game.actionsLeft]).toEqual([1, ['sword'], 3, 2]);
});

test('R12 any number of assets are sold, each at its printed cost whatever the hero would pay', () => {
  const seal = asset('seal', { cost: 3, abilities: [always('discount', 1)] });
  const game = scene({ cards: [sword, seal] })
    .gives('assets', ['sword', 'seal'])
    .at('city')
    .do('shop');
  expect(game.do('sell', { card: 'sword' }).do('sell', { card: 'seal' }).hero.gold).toBe(8);
});

test('R12 a hero can spend its last gold, but no more', () => {
  const affords = (gold) => {
    const game = scene({ cards: [sword] })
      .draws('sword')
      .at('city');
    game.hero.gold = gold;
    return game.do('shop').can('buy', { card: 'sword' });
  };
  expect([affords(4), affords(5)]).toEqual([false, true]);
});

test("R12 a hero shops in its own city's market", () => {
  const game = scene().at('capital').do('shop');
  expect(game.view().markets.map(({ city, cards }) => [city, cards.length])).toEqual([
    ['city', 3],
    ['capital', 4],
  ]);
});

test('R12 a hero who buys nothing must discard one of the four', () => {
  const game = scene({ cards: [sword] })
    .draws('sword')
    .at('city')
    .do('shop');
  expect(game.next.actions.map(({ type }) => type)).toEqual(Array(4).fill('dismiss'));
  expect(game.whyNot('buy', { card: 'sword' })).toBe('gold');
  expect(game.do('dismiss', { card: 'sword' }).state.decks.asset.discards).toEqual(['sword']);
});

test('R12 a market that an effect leaves short refills at once', () => {
  const game = scene({ cards: [sword, event('gift', { reward: [{ do: 'takeAsset', kind: 'weapon' }] })] }).stocks('sword');
  game.meets('gift').do('card', { card: 'sword' });
  expect([game.hero.assets, game.state.markets[0].length]).toEqual([['sword'], 3]);
});

test.each(['sword', 'club'])('R13 of two assets of a kind, the hero may give up the %s', (spare) => {
  const game = scene({ cards: [sword, club] })
    .gives('assets', ['club'])
    .stocks('sword')
    .at('city');
  game.hero.gold = 5;
  game.do('shop').do('done').do('buy', { card: 'sword' }).do('card', { card: spare });
  expect([game.hero.assets.length, game.state.decks.asset.discards]).toEqual([1, [spare]]);
});

test.each(['weapon', 'clothing', 'equipment', 'mount', 'goods'])(
  'R13 a hero that finds a second %s keeps one of the two',
  (kind) => {
    const other = asset('other', { kind: kind === 'mount' ? 'weapon' : 'mount' });
    const cards = [asset('old', { kind }), asset('new', { kind }), other, event('find', { reward: [{ do: 'findAsset' }] })];
    const game = scene({ cards }).gives('assets', ['old', 'other']).draws('new').meets('find');
    expect(game.offers('card').map(({ card }) => card)).toEqual(['old', 'new']);
  },
);

test('R13 an asset brings its token and its bonuses while it is held', () => {
  const game = scene({ cards: [card('chain-mail')] })
    .gives('assets', ['chain-mail'])
    .at('city');
  expect(game.view().heroes[0]).toMatchObject({ stats: { health: 10 }, tokens: { 3: 'shield/blank' } });
  expect(game.do('shop').do('sell', { card: 'chain-mail' }).view().heroes[0]).toMatchObject({
    stats: { health: 9 },
    tokens: { length: 3 },
  });
});

test('R14 goods are traded for their value, for an action, at their kind of site', () => {
  const game = scene({ cards: [card('artifact')] })
    .gives('assets', ['artifact'])
    .at('town');
  expect(game.whyNot('trade')).toBe('notThere');
  game.at('shrine').do('trade', { card: 'artifact' });
  expect([game.hero.gold, game.hero.assets, game.actionsLeft, game.state.decks.asset.discards]).toEqual([2, [], 2, ['artifact']]);
});

test.each([
  ['town', 'town'],
  ['green-wood', 'forest'],
])('R14 goods for %s are traded only there, on the terms of their card', (place, spot) => {
  const trade = { gold: 5, at: { place }, actions: 2, effects: [{ do: 'lore', n: 1 }] };
  const game = scene({ cards: [asset('silk', { kind: 'goods', trade })] }).gives('assets', ['silk']);
  expect(game.at('shrine').whyNot('trade')).toBe('notThere');
  game.at(spot).do('trade', { card: 'silk' });
  expect([game.hero.gold, game.hero.lore, game.actionsLeft]).toEqual([5, 1, 1]);
});

test.each(['city', 'town', 'shrine', 'stronghold'])('R15 resting in a %s heals all damage', (site) => {
  const game = scene().at(site);
  game.hero.damage = 8;
  expect(game.do('rest').hero.damage).toBe(0);
});

test('R15 resting in the wilds heals 1 for each of five dice that shows the terrain or wild', () => {
  const game = scene().at('forest');
  game.hero.damage = 8;
  expect(game.rolls('plainsForest', 'wild', 'plains', 'forestHills', 'mountainWater').do('rest').hero.damage).toBe(5);
  expect(game.told('rolled')[0].dice).toHaveLength(5);
});

test("R15 in the wilds it is the hex's own terrain that heals", () => {
  const game = scene().at('mountain');
  game.hero.damage = 8;
  expect(game.rolls('mountainWater', 'plains', 'plains', 'plains', 'plains').do('rest').hero.damage).toBe(7);
});

test('R16 a hero with a larger hand draws and keeps more', () => {
  expect(scene({ heroes: ['laurel'] }).do('train').hero.hand).toHaveLength(4);
});

test('R16 training draws a hand of cards, then discards down to the hand size', () => {
  const game = scene().gives('hand', ['miss-0', 'miss-1']).draws('hit-0', 'hit-1', 'hit-2').do('train');
  game.do('card', { card: 'miss-0' }).do('card', { card: 'hit-1' });
  expect([game.hero.hand, game.ask]).toEqual([['miss-1', 'hit-0', 'hit-2'], 'turn']);
});

test.each(['combat', 'exploration', 'social'])('R17 an adventure turns the %s gem over and draws from its deck', (colour) => {
  const game = scene().at(colour).draws(`${colour}-2`).do('adventure');
  expect(game.told('adventured')).toMatchObject([{ colour, card: `${colour}-2` }]);
  expect(game.do('end').whyNot('adventure')).toBe('gemSpent');
  expect(game.at('field').whyNot('adventure')).toBe('noGem');
});

test('R18 a skill is learned, at no action cost, with trophies that match its orbs; grey takes any', () => {
  const game = scene({ cards: [skill('art', { orbs: ['combat', 'grey'] })] })
    .gives('hand', ['art'])
    .trophies('social', 'exploration');
  expect(game.whyNot('learn')).toBe('noTrophies');
  game.trophies('combat');
  expect(game.offers('learn').map(({ trophies }) => trophies)).toEqual([
    ['combat', 'social'],
    ['combat', 'exploration'],
  ]);
  game.do('learn', { card: 'art', trophies: ['combat', 'social'] });
  expect(game.view().heroes[0]).toMatchObject({ skills: ['art'], hand: [], trophies: { combat: 0, exploration: 1, social: 0 } });
  expect([game.actionsLeft, game.state.decks.combat.discards.length]).toEqual([3, 1]);
});

test('R18 each coloured orb takes a trophy of its own colour', () => {
  const game = scene({ cards: [skill('art', { orbs: ['combat', 'combat'] })] }).gives('hand', ['art']);
  expect([game.trophies('combat', 'social').can('learn'), game.trophies('combat').can('learn')]).toEqual([false, true]);
});

test('R18 a skill can still be learned after the last action', () => {
  const game = scene({ cards: [skill('art', { orbs: ['social'] })] })
    .gives('hand', ['art'])
    .at('exploration');
  expect(game.do('hex', { hex: hex.social }).do('adventure').can('learn', { card: 'art' })).toBe(true);
});

const wit = (id) => skill(id, { attribute: 'mind', orbs: ['grey'] });

const raising = (id, attribute, n = 1) => skill(id, { attribute, orbs: ['grey'], abilities: [always(attribute, n)] });
const pupil = (hero, known, card, ...cards) =>
  scene({ heroes: [hero], cards: [...known, card, ...cards] })
    .gives(
      'skills',
      known.map(({ id }) => id),
    )
    .gives('hand', [card.id])
    .trophies('social');
const learns = (game, card) => game.do('learn', { card, trophies: ['social'] });

test('R19 a hero keeps as many skills of an attribute as its value, whatever it knows of the others', () => {
  const game = pupil('corbin', [wit('old'), skill('strong')], wit('new'));
  expect(learns(game, 'new').hero.skills).toEqual(['old', 'strong', 'new']);
});

test('R19 at the limit, a new skill replaces an old one of its attribute', () => {
  const game = learns(pupil('corbin', [wit('one'), wit('two'), skill('strong')], wit('new')), 'new');
  expect(game.offers('card').map(({ card }) => card)).toEqual(['one', 'two']);
  expect(game.do('card', { card: 'two' }).hero.skills).toEqual(['one', 'strong', 'new']);
  expect([game.ask, game.state.decks.skill.discards]).toEqual(['turn', ['two']]);
});

test('R19 the hero is told which skills in the hand would replace another', () => {
  const game = pupil('hawthorne', [wit('old')], wit('new')).gives('hand', ['miss-0']);
  expect(game.advice.replacing).toEqual(['new']);
});

test('R19 the value is read before the new skill counts, so one that raises it still replaces another', () => {
  expect(learns(pupil('hawthorne', [wit('old')], raising('new', 'mind')), 'new').hero.skills).toEqual(['new']);
});

test.each(['brawn', 'toughness', 'forced-march'])('R19 at 0 nothing can be learned: Thorn cannot pay for %s', (id) => {
  const game = pupil('thorn', [], card(id)).trophies('combat', 'combat', 'combat', 'exploration', 'exploration', 'social');
  expect([game.can('learn'), game.whyNot('learn')]).toEqual([false, 'noRoom']);
});

test('R19 at 0 nothing can be learned free either', () => {
  const lesson = event('lesson', { reward: [{ do: 'learn' }] });
  const game = pupil('thorn', [], card('brawn'), wit('other'), lesson).gives('hand', ['other']).meets('lesson');
  expect([game.offers('card'), game.whyNot('card', { card: 'brawn' })]).toEqual([[{ type: 'card', card: 'other' }], 'noRoom']);
});

test('R19 an asset can give the room', () => {
  const game = pupil('thorn', [], raising('new', 'body'), card('ogre-gauntlets')).gives('assets', ['ogre-gauntlets']);
  expect(learns(game, 'new').hero.skills).toEqual(['new']);
});

test('R19 a skill that would be discarded at once cannot be learned', () => {
  const plain = skill('new', { orbs: ['grey'] });
  expect(pupil('thorn', [raising('only', 'body')], plain).whyNot('learn')).toBe('noRoom');
  expect(pupil('hawthorne', [], raising('new', 'mind', -1)).whyNot('learn')).toBe('noRoom');
  const game = pupil('thorn', [raising('prop', 'body', 2), skill('old')], plain);
  expect(learns(game, 'new').hero.skills).toEqual(['prop', 'new']);
});

test.each(['body', 'mind', 'spirit'])('R19 the excess is discarded when %s drops', (attribute) => {
  const known = ['one', 'two', 'three'];
  const cards = [...known.map((id) => skill(id, { attribute })), asset('charm', { abilities: [always(attribute, 1)] })];
  const game = scene({ heroes: ['lissa'], cards })
    .gives('assets', ['charm'])
    .gives('skills', known)
    .at('city');
  expect(game.do('shop').do('sell', { card: 'charm' }).do('card', { card: 'one' }).hero.skills).toEqual(['two', 'three']);
});

function haggle() {
  const game = scene({ heroes: ['hawthorne', 'lissa'], cards: [sword] });
  game.hero.gold = 3;
  return game
    .gives('assets', ['sword'], game.rival)
    .do('barter', { rival: 1 })
    .do('offerGold', { gold: 2 })
    .do('offerAsset', { card: 'sword' })
    .do('accept');
}

test('R20 heroes in one hex exchange gold and assets, free, when both agree', () => {
  const game = haggle();
  expect(game.next).toMatchObject({ seat: 1, prompt: { ask: 'answer' } });
  game.do('accept');
  expect([game.hero.gold, game.hero.assets, game.rival.gold, game.rival.assets, game.actionsLeft]).toEqual([
    1,
    ['sword'],
    2,
    [],
    3,
  ]);
});

test('R20 a refusal changes nothing, and a turn allows one offer to each hero', () => {
  const game = haggle().do('done');
  expect([game.hero.gold, game.rival.assets, game.whyNot('barter')]).toEqual([3, ['sword'], 'alreadyOffered']);
  expect(game.do('end').can('barter', { rival: 0 })).toBe(true);
  expect(game.at('field').can('barter')).toBe(false);
});

test('R20 an offer to one hero leaves the others open, and the next turn allows another', () => {
  const game = scene({ heroes: ['hawthorne', 'lissa', 'mok'] });
  game.hero.gold = 1;
  game.do('barter', { rival: 1 }).do('offerGold', { gold: 1 }).do('accept').do('done');
  expect(game.offers('barter')).toEqual([{ type: 'barter', rival: 2 }]);
  expect(game.until(2).offers('barter')).toHaveLength(2);
});

test('R20 either hero may give gold, up to all that it has', () => {
  const game = scene({ heroes: ['hawthorne', 'lissa'] });
  game.hero.gold = 1;
  game.rival.gold = 2;
  expect(
    game
      .do('barter', { rival: 1 })
      .offers('offerGold')
      .map((offer) => offer.gold),
  ).toEqual([-2, -1, 1]);
});

test.each([
  ['sword', 1],
  ['club', 0],
])('R13 R20 the hero who is given the %s as a second weapon keeps one', (given, seat) => {
  const game = scene({ heroes: ['hawthorne', 'lissa'], cards: [sword, club] }).gives('assets', ['sword']);
  game
    .gives('assets', ['club'], game.rival)
    .do('barter', { rival: 1 })
    .do('offerAsset', { card: given })
    .do('accept')
    .do('accept');
  expect(game.next).toMatchObject({ seat, prompt: { ask: 'spareAsset' } });
});

test.each(['hero', 'rival'])('R20 R39 barter stays open when the %s is defeated', (who) => {
  const game = scene({ heroes: ['hawthorne', 'lissa'] });
  game.hero.gold = 1;
  Object.assign(game[who], { damage: 9, defeated: true });
  game.do('barter', { rival: 1 }).do('offerGold', { gold: 1 }).do('accept').do('accept');
  expect([game.hero.gold, game.rival.gold]).toEqual([0, 1]);
});

test('R21 a delayed hero spends its next action standing up', () => {
  const game = scene({ cards: [event('bog', { reward: [{ do: 'delay' }, ...gold(1)] })] }).meets('bog');
  expect(game.next.actions).toEqual([{ type: 'stand' }]);
  expect([game.do('stand').hero.delayed, game.actionsLeft]).toEqual([false, 0]);
});

test('R21 a hero that is delayed by its last action stands up in its next turn', () => {
  const game = scene({ cards: [event('bog', { reward: [{ do: 'delay' }] })] })
    .do('hex', { hex: hex.plains })
    .meets('bog');
  expect(game.do('end').next.actions).toEqual([{ type: 'stand' }]);
  expect(game.do('stand').actionsLeft).toBe(2);
});

test('R21 standing up comes first, even for a defeated hero', () => {
  const game = scene();
  Object.assign(game.hero, { delayed: true, defeated: true, damage: 9 });
  expect(game.next.actions).toEqual([{ type: 'stand' }]);
  expect(game.do('stand').next.actions).toEqual([{ type: 'rest' }, { type: 'end' }]);
});

test('R19 R39 a hero is warned when giving up a card would defeat it, or cost it a skill', () => {
  const cards = [card('chain-mail'), card('grimoire'), sword, wit('one'), wit('two')];
  const game = scene({ cards }).gives('assets', ['chain-mail', 'grimoire', 'sword']).gives('skills', ['one', 'two']).at('city');
  game.hero.damage = 9;
  expect(game.do('shop').advice.warnings).toEqual([
    { action: { type: 'sell', card: 'chain-mail' }, warning: 'defeats' },
    { action: { type: 'sell', card: 'grimoire' }, warning: 'forgets' },
  ]);
});
