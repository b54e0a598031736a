import { describe, expect, test } from 'vitest';
import { copy } from '#main/engine/copy.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { remember } from '#main/engine/remember.ts';
import { realm } from '#main/games/realm/index.ts';
import { buildWorld } from '#main/games/realm/rules/world.ts';
import { journey } from '#main/games/realm/view/journey.ts';
import { content } from '#test/support/realm-cards.ts';
import { always, asset, hex, scene } from './scene.ts';

const to = (game, ...spots) =>
  journey(
    game,
    0,
    spots.map((spot) => hex[spot]),
  );

describe('on the real map, the estimate is the mean of walks that follow its advice', () => {
  test.each([
    { from: 'dawnsmoor', goal: 'forge', abilities: [] },
    { from: 'tamalir', goal: 'mennaras-teeth', abilities: [] },
    { from: 'skydown', goal: 'caer-loec', abilities: [always('speed', -2)] },
    { from: 'riverwatch', goal: 'green-wood', abilities: [always('speed', 2), always('ford'), always('stride:forest')] },
  ])('from $from to $goal', ({ from, goal, abilities }) => {
    const given = { ...content, heroes: content.heroes.map((hero) => ({ ...hero, abilities, setup: [] })) };
    const options = realm.optionsSchema.parse({ scenario: 'return-of-margath', heroes: ['mok'] });
    const [game, world] = [realm.create(given, options), buildWorld(given, options)];
    const referee = new Referee(Random.seeded(1));
    const start = game.setup(referee);
    while (game.decision(start).prompt.ask !== 'turn') game.apply(start, game.decision(start).actions[0], referee);
    const goals = world.board.places.get(goal);
    start.heroes[0].hex = world.board.places.get(from)[0];
    start.turn.actions = 100;

    const WALKS = 100;
    const advice = new Map();
    const nextIn = (state) => {
      const key = String([state.heroes[0].hex, state.roll?.dice.map(({ face }) => face).sort()]);
      return advice.get(key) ?? remember(advice, key, journey({ world, state }, 0, goals).next);
    };
    const spent = Array.from({ length: WALKS }, () => {
      const state = copy(start);
      while (!goals.includes(state.heroes[0].hex)) {
        const next = nextIn(state);
        for (const action of next === 'roll' ? [{ type: 'roll' }] : (next?.actions ?? [])) game.apply(state, action, referee);
        if (next !== 'roll' && state.roll) game.apply(state, { type: 'done' }, referee);
      }
      return 100 - state.turn.actions;
    });
    const mean = spent.reduce((a, b) => a + b) / WALKS;
    const error = Math.sqrt(spent.reduce((total, each) => total + (each - mean) ** 2, 0)) / WALKS;

    const { actions, path } = journey({ world, state: start }, 0, goals);
    expect(actions).toBeGreaterThan(2);
    expect(Math.abs(actions - mean)).toBeLessThan(3 * error + 0.02);
    expect(goals).toContain(path.at(-1));
    for (const [index, next] of path.entries())
      expect(world.board.neighbours[path[index - 1] ?? start.heroes[0].hex]).toContain(next);
  });
});

test('R8: a neighbour is one sure step away, and the hero’s own hex none', () => {
  expect(to(scene(), 'plains')).toMatchObject({ actions: 1, path: [hex.plains], next: { actions: [{ type: 'hex' }] } });
  expect(to(scene(), 'home')).toEqual({ actions: 0, path: [] });
  expect(to(scene(), 'capital', 'plains').path).toEqual([hex.plains]);
});

test('R10: with one die, a river takes three rolls on average', () => {
  const slow = (mapChanges) =>
    scene({ cards: [asset('fetters', { abilities: [always('speed', -2)] })], mapChanges }).gives('assets', ['fetters']);
  const walled = slow({
    rivers: [
      [
        [
          [0, 0],
          [1, 0],
        ],
        [
          [0, 0],
          [0, 1],
        ],
      ],
    ],
  });
  expect(to(walled, 'plains').actions).toBeCloseTo(3, 1);
});

