import { expect, test } from 'vitest';
import { choose } from '#main/ai/choose.ts';
import { at } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { shortlist } from '#main/games/dungeon/ai/shortlist.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import type { BotLevel } from '#shared/game.ts';
import { NORTH, type Scene, scene, square } from './scene.ts';

function choice({ world, state, decision }: Scene, level: BotLevel, seed = 1) {
  const game = dungeon.create(world.content, world.options);
  const random = Random.seeded(seed);
  const moves = choose(game, level, decision, () => game.determinize(state, decision.seat, random), random, { iterations: 120 });
  return at(at(moves, 0), 0);
}

const SLAY = {
  goal: { kind: 'slay' as const },
  sites: [{ tile: 'cells', depth: [3, 3] as [number, number], villain: 'snagtooth' }],
};

test('hard takes a wounded hero out of the reach of a monster', () => {
  const game = scene({ heroes: ['ysolde'], laid: [['end', 1, NORTH]] }).stand(square(1, 1, 1));
  game.foe('orc-breaker', square(0, 1, 0));
  Object.assign(game.hero(), { hp: 2, square: square(1, 1, 3) });
  game.state.surges = 0;
  game.state.turn.attacked = true;
  const flight = { type: 'square', square: expect.toSatisfy((to: number) => to >> 4 === 2) };
  expect(choice(game, 'hard')).toEqual(flight);
});

test('hard keeps a daily power for the villain', () => {
  const game = scene({
    heroes: ['ysolde', 'brenna', 'aldous'],
    cards: ['arcane-dart', 'fireball'],
    stack: ['white', 'white'],
    adventure: SLAY,
  });
  game.foe('goblin-cutter', square(1, 1, 0), 1);
  game.foe('lantern-sentry', square(1, 2, 0), 2);
  game.state.turn.moves = 1;
  expect(choice(game, 'hard')).not.toMatchObject({ card: 'fireball' });
});

test('the shortlist offers different ideas, and not neighbouring squares', () => {
  const game = scene({ cards: ['cleaving-arc', 'anvil-blow', 'second-wind'], stack: ['white'] });
  game.foe('orc-breaker', square(0, 0, 0));
  game.hero().hp = 9;
  const actions = shortlist(game, game.decision).candidates.map(({ move }) => at(move, 0));
  expect(actions.flatMap((action) => ('card' in action ? action.card : [])).sort()).toEqual([
    'anvil-blow',
    'cleaving-arc',
    'second-wind',
  ]);
  expect(actions.filter(({ type }) => type === 'square').length).toBeLessThan(game.reach.length / 2);
});

test('easy varies its choice, but never puts down what the party came for', () => {
  const game = scene({ stack: ['white'] });
  game.state.burdens.push({ card: 'queens-crown', square: null, bearer: 0, wounds: 0 });
  const choices = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((seed) => choice(game, 'easy', seed));
  expect(game.offered('drop')).toHaveLength(1);
  expect(new Set(choices.map((action) => JSON.stringify(action))).size).toBeGreaterThan(1);
  expect(choices.map(({ type }) => type)).not.toContain('drop');
});
