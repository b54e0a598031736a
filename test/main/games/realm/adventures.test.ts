import { expect, test } from 'vitest';
import { card } from '#test/support/realm-cards.ts';
import { always, asset, event, gold, hex, quest, SPOTS, scene, skill } from './scene.ts';

const trial = (attribute, modifier = 0, more = {}) => event('trial', { test: { attribute, modifier }, reward: gold(3), ...more });
const MISSES = ['miss-0', 'miss-1', 'miss-2'];

test.each([
  ['body', 0, 3],
  ['body', -1, 2],
  ['mind', 1, 2],
  ['mind', -2, 0],
])('R22 a test of %s %i draws %i cards, and discards them', (attribute, modifier, count) => {
  const game = scene({ cards: [trial(attribute, modifier)] }).meets('trial');
  expect(game.told('tested')[0].cards).toHaveLength(count);
  expect(game.state.decks.skill.discards).toHaveLength(count);
});

test('R22 one success is enough, and then the hero is not asked to exert', () => {
  const game = scene({ cards: [trial('body')] })
    .gives('hand', ['miss-9'])
    .draws('miss-0', 'hit-0', 'miss-1')
    .meets('trial');
  expect([game.hero.gold, game.ask]).toEqual([3, 'turn']);
});

test('R22 more successes than one succeed too', () => {
  expect(
    scene({ cards: [trial('body')] })
      .draws('hit-0', 'hit-1', 'hit-2')
      .meets('trial').hero.gold,
  ).toBe(3);
});

test('R22 with no success, the hero may exert for one more card at a time', () => {
  const game = scene({ cards: [trial('body')] })
    .gives('hand', ['miss-8', 'miss-9'])
    .draws(...MISSES, 'miss-3', 'hit-0')
    .meets('trial');
  game.do('exert').do('card', { card: 'miss-8' });
  expect(game.state.test).toMatchObject({ successes: 0, drawn: { length: 4 } });
  expect([game.do('exert').hero.gold, game.hero.hand]).toEqual([3, []]);
});

test('R22 the odds of a test count every card that the hero cannot see', () => {
  const game = scene({
    heroes: ['hawthorne', 'corbin'],
    cards: [event('fork', { test: { attribute: 'body' }, reward: [] }, { test: { attribute: 'mind' }, reward: [] })],
  });
  game.gives('hand', ['hit-0']).gives('hand', ['hit-1', 'hit-2'], game.rival).meets('fork');
  expect(game.chance('option', { option: 0 })).toBeCloseTo(1 - (18 / 23) * (17 / 22) * (16 / 21), 10);
  expect(game.chance('option', { option: 1 })).toBeCloseTo(5 / 23, 10);
});

test('R22 the odds of a test allow for a deck that runs out', () => {
  const game = scene({ cards: [event('fork', { test: { attribute: 'body' }, reward: [] }, { reward: [] })] }).draws(
    'miss-0',
    'miss-1',
  );
  const { skill: deck } = game.state.decks;
  deck.discards = deck.cards.splice(0, 22);
  expect(game.meets('fork').chance('option', { option: 0 })).toBeCloseTo(6 / 22, 10);
});

test('R23 an event that succeeds pays and becomes a trophy; one that fails is discarded', () => {
  const won = scene({ cards: [trial('mind')] })
    .draws('hit-0')
    .meets('trial');
  expect([won.hero.gold, won.hero.trophies.social]).toEqual([3, [{ card: 'trial', seen: true }]]);
  const lost = scene({ cards: [trial('mind', 0, { failure: [{ do: 'damage', n: 2 }] })] })
    .draws('miss-0')
    .meets('trial');
  expect([lost.hero.gold, lost.hero.damage, lost.state.decks.social.discards]).toEqual([0, 2, ['trial']]);
});

test('R23 the Runesmith offers two tests for goods from any market, and is discarded even on a success', () => {
  const game = scene({ cards: [card('runesmith'), card('artifact')] })
    .stocks('artifact')
    .draws('hit-0')
    .meets('runesmith');
  expect(game.offers('option')).toHaveLength(2);
  game.do('option', { option: 1 }).do('card', { card: 'artifact' });
  expect([game.hero.assets, game.state.decks.social.discards]).toEqual([['artifact'], ['runesmith']]);
});