test('with the dice rolled, it names the hex that leaves least of the way, or none if they lead no nearer', () => {
  const lucky = scene().rolls('plains', 'plains', 'plains').do('roll');
  expect(to(lucky, 'social')).toMatchObject({ actions: 0, next: { hex: hex.social } });
  expect(to(lucky, 'gate').next.path).toHaveLength(3);
  const stuck = scene().gives('hand', ['miss-0']).rolls('mountainWater', 'mountainWater', 'mountainWater').do('roll');
  expect([stuck.ask, to(stuck, 'social').next]).toEqual(['move', undefined]);
});

test('R45: it goes round a zombie, and gives the harm of one that is the goal', () => {
  const game = scene({ scenario: 'corpse-king' });
  game.state.markers = [{ id: 0, kind: 'zombie', cell: hex.combat }];
  expect(to(game, 'exploration').path).not.toContain(hex.combat);
  expect(to(game, 'exploration')).not.toHaveProperty('harm');
  expect(to(game, 'combat').harm).toEqual({ damage: 2, lethal: false });
  game.rolls('wild', 'wild', 'wild').do('roll');
  expect(to(game, 'exploration').next).toMatchObject({ hex: hex.exploration });
  expect(to(game, 'exploration').next).not.toHaveProperty('harm');
});

test('there is no way to a hex that the map lacks, nor for a seat with no hero', () => {
  expect(journey(scene(), 0, [9999])).toBeNull();
  expect(journey(scene(), -1, [hex.town])).toBeNull();
});

test('a route can be ended with its last step, unless the move ends by itself', () => {
  const game = scene({ scenario: 'corpse-king' });
  game.state.markers = [{ id: 0, kind: 'zombie', cell: hex.plains }];
  game.hero.damage = 8;
  game.rolls('wild', 'wild', 'wild').do('roll');
  const stops = (spot) => game.advice.routes.find((route) => route.hex === hex[spot]).canStop;
  expect(['combat', 'social', 'plains'].map(stops)).toEqual([true, undefined, undefined]);
});

describe('heading for a goal', () => {
  const dice = (face) => [face, face, face];

  test('rolls, walks and ends the move, and has nothing more to do at the goal', () => {
    const game = scene().rolls(...dice('plains'));
    expect(to(game, 'exploration').onward).toEqual([{ type: 'roll' }]);
    const move = to(game.gives('hand', ['miss-0']).do('roll'), 'exploration').onward;
    expect(move.map(({ type }) => type)).toEqual(['enter', 'enter', 'done']);
    for (const { type, ...more } of move) game.do(type, more);
    expect([game.hero.hex, game.ask, to(game, 'exploration').onward]).toEqual([hex.exploration, 'turn', undefined]);
  });

  test('leaves dice that lead no nearer to the player, who could exert, and takes a reroll that is free', () => {
    const stuck = (game) => to(game.rolls(...dice('mountainWater')).do('roll'), 'social').onward;
    expect(stuck(scene().gives('hand', ['miss-0']))).toBeUndefined();
    const lucky = scene({ cards: [asset('charm', { abilities: [always('reroll')] })] }).gives('assets', ['charm']);
    expect(stuck(lucky)).toEqual([{ type: 'rerollAll' }]);
  });

  test('R45: never walks into harm', () => {
    const game = scene({ scenario: 'corpse-king' });
    game.state.markers = [{ id: 0, kind: 'zombie', cell: hex.combat }];
    expect(to(game, 'combat')).toMatchObject({ next: { hex: hex.combat } });
    expect(to(game, 'combat')).not.toHaveProperty('onward');
  });
});

test('the window is answered for each goal, and refused a question of another shape', () => {
  const { game, state } = scene();
  expect(game.consult(state, 0, [[hex.plains], []])).toMatchObject([{ actions: 1 }, null]);
  expect(() => game.consult(state, 0, [[-1]])).toThrow();
});
