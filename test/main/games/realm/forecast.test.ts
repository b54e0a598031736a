import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { duel } from './duel.ts';
import { fightWith, hex, scene } from './scene.ts';

const forecast = ({ game, state }, seat = 0) =>
  game.forecast(game.determinize(state, seat, Random.seeded(1)), seat, Random.seeded(2));

test('between rounds, the chance is within 0.05 of 2,000 fights played out', () => {
  const { game, reach, playOut } = duel({ hero: 'mok', foe: 'wyrmling', damage: 2 });
  const state = reach('nextRound');
  Object.assign(state.heroes[0], { damage: 6 });
  Object.assign(state.fight.sides[1], { damage: 2 });
  const won = playOut(2000, { from: state });
  expect(Math.abs(won - 0.5)).toBeLessThan(0.35);
  expect(Math.abs(forecast({ game, state }).fight - won)).toBeLessThan(0.05);
});

test('R30: it follows the ruthless option', () => {
  // The ordinary enemy attacks a hero who reflects, and falls to its own blow.
  const chance = (ruthless) => {
    const it = fightWith({ as: 'thorn', hero: ['2surge/2surge'], enemy: ['2skull/2skull'], foe: { health: 2 }, ruthless });
    return forecast(it).fight;
  };
  expect([chance(false), chance(true)]).toEqual([1, 0]);
});

test('R41, R42: on a turn it gives each fight that could begin, and nothing to a seat that waits', () => {
  const it = scene({ heroes: ['corbin', 'lissa'] });
  it.hero.damage = 9;
  expect(Object.keys(forecast(it))).toEqual(['challenge:1', 'heading']);
  it.state.villain.hex = hex.stronghold;
  it.hero.hex = hex.stronghold;
  expect(forecast(it)).toMatchObject({ fightVillain: 0 });
  expect(forecast(it, 1)).toEqual({});
});

test('R41: a challenged hero is given its own chance', () => {
  const it = scene({ heroes: ['corbin', 'lissa'] });
  it.hero.damage = 9;
  it.do('challenge', { rival: 1 }).do('pass');
  expect(forecast(it, 1).fight).toBeGreaterThan(0.9);
});
