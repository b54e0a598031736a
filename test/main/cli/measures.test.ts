import { expect, test } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';
import { arranged } from '#test/support/arranged.ts';

const plan = { seats: ['normal', 'normal'], games: 2, seed: 1 };

test('rounds is the mean of the rounds in which the games ended', async () => {
  expect((await simulate({ ...plan, game: 'arena' })).measures).toEqual({ rounds: 3 });
});

test("Realm's measures count fights with the villain alone, and adventures for each hero", () => {
  const { match, content } = arranged({ game: 'realm' });
  const enemy = content.adventures.combat.find(({ type }) => type === 'enemy');
  const fights = [content.scenarios[0].villain.phases[0], enemy, match.state.heroes[1]].map(({ id }) => ({
    type: 'fightBegan',
    foe: id,
  }));
  const events = [...fights, ...Array(3).fill({ type: 'adventured' })];
  expect(match.game.measures(match.state, events)).toEqual({
    villainFights: 1,
    adventuresPerHero: 1.5,
    barters: 0,
    challenges: 0,
    contests: 0,
  });
});

test('a unit is idle until it moves, attacks or falls', () => {
  const { game, state } = arranged({ game: 'battle', options: { quick: true } }).match;
  const { length } = state.units;
  expect(game.measures(state, [])).toEqual({ idleShare: 1 });
  Object.assign(state.units[0], { hex: -1, health: 0 });
  const events = [
    { type: 'moved', unit: 1 },
    { type: 'attacked', unit: 2, target: 4 },
    { type: 'risen', unit: 3 },
  ];
  expect(game.measures(state, events)).toEqual({ idleShare: (length - 4) / length });
});

test('a battle that is stopped before the armies are on the field has no idle units', async () => {
  expect((await simulate({ ...plan, game: 'battle', stopAfter: 0 })).measures).toEqual({ rounds: 0, idleShare: 0 });
});