test('R23 an option must be paid for, and a hero may walk away from an event that only sells', () => {
  const toll = event(
    'toll',
    { cost: { pay: 'gold', n: 2 }, reward: [{ do: 'lore', n: 1 }] },
    { cost: { pay: 'damage', n: 1 }, reward: [] },
  );
  const poor = scene({ cards: [toll] }).meets('toll');
  expect(poor.whyNot('option', { option: 0 })).toBe('gold');
  expect(poor.do('done').state.decks.social.discards).toEqual(['toll']);
  const rich = scene({ cards: [toll] });
  rich.hero.gold = 3;
  expect(rich.meets('toll').do('option', { option: 0 }).hero).toMatchObject({ gold: 1, lore: 1 });
});

test('R23 a hero cannot walk away while an option is free, nor pay with damage that would defeat it', () => {
  const choices = (damage) => {
    const game = scene({ cards: [event('toll', { cost: { pay: 'damage', n: 1 }, reward: [] }, { reward: [] })] });
    game.hero.damage = damage;
    game.draws('toll').at('social').game.apply(game.state, { type: 'adventure' }, game.referee);
    return game.next.actions.map(({ type, option }) => option ?? type);
  };
  expect([choices(7), choices(8)]).toEqual([[0, 1], [1]]);
});

const storm = (...drawn) =>
  scene({ heroes: ['lissa'], cards: [card('magic-storm'), skill('charm', { attribute: 'spirit' })] })
    .gives('quests', ['magic-storm'])
    .draws(...drawn)
    .at('mountain');

test('R24 a quest stays with its hero, who attempts it at its place for an action', () => {
  const game = scene({ cards: [card('magic-storm')] }).meets('magic-storm');
  expect([game.hero.quests, game.whyNot('quest')]).toEqual([['magic-storm'], 'notThere']);
  expect(game.at('mountain').do('quest', { card: 'magic-storm' }).actionsLeft).toBe(0);
});

test('R22 R24 the number of successes picks the tier, and the hero may exert for more', () => {
  expect(storm('hit-0', 'miss-0').do('quest', { card: 'magic-storm' }).hero.damage).toBe(2);
  expect(storm('hit-0', 'hit-1').do('quest', { card: 'magic-storm' }).ask).toBe('gainTrophy');
  const game = storm('hit-0', 'hit-1', 'hit-2').gives('hand', ['miss-0', 'miss-1', 'charm']).do('quest', { card: 'magic-storm' });
  game.do('exert').do('card', { card: 'miss-0' });
  expect(game.offers('card')).toEqual([{ type: 'card', card: 'charm' }]);
  expect(game.do('card', { card: 'charm' }).hero.skills).toEqual(['charm']);
});

test('R24 a quest whose test reaches no tier stays, and one that costs nothing is tried once a turn', () => {
  const hard = quest('hard', { by: 'test', attribute: 'mind', tiers: [{ successes: 1, effects: gold(1) }] }, { actions: 0 });
  const game = scene({ cards: [hard] })
    .gives('quests', ['hard'])
    .draws('miss-0')
    .at('field')
    .do('quest', { card: 'hard' });
  expect([game.hero.quests, game.actionsLeft, game.whyNot('quest')]).toEqual([['hard'], 3, 'usedThisTurn']);
});

test('R24 a quest is attempted anywhere in its place, as often as actions allow, and only by its own hero', () => {
  const hard = quest('hard', { by: 'test', attribute: 'mind', tiers: [{ successes: 1, effects: gold(1) }] });
  const mapChanges = { regions: [{ id: 'field', hexes: [SPOTS.field, SPOTS.home] }] };
  const game = scene({ heroes: ['hawthorne', 'corbin'], cards: [hard], mapChanges })
    .gives('quests', ['hard'])
    .draws('miss-0', 'miss-1');
  expect(game.do('quest', { card: 'hard' }).do('quest', { card: 'hard' }).actionsLeft).toBe(1);
  expect(game.do('end').can('quest')).toBe(false);
});

const path = () =>
  scene({ cards: [card('winding-path'), card('magic-storm')] })
    .gives('quests', ['winding-path'])
    .at('forest');
const tiers = (...dice) =>
  path()
    .gives('hand', ['miss-0'])
    .rolls(...dice)
    .do('quest', { card: 'winding-path' })
    .offers('tier')
    .map(({ tier }) => tier);

