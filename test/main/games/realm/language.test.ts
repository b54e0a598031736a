import { expect, test } from 'vitest';
import { asset, event, gold, hex, scene, story } from './scene.ts';

const wearing = (abilities, cards = []) =>
  scene({ heroes: ['hawthorne', 'mok'], cards: [asset('charm', { abilities }), ...cards] }).gives('assets', ['charm']);
const boon = (...reward) => event('boon', { reward, discard: true });
const speeds = (game) => game.view().heroes.map(({ stats }) => stats.speed);
const choice = (game) => game.game.normal(game.state, game.next);

test('an aura changes those whom it reaches, while its condition holds', () => {
  const game = wearing([{ when: 'always', who: { who: 'rivals', within: 1 }, stat: 'speed', n: -1, while: 'plains' }]);
  expect([speeds(game), speeds(game.at('forest')), speeds(game.at('field'))]).toEqual([
    [3, 2],
    [3, 3],
    [3, 3],
  ]);
});

test('a trigger may be about a rival, and count its amount', () => {
  const game = wearing([{ when: 'turn', who: 'rivals', effects: [{ do: 'damage', n: { count: 'heroes' } }] }]);
  expect(game.do('end').state.heroes.map(({ damage }) => damage)).toEqual([0, 2]);
});

test('instead prevents damage, and then has its own effects', () => {
  const game = wearing([{ when: 'instead', of: 'damage', prevent: 1, effects: gold(1) }], [boon({ do: 'damage', n: 3 })]).meets(
    'boon',
  );
  expect(game.hero).toMatchObject({ damage: 2, gold: 1 });
  expect(game.told('cardActed')).toMatchObject([{ card: 'charm', how: 'prevented', n: 1 }]);
});

test('a boost ends with the turn', () => {
  const game = wearing([], [boon({ do: 'boost', stat: 'speed', n: 2, until: 'turn' })]).meets('boon');
  expect([speeds(game), speeds(game.do('end'))]).toEqual([
    [5, 3],
    [3, 3],
  ]);
});

test('the hero takes one option, and the bot takes the better', () => {
  const game = wearing([], [boon({ do: 'either', options: [{ effects: gold(1) }, { effects: gold(3) }] })]).meets('boon');
  expect([game.ask, choice(game)]).toEqual(['option', { type: 'option', option: 1 }]);
  expect(game.do('option', { option: 0 }).hero.gold).toBe(1);
});

test('a chosen hero takes the test itself, and gets its tier', () => {
  const tiers = [
    { need: 1, effects: gold(1) },
    { need: 2, effects: gold(5) },
  ];
  const game = wearing([], [boon({ do: 'choose', of: 'heroes', effects: [{ do: 'test', using: 'body', tiers }] })]);
  game.draws('hit-0', 'hit-1').meets('boon').do('hero', { hero: 1 });
  expect([game.told('tested')[0].seat, game.hero.gold, game.rival.gold]).toEqual([1, 0, 5]);
});

test('a move goes on after a trigger for entering a hex', () => {
  const game = wearing([{ when: 'entered', if: 'plains', effects: gold(1) }])
    .rolls('wild', 'wild', 'wild')
    .do('roll');
  game.do('enter', { hex: hex.plains, die: 'wild' }).do('enter', { hex: hex.forest, die: 'wild' });
  expect([game.ask, game.hero.gold]).toEqual(['move', 1]);
});

test('an action and a story card may have any condition', () => {
  const game = wearing([{ when: 'action', if: 'hurt', effects: gold(1) }]);
  expect(game.whyNot('use')).toBe('condition');
  const told = scene({ heroes: ['mok', 'lissa'], stories: [story(event('tale', { reward: [] }), { faces: 'town' })] });
  expect(told.at('town', told.rival).until(2).told('faced')).toMatchObject([{ seat: 1 }]);
});
