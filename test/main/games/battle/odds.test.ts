import { expect, test } from 'vitest';
import { copy } from '#main/engine/copy.ts';
import { battle } from '#main/games/battle/index.ts';
import { FACES } from '#shared/games/battle/constants.ts';
import { duel } from './scene.ts';

const cases = (question) => battle.odds(question).damage.map((chance) => Math.round(chance * 6 ** question.dice * 1e6) / 1e6);

test('three melee dice deal 0 to 3 damage in 8, 12, 6, 1 cases of 27, and two ranged dice in 25, 10, 1 of 36', () => {
  expect(cases({ dice: 3 })).toEqual([8, 12, 6, 1].map((count) => count * 8));
  expect(cases({ dice: 2, ranged: true })).toEqual([25, 10, 1]);
});

test('weakness, a corner and panic each change one die as the rules say', () => {
  expect(cases({ dice: 1, weak: true })).toEqual([5, 1]);
  expect(cases({ dice: 1, ranged: true, weak: true })).toEqual([5, 1]);
  expect(cases({ dice: 1, cornered: true })).toEqual([3, 3]);
  expect(cases({ dice: 1, panicked: true })).toEqual([3, 3]);
  expect(cases({ dice: 1, cornered: true, panicked: true })).toEqual([3, 2, 1]);
});

test('what is left out is 0 or false, and nonsense is refused', () => {
  expect(battle.odds({})).toEqual({ damage: [1] });
  for (const question of [{ dice: -1 }, { dice: 1.5 }, { dice: 1, ranged: 'yes' }, { die: 3 }])
    expect(() => battle.odds(question)).toThrow();
});

test.each([
  ['in the open', 'guards', {}],
  [
    'in a building with an enemy behind',
    ['guards', { panic: true }],
    { terrain: { building: [[5, 4]] }, south: { c: ['guards', 7, 4] } },
  ],
  ['immovable before a forest', 'golems', { terrain: { forest: [[6, 4]] } }],
  ['unyielding', 'horrors', {}],
  ['panicked and supported', ['guards', { panic: true }], { north: { c: ['guards', 6, 4] } }],
])('the forecast against a unit %s is what all 216 rolls really do', (_, target, more) => {
  const scene = duel('beastRiders', target, more).attacking('a');
  const forecast = scene.forecast('a', 'b');
  const before = scene.state;
  const seen = { damage: [0, 0, 0, 0], pushed: 0, counter: 0 };
  for (const faces of FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])))) {
    scene.state = copy(before);
    scene.game.apply(
      scene.state,
      { type: 'attack', unit: scene.ids.a, target: scene.ids.b },
      scene.rolls(faces.join(' ')).referee,
    );
    seen.counter += Number(scene.ask === 'counter');
    while (scene.state.combats.length > 0) scene.game.apply(scene.state, { type: 'done' }, scene.referee);
    seen.damage[3 - scene.health('b')]++;
    seen.pushed += Number(scene.health('b') > 0 && scene.place('b')[0] > 5);
  }
  const count = (chance) => Math.round(chance * 216);
  expect({ damage: forecast.damage.map(count), pushed: count(forecast.pushed), counter: count(forecast.counter) }).toEqual(seen);
});
