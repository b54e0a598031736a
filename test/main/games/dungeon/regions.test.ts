import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { furnish } from '#main/games/dungeon/rules/furnishings.ts';
import { optionsSchema } from '#shared/games/dungeon/content.ts';
import { CONTENT, NORTH, PLAIN, scene, square } from './scene.ts';

const [cutter] = PLAIN.monsters;
const [adventure] = CONTENT.adventures;
const content = {
  ...CONTENT,
  regions: [
    { id: 'halls', art: ['torch'], look: 'halls' },
    { id: 'mire', art: ['torch'], look: 'crypts', abilities: [{ when: 'always', who: 'heroes', stat: 'speed', n: -1 }] },
  ],
  scaling: { heroHp: [7, 0, 0, 0, 0], surges: [1, 0, 0, 0, 0], villainHp: [0, 3, 0, 0, 0], danger: [0, 1, 0, 0, 0] },
  monsters: [
    cutter,
    { ...cutter, id: 'chief', copies: 2, tougher: { than: cutter.id, from: 2 } },
    { ...cutter, id: 'newt', region: 'mire' },
    { ...cutter, id: 'rat', region: undefined, copies: 1 },
  ],
  adventures: [undefined, 'mire'].map((region) => ({
    ...adventure,
    id: region ?? 'usual',
    region,
    scaling: undefined,
    experience: undefined,
  })),
};

function start(options) {
  const game = dungeon.create(
    content,
    optionsSchema.parse({ adventure: 'usual', party: [{ hero: 'brenna', items: [] }], ...options }),
  );
  const { state } = Match.start(game, 1);
  return { monsters: state.decks.monster.cards.toSorted(), view: game.view(state, 0) };
}

test('D38 an adventure meets its own region’s monsters and rule, and what belongs to none', () => {
  const [halls, mire] = [start({}), start({ adventure: 'mire' })];
  expect(halls.monsters).toEqual([cutter.id, cutter.id, cutter.id, 'rat']);
  expect(mire.monsters).toEqual(['newt', 'newt', 'newt', 'rat']);
  expect(mire.view.heroes[0].speed).toBe(halls.view.heroes[0].speed - 1);
  expect(start({ adventure: 'delve', region: 'mire' }).monsters).toEqual(mire.monsters);
});

test('D3 a random delve takes a goal to any region, and leaves its story behind', () => {
  const game = dungeon.create(CONTENT, optionsSchema.parse({ adventure: 'delve', party: [{}] }));
  const delves = Array.from({ length: 30 }, (_, seed) => Match.start(game, seed).state.delve);
  expect(new Set(delves.map(({ region }) => region)).size).toBe(3);
  expect(JSON.stringify(delves)).not.toMatch(/"tell"|"sideGoal"/);
});

test('D39 each point of danger swaps in one more tougher card, and gives a villain 2 HP', () => {
  const chiefs = (danger) => start({ danger }).monsters.filter((card) => card === 'chief').length;
  expect([0, 1, 2, 3, 4].map(chiefs)).toEqual([0, 0, 1, 2, 2]);
  expect(start({ danger: 3 }).monsters).toHaveLength(4);
  const hp = (danger) => scene({ options: { danger } }).foe('snagtooth', square(1, 1, 1)).hp;
  expect(hp(3) - hp(0)).toBe(6);
});

test('D40 scaling may bring the goal nearer, and give a captive more HP', () => {
  const scaling = { deeper: [-2, 0, 0, 0, 0], captiveHp: [3, 0, 0, 0, 0] };
  const [scaled, printed] = [false, true].map((printed) => {
    const game = scene({ adventure: { scaling, sites: [{ tile: 'cells', depth: [9, 12] }] }, options: { printed } });
    game.state.burdens.push({ card: 'tam', square: null, bearer: 0, wounds: 1 });
    return game.view;
  });
  expect([scaled, printed].map(({ adventure }) => adventure.sites[0].depth)).toEqual([
    [7, 10],
    [9, 12],
  ]);
  expect(scaled.burdens[0].hp - printed.burdens[0].hp).toBe(3 + CONTENT.scaling.captiveHp[0]);
});

test('D40 a game is scaled to the size of its party, unless it is played as printed', () => {
  const [scaled, printed] = [start({}).view, start({ printed: true }).view];
  expect([printed.surges, printed.heroes[0].hp]).toEqual([2, 10]);
  expect([scaled.surges, scaled.heroes[0].hp]).toEqual([3, 17]);
  expect(start({ party: [{}, {}], danger: 1 }).monsters).toContain('chief');
});

const lever = {
  id: 'lever',
  art: ['lever'],
  type: 'furnishing',
  takesAttack: true,
  effects: [{ do: 'add', counter: 'pulled', n: 1 }],
};
const PULL = { type: 'operate', card: 'lever', furnishing: 0 };
const pulled = { is: 'flag', counter: 'pulled' };

function withLever(outline = {}) {
  const game = scene({ more: { objects: [lever] }, adventure: outline }).stand(square(0, 1, 1));
  furnish(game, 'lever', 1);
  return game;
}

test('D41 a furnishing is used once, from beside it, and may take the place of an attack', () => {
  const game = withLever();
  expect(game.offered('operate')).toEqual([]);
  game.moves(square(1, 1, 3)).does(PULL);
  expect([game.state.counters.pulled, game.view.left.attacks, game.offered('operate')]).toEqual([1, 0, []]);
});

test('D41 the tile behind a door has a hidden furnishing, where the adventure has doors', () => {
  const found = (doors) =>
    scene({ laid: [['door', 1, NORTH]], stack: ['white'], adventure: { doors } })
      .stand(square(2, 1, 0))
      .ends().state.furnishings.length;
  expect([found(true), found(false)]).toEqual([1, 0]);
});

test('D42 a side goal counts if it holds as the adventure is won', () => {
  const met = (sideGoal) => {
    const game = withLever({ goal: undefined, win: pulled, sideGoal })
      .moves(square(1, 1, 3))
      .does(PULL);
    expect(game.ask).toBe('won');
    return game.state.sideGoal;
  };
  expect([2, 3].map((n) => met({ is: 'atLeast', of: { measure: 'surges' }, n }))).toEqual([true, false]);
});