test('R25 exploring claims a tier whose terrains the dice supply, one die each', () => {
  expect(tiers('plainsForest', 'mountainWater', 'plains')).toEqual([0, 1]);
  expect(tiers('wild', 'plains', 'plains')).toEqual([0]);
  expect(tiers('wild', 'forestHills', 'plains')).toEqual([0, 1, 2]);
  expect(tiers('mountainWater', 'plains', 'plains')).toEqual([]);
});

test("R25 exploring rolls as many dice as the hero's speed", () => {
  const game = scene({ cards: [card('winding-path'), asset('horse', { abilities: [always('speed', 1)] })] });
  game.gives('assets', ['horse']).gives('quests', ['winding-path']).at('forest').do('quest', { card: 'winding-path' });
  expect(game.told('rolled')[0].dice).toHaveLength(4);
});

test('R25 with no match, or by choice, the quest stays', () => {
  expect(path().rolls('plains', 'plains', 'plains').do('quest', { card: 'winding-path' }).hero.quests).toEqual(['winding-path']);
  expect(path().rolls('wild', 'wild', 'wild').do('quest', { card: 'winding-path' }).do('done').hero.quests).toEqual([
    'winding-path',
  ]);
});

test('R25 the odds of an exploration are exact', () => {
  const game = path();
  expect(game.chance('quest')).toBeCloseTo(7 / 8, 10);
  // Forest and wild: a wild, and not both other dice without forest.
  expect(game.advice.tiers['winding-path'][2]).toBeCloseTo((216 - 125 - 3 * 9) / 216, 10);
  game.gives('hand', ['miss-0']).rolls('plainsForest', 'plains', 'plains').do('quest', { card: 'winding-path' });
  expect(game.chance('reroll', { die: 'plains' })).toBeCloseTo(2 / 6, 10);
});

test('the odds of a tested quest are those of each tier alone, and so add up to one', () => {
  const tiers = [0, 1, 2].map((successes) => ({ successes, effects: gold(1) }));
  const game = scene({ cards: [quest('riddle', { by: 'test', attribute: 'mind', tiers })] }).gives('quests', ['riddle']);
  // Hawthorne turns up one card, and a quarter of the deck succeeds.
  expect(game.advice.tiers.riddle).toEqual([0.75, 0.25, 0]);
});

test('R25 the Winding Path can carry out another held quest from where the hero stands', () => {
  const game = path()
    .gives('quests', ['magic-storm'])
    .rolls('forestHills', 'mountainWater', 'plains')
    .do('quest', { card: 'winding-path' });
  game.do('tier', { tier: 1 }).do('card', { card: 'magic-storm' });
  expect([game.hero.quests, game.hero.trophies.exploration.length, game.actionsLeft]).toEqual([[], 2, 2]);
});

test('R26 a finished quest becomes a trophy, unless it says otherwise', () => {
  const cards = [
    quest('errand', {
      by: 'explore',
      tiers: [
        { dice: ['plains'], effects: [] },
        { dice: ['plains'], effects: [], discard: true },
      ],
    }),
  ];
  const finish = (tier) =>
    scene({ cards }).gives('quests', ['errand']).at('field').rolls('plains').do('quest', { card: 'errand' }).do('tier', { tier });
  expect(finish(0).hero.trophies.exploration).toHaveLength(1);
  expect(finish(1).state.decks.exploration.discards).toEqual(['errand']);
});

test('R26 a gained trophy is the top card of a deck, and nobody sees it', () => {
  const game = scene({
    cards: [event('boon', { reward: [{ do: 'trophy' }, { do: 'trophy', colour: 'exploration' }], discard: true })],
  });
  game.draws('combat-3', 'exploration-1').meets('boon').do('colour', { colour: 'combat' });
  expect(game.hero.trophies).toMatchObject({
    combat: [{ card: 'combat-3', seen: false }],
    exploration: [{ card: 'exploration-1', seen: false }],
  });
  expect(JSON.stringify([game.view(), game.events])).not.toMatch(/combat-3|exploration-1/);
});

test('R27 a card with an action is kept face up until it is used', () => {
  const game = scene({ cards: [card('helpful-companion')] }).meets('helpful-companion');
  game.hero.damage = 3;
  expect(game.hero.kept).toEqual(['helpful-companion']);
  game.do('use', { card: 'helpful-companion', ability: 0 }).do('hex', { hex: hex.field }).do('done');
  expect([game.hero.kept, game.hero.damage, game.hero.trophies.social.length, game.actionsLeft]).toEqual([[], 1, 1, 0]);
});

