import { describe, expect, test } from 'vitest';
import { decksOf } from '#shared/games/realm/content.ts';
import { content } from '#test/support/realm-cards.ts';
import { enemy, gold, hex, scene } from './scene.ts';

const marker = (id, abilities = []) => ({ id, art: ['none'], colour: '#ffffff', figure: 'zombie', most: 9, abilities });
const phase = (id, more) => ({
  id,
  art: ['none'],
  type: 'villain',
  health: 1,
  leastHealth: 1,
  token: 'blank/blank',
  abilities: [],
  ...more,
});
const atLeast = (of, n) => ({ is: 'atLeast', of, n });
const eachRound = (...effects) => [{ when: 'roundEnd', effects }];
const playing = (rules, more) =>
  scene({ rules, tokens: { hawthorne: Array(3).fill('9axe*/9axe*') }, enemyTokens: ['blank/blank'], ...more });
const cells = (game) => game.view().markers.map((each) => each.hex);
const choice = (game) => game.game.normal(game.state, game.next);
const beats = (game) =>
  game
    .casts(Array(6).fill(0))
    .do('fightVillain')
    .do('attack', { tokens: [0] });

describe('a threat that spreads', () => {
  const blighted = () =>
    playing({
      markers: [marker('blight', [{ when: 'destroy', actions: 2 }])],
      setup: [{ do: 'place', marker: 'blight', place: 'mennaras-teeth' }],
      abilities: eachRound({ do: 'spread', marker: 'blight', n: 1, toward: { place: 'city' } }),
      losses: [{ ending: 'blighted', if: { is: 'any', of: { who: 'markers', with: ['city'] } } }],
    });

  test('grows toward its goal, and loses the game as it gets there', () => {
    expect(cells(blighted().until(3))).toEqual([hex.mountain, hex.water, hex.outskirts]);
    expect(blighted().until(9).next).toEqual({ winners: [], ending: 'blighted' });
  });

  test('takes the actions that its kind asks', () => {
    const game = blighted().at('mountain').do('destroy');
    expect([game.actionsLeft, cells(game)]).toEqual([1, []]);
  });

  test('draws the bot to the marker that is nearest to the city', () => {
    expect(choice(blighted().until(3).at('field'))).toEqual({ type: 'hex', hex: hex.outskirts });
  });
});

describe('a villain with phases', () => {
  const twice = (first) =>
    playing({
      villain: { phases: [phase('grub', first), phase('moth', { health: 5, omens: [{ do: 'addCard', card: 'guard' }] })] },
      setAside: { combat: [enemy('guard')] },
    });

  test('goes on to the next when beaten, and is slain only in its last', () => {
    const game = beats(
      twice({ reward: gold(2) })
        .until(13)
        .at('stronghold'),
    );
    expect([game.view().villain.card, game.view().heroes[0].villainHealth, game.hero.gold]).toEqual(['moth', 5, 2]);
    expect([game.state.setAside, game.state.decks.combat.cards.includes('guard')]).toEqual([[], true]);
    expect(beats(game).next).toEqual({ winners: [0], ending: 'slain' });
  });

  test('goes on as soon as its condition holds', () => {
    const game = twice({ until: atLeast({ measure: 'round' }, 15) });
    expect([game.until(14).view().villain.card, game.until(15).view().villain.card]).toEqual(['grub', 'moth']);
  });
});

test('a villain may hunt the heroes, and fight the one that it catches', () => {
  const catches = { when: 'arrived', effects: [{ do: 'each', of: { who: 'heroes', within: 0 }, effects: [{ do: 'confront' }] }] };
  const abilities = [...eachRound({ do: 'advance', n: 2, toward: 'heroes' }), catches];
  const game = playing({ villain: { phases: [phase('hunter', { abilities })] } }).until(20);
  expect([game.state.round, game.view().villain.hex, game.state.fight.sides[1].card]).toEqual([14, hex.home, 'hunter']);
});

test('a siege is won by all at its last round, and goes on after its villain is slain', () => {
  const wins = [{ ending: 'held', when: 'roundEnd', if: atLeast({ measure: 'round' }, 14) }];
  const game = beats(
    playing({ wins, villain: { phases: [phase('warlord')] } }, { heroes: ['hawthorne', 'mok'] })
      .until(13)
      .at('stronghold'),
  );
  expect([game.ask, game.view().villain]).toMatchObject(['turn', { hex: null, slain: true }]);
  expect([game.until(20).next, game.state.round]).toEqual([{ winners: [0, 1], ending: 'held' }, 14]);
});

test('a hidden villain appears only once its clue is found, which the bot goes to fetch', () => {
  const found = {
    when: 'met',
    effects: [
      { do: 'add', counter: 'clues' },
      { do: 'each', of: 'self', effects: [{ do: 'remove' }] },
    ],
  };
  const game = playing({
    markers: [marker('clue', [found])],
    setup: [{ do: 'place', marker: 'clue', place: 'town' }],
    appearsIf: atLeast({ counter: 'clues' }, 1),
  }).until(14);
  expect([game.view().villain.hex, choice(game)]).toEqual([null, { type: 'hex', hex: hex.town }]);
  expect([game.do('hex', { hex: hex.town }).view().villain.hex, cells(game)]).toEqual([hex.stronghold, []]);
});

test('the bot goes where it would win', () => {
  const game = playing({ wins: [{ ending: 'home', if: 'at:town' }] });
  expect(choice(game)).toEqual({ type: 'hex', hex: hex.town });
  expect(game.do('hex', { hex: hex.town }).next).toEqual({ winners: [0], ending: 'home' });
});

test('a game that no goal ends is lost 60 rounds after Act II', () => {
  const game = playing({ abilities: [] }).until(200);
  expect([game.state.round, game.next]).toEqual([84, { winners: [], ending: 'razed' }]);
});

test('a scenario’s own map leaves out the common cards that name a place it lacks', () => {
  const [scenario] = content.scenarios;
  const map = { ...content.map, regions: content.map.regions.filter(({ id }) => id !== 'green-wood') };
  expect(decksOf(content, { ...scenario, map }).exploration).toContain('magic-storm');
  expect(decksOf(content, { ...scenario, map }).exploration).not.toContain('winding-path');
});
