import { expect, test } from 'vitest';
import { event, fightWith, hex, scene } from './scene.ts';

const holding =
  (...cards) =>
  (game) =>
    game.gives('hand', cards);

test('Hawthorne takes two combat actions in a row, once a fight', () => {
  const fight = fightWith({ hero: ['axe', 'axe', 'axe'], enemy: ['skull'] }).do('ability', {
    card: 'hawthorne',
    ability: 0,
    tokens: [],
  });
  const acting = [
    fight.next.prompt.side,
    fight.do('attack', { tokens: [0] }).next.prompt.side,
    fight.do('attack', { tokens: [1] }).next.prompt.side,
  ];
  expect(acting).toEqual([0, 0, 1]);
  fight.do('pass').do('pass').casts(0, 0, 0, 0).do('fightOn');
  expect(fight.whyNot('ability', { ability: 0 })).toBe('usedThisFight');
});

test('Hawthorne exerts to recast any of his unspent tokens, once a round', () => {
  const fight = fightWith({
    hero: ['blank/axe', 'blank/magic', 'shield'],
    enemy: ['blank'],
    before: holding('miss-0', 'miss-1'),
  });
  fight
    .do('ability', { card: 'hawthorne', ability: 1, tokens: [] })
    .do('card', { card: 'miss-0' })
    .casts(1, 1)
    .do('target', { tokens: [0, 1] });
  expect([fight.showing(0), fight.next.prompt.side]).toEqual([['axe', 'magic', 'shield'], 1]);
  expect(fight.do('pass').whyNot('ability', { ability: 1 })).toBe('usedThisRound');
});

test('Corbin turns X surges into X damage, unless the foe spends X surges', () => {
  const pressed = (enemy) =>
    fightWith({ as: 'corbin', hero: ['surge', 'surge'], enemy }).do('ability', { card: 'corbin', ability: 1, tokens: [0, 1] });
  expect(pressed(['surge']).side(1).damage).toBe(2);
  expect(pressed(['2surge']).do('counter', { tokens: [] }).side(1).damage).toBe(2);
  const countered = pressed(['2surge']).do('counter', { tokens: [0] });
  expect([countered.side(1).damage, countered.showing(1)]).toEqual([0, []]);
});

test('Mok exerts to draw a skill card, once a turn and for no action', () => {
  const game = scene({ heroes: ['mok'] })
    .gives('hand', ['miss-0'])
    .draws('hit-0')
    .do('use', { card: 'mok', ability: 0 });
  expect([game.hero.hand, game.actionsLeft, game.whyNot('use')]).toEqual([['hit-0'], 3, 'usedThisTurn']);
});

test('Mok tests spirit +1 for a surge, and deals 1 magic damage a success', () => {
  const fight = fightWith({ as: 'mok', hero: ['surge'], enemy: ['blank'] }).draws('hit-0', 'miss-0', 'hit-1', 'hit-2');
  expect(fight.do('ability', { card: 'mok', ability: 1, tokens: [0] }).told('struck')).toMatchObject([
    { kind: 'magic', damage: 2 },
  ]);
});

test('Lissa, when defeated, may exert to heal fully after the fight', () => {
  const fight = fightWith({ as: 'lissa', hero: ['blank'], enemy: ['9skull*'], before: holding('miss-0') }).do('attack', {
    tokens: [0],
  });
  expect([fight.state.fight, fight.hero.defeated]).toEqual([null, true]);
  expect(fight.do('accept').hero).toMatchObject({ damage: 0, defeated: false, hand: [] });
});

test("Lissa explores for a surge, and deals 1 for each die that shows her hex's terrain", () => {
  const fight = fightWith({ as: 'lissa', hero: ['surge'], enemy: ['blank'] }).rolls('wild', 'forestHills', 'hillsPlains');
  expect(fight.do('ability', { card: 'lissa', ability: 1, tokens: [0] }).side(1).damage).toBe(2);
});

test('Laurel rerolls a whole terrain roll, once a turn', () => {
  const game = scene({ heroes: ['laurel'] })
    .rolls('plains', 'plains', 'plains', 'wild', 'forestHills', 'hillsPlains')
    .do('roll')
    .do('rerollAll');
  expect(game.state.roll.dice.map(({ face }) => face)).toEqual(['wild', 'forestHills', 'hillsPlains']);
  expect(game.can('rerollAll')).toBe(false);
  expect(game.do('done').do('end').rolls('plains').do('roll').can('rerollAll')).toBe(true);
});

test('Laurel recasts a spent token back into her pool for a surge', () => {
  const fight = fightWith({ as: 'laurel', hero: ['2axe', 'surge'], enemy: ['blank'] })
    .do('attack', { tokens: [0] })
    .do('pass');
  expect(
    fight
      .casts(0)
      .do('ability', { card: 'laurel', ability: 1, tokens: [1] })
      .showing(0),
  ).toEqual(['2axe']);
});

test('Thorn, on gaining a trophy, may exert to move up to his mind in hexes', () => {
  const game = scene({ heroes: ['thorn'], cards: [event('boon', { reward: [] })] })
    .gives('hand', ['miss-0'])
    .meets('boon')
    .do('accept');
  game.do('hex', { hex: hex.mountain }).do('hex', { hex: hex.water }).do('hex', { hex: hex.outskirts });
  expect([game.ask, game.hero.hex, game.hero.hand]).toEqual(['turn', hex.outskirts, []]);
});

const reflecting = (skulls) =>
  fightWith({ as: 'thorn', hero: ['2surge'], enemy: [`${skulls}skull`] })
    .do('ability', { card: 'thorn', ability: 1, tokens: [0] })
    .do('attack', { tokens: [0] });

test('Thorn deals back, as magic, the damage that he takes from attacks', () => {
  expect([reflecting(3).hero.damage, reflecting(3).side(1).damage]).toEqual([3, 3]);
  expect(reflecting(5).told('fightEnded')).toMatchObject([{ result: 'won' }]);
});

test('Thorn loses when both would fall', () => {
  expect(reflecting(8).told('fightEnded')).toMatchObject([{ result: 'lost' }]);
});