test("R27 a kept card's cost is paid, and one that says so is discarded in place of becoming a trophy", () => {
  const abilities = [{ when: 'action', actions: 1, cost: { pay: 'gold', n: 1 }, effects: [{ do: 'lore', n: 1 }], discard: true }];
  const game = scene({ cards: [{ ...card('helpful-companion'), abilities }] }).meets('helpful-companion');
  game.hero.gold = 3;
  game.do('use', { card: 'helpful-companion', ability: 0 });
  expect([game.hero.gold, game.hero.lore, game.state.decks.social.discards]).toEqual([2, 1, ['helpful-companion']]);
});

test('R27 the action of an asset is used once a turn, where it says, and may use the card up', () => {
  const well = asset('well', {
    abilities: [
      { when: 'action', if: 'town', effects: gold(1) },
      { when: 'action', actions: 0, effects: gold(5), discard: true },
    ],
  });
  const game = scene({ cards: [well] }).gives('assets', ['well']);
  expect(game.whyNot('use', { ability: 0 })).toBe('notThere');
  expect(game.at('town').do('use', { card: 'well', ability: 0 }).whyNot('use', { ability: 0 })).toBe('usedThisTurn');
  expect(game.do('use', { card: 'well', ability: 1 }).hero).toMatchObject({ gold: 6, assets: [] });
});

test('R39 damage from outside combat defeats a hero too, and never exceeds its health', () => {
  const game = scene({
    cards: [
      event('fall', {
        reward: [
          { do: 'damage', n: 20 },
          { do: 'move', n: 2 },
          { do: 'travel', to: 'city' },
        ],
      }),
    ],
  }).meets('fall');
  expect(game.hero).toMatchObject({ damage: 9, defeated: true });
  expect(game.ask).toBe('turn');
});

test('R39 a defeated hero can only rest until it has healed at least 1', () => {
  const game = scene().at('mountain');
  Object.assign(game.hero, { damage: 9, defeated: true });
  expect([game.next.actions, game.whyNot('roll')]).toEqual([[{ type: 'rest' }, { type: 'end' }], 'defeated']);
  expect(
    game
      .rolls(...Array(5).fill('plains'))
      .do('rest')
      .can('roll'),
  ).toBe(false);
  expect(
    game
      .rolls('wild', ...Array(4).fill('plains'))
      .do('rest')
      .can('roll'),
  ).toBe(true);
});

test('R39 what is free stays open to a defeated hero, and what costs an action does not', () => {
  const pouch = asset('pouch', {
    abilities: [
      { when: 'action', actions: 0, effects: gold(1) },
      { when: 'action', effects: gold(1) },
    ],
  });
  const game = scene({ cards: [pouch, skill('art', { orbs: ['grey'] })] })
    .gives('assets', ['pouch'])
    .gives('hand', ['art'])
    .trophies('social');
  Object.assign(game.hero, { damage: 9, defeated: true });
  expect(game.whyNot('use', { ability: 1 })).toBe('defeated');
  game.do('use', { card: 'pouch', ability: 0 }).do('learn', { card: 'art', trophies: ['social'] });
  expect([game.hero.gold, game.hero.skills, game.actionsLeft]).toEqual([1, ['art'], 3]);
});

test('R39 a defeated hero is not offered a move to pay for, since it cannot make it', () => {
  const boots = asset('boots', { abilities: [{ when: 'action', actions: 0, effects: [{ do: 'move', n: 1 }], discard: true }] });
  const game = scene({ heroes: ['thorn'], cards: [boots, event('fall', { reward: [{ do: 'damage', n: 20 }] })] })
    .gives('assets', ['boots'])
    .gives('hand', ['miss-0'])
    .meets('fall');
  expect([game.ask, game.whyNot('use')]).toEqual(['turn', 'defeated']);
});

test('R39 giving up a bonus to health can defeat a hero', () => {
  const game = scene({ cards: [asset('vest', { abilities: [always('health', 2)] })] })
    .gives('assets', ['vest'])
    .at('city');
  game.hero.damage = 10;
  expect(game.do('shop').do('sell', { card: 'vest' }).hero).toMatchObject({ damage: 9, defeated: true });
});
