import { expect, test } from 'vitest';
import { choose } from '#main/ai/choose.ts';
import { copy } from '#main/engine/copy.ts';
import { Random } from '#main/engine/random.ts';
import { evaluate } from '#main/games/arena/ai/evaluate.ts';
import { expectedWorth } from '#main/games/arena/ai/expected-worth.ts';
import { position } from '#main/games/arena/rules/play.ts';
import { buildWorld } from '#main/games/arena/rules/world.ts';
import { PASS } from '#shared/games/arena/actions.ts';
import { apart } from '#shared/games/arena/field.ts';
import { content, duel, scene, YARD } from './scene.ts';

const world = buildWorld({ ...content, boards: [YARD] });

function moveOf({ game, state, next }, level) {
  const random = Random.seeded(1);
  return choose(game, level, next, () => game.determinize(state, next.seat, random), random, { iterations: 30 })[0];
}

function activates(match, level) {
  do for (const action of moveOf(match, level)) match.does(action);
  while (match.ask === 'move' || match.ask === 'charge');
  return match;
}

/** Seat 0's last activation of the match, which the rival's last will answer. */
function lastChance(match) {
  match.state.round = 3;
  for (const player of match.state.players) player.activations = 1;
  return match;
}

test('hard takes a dying fighter out of reach of the last charge, where normal leaves it', () => {
  const distanceAfter = (level) => {
    const match = lastChance(duel({ skarra: [5, 2] })).set('brannoc', { wounds: 3 });
    activates(match.gives(0, 'none-shall-fall'), level);
    return apart(match.fighter('brannoc').hex, match.fighter('skarra').hex);
  };
  // Skarra moves 4, and strikes at 1.
  expect(distanceAfter('normal')).toBeLessThanOrEqual(5);
  expect(distanceAfter('hard')).toBeGreaterThan(5);
});

test('hard gives up an objective that needs a kill while no enemy is near, where normal keeps it', () => {
  const match = duel({ skarra: [7, 10] }).gives(0, 'sentence-served');
  match.until(({ ask }) => ask === 'discard');
  expect(moveOf(match, 'normal')).toEqual([PASS]);
  expect(moveOf(match, 'hard')).toEqual([{ type: 'discard', card: 'sentence-served' }]);
});

test('a rival that scores by holding tokens is feared for holding them, whatever its hand', () => {
  const worth = (tokens, ...hand) => {
    const match = scene(['knights', 'swarm'], { brannoc: [0, 0], lump: [3, 8], pelt: [6, 9] }, { tokens });
    return evaluate(position(world, match.gives(1, ...hand).state), 0);
  };
  const [held, free] = [
    [
      [3, 8],
      [6, 9],
    ],
    [
      [4, 8],
      [7, 10],
    ],
  ];
  expect(worth(held, 'two-heaps')).toBeLessThan(worth(free, 'two-heaps'));
  expect(worth(held, 'two-heaps')).toBe(worth(held, 'gang-up'));
});

test('an attack is foreseen as its hit and its miss, each by its exact chance', () => {
  const made = () => duel({ ulf: [7, 10] }).set('skarra', { wounds: 2 });
  const match = made();
  const before = copy(match.state);
  const strike = match.strike('brannoc', 'skarra');
  const { hit } = match.advice.previews.find((preview) => preview.actions.length === 1 && preview.strike.weapon === 0);
  const after = (defence) => evaluate(position(world, made().rolls('smash smash', defence).does(strike).state), 0);
  expect(expectedWorth(position(world, match.state), 0, [strike])).toBeCloseTo(
    hit * after('single') + (1 - hit) * after('critical'),
  );
  expect(match.state).toEqual(before);
});

test('a hint names the fighter and its hex together, for a move and for a charge', () => {
  const { game, state, next } = duel({ skarra: [5, 2] });
  const { candidates } = game.heuristics.shortlist(state, next, Random.seeded(1));
  const going = candidates.filter(({ move }) => move[0].type === 'move' || move[0].type === 'charge');
  expect(new Set(going.map(({ move }) => move[0].type)).size).toBe(2);
  for (const { move } of going) expect(move).toEqual([expect.anything(), expect.objectContaining({ hex: expect.any(Number) })]);
});
