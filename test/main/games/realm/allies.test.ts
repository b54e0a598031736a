import { expect, test } from 'vitest';
import { range } from '#main/engine/list.ts';
import { villainHealth } from '#main/games/realm/rules/villain.ts';
import { scene } from './scene.ts';

/** More than any hero gathers. */
const MOST_ALLIES = 8;

function healthWith(zombies: number, allies: number, changes = {}): number {
  const game = scene({ scenario: 'corpse-king' });
  game.state.markers = range(zombies).map((id) => ({ id: 100 + id, kind: 'zombie', cell: id }));
  game.hero.allies = allies;
  return villainHealth(game, game.hero, { ...game.world.scenario.villain.phases[0], ...changes });
}

test.each([0, 1, 5, 12])('R46 with %i zombies on the map, every ally lowers Vorakesh’s health', (zombies) => {
  const healths = range(MOST_ALLIES + 1).map((allies) => healthWith(zombies, allies));
  expect(healths).toEqual([...new Set(healths)].toSorted((a, b) => b - a));
});

test('R46 an ally counts 2 down to the least health, and 1 below it, where that is soft', () => {
  const healths = (softLeast) => range(5).map((allies) => healthWith(2, allies, { health: 10, leastHealth: 8, softLeast }));
  expect(healths(true)).toEqual([12, 10, 8, 7, 6]);
  expect(healths(false)).toEqual([12, 10, 8, 8, 8]);
});
