import { expect, test } from 'vitest';
import { choose } from '#main/ai/choose.ts';
import { DECISION, TurnClock } from '#main/ai/clock.ts';
import { search } from '#main/ai/search.ts';
import { ranked } from '#main/engine/heuristics.ts';
import { range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { toy } from '#test/support/toy.ts';

function toyWith(heuristics = {}) {
  const rules = toy.create({ title: 'Toy' }, { seats: 2 });
  const { state, next } = Match.start(rules, 1);
  const game = { ...rules, heuristics: { ...rules.heuristics, ...heuristics } };
  return { game, state, next, think: (budget) => search(game, state, next, Random.seeded(1), budget) };
}

const valuing = (worths, uncertainty) => ({
  shortlist: (_, { actions }) => ({ candidates: ranked(actions, ({ type }) => worths[type] ?? -100), uncertainty }),
});

test('hard finds the move that the rules of thumb undervalue, and leaves the state alone', () => {
  const { think, state } = toyWith();
  const before = structuredClone(state);
  expect(think({ iterations: 50 }).moves[0]).toEqual([{ type: 'roll' }]);
  expect(state).toEqual(before);
});

test.for([0, 1, 7, 9])('hard keeps to a budget of %i iterations', (iterations) => {
  expect(toyWith().think({ iterations }).iterations).toBe(iterations);
});

test('hard stops by itself once no doubt is left', () => {
  const { moves, iterations } = toyWith(valuing({ pass: 1, roll: 0 }, 5)).think({ iterations: 10_000 });
  expect(moves.slice(0, 2)).toEqual([[{ type: 'roll' }], [{ type: 'pass' }]]);
  expect(iterations).toBeLessThan(30);
});

test('hard answers an obvious choice with no search, and still names its next best', () => {
  const { moves, iterations } = toyWith(valuing({ pass: 10, step: 0 }, 1)).think({ iterations: 50 });
  expect(iterations).toBe(0);
  expect(moves.slice(0, 2)).toEqual([[{ type: 'pass' }], [{ type: 'step' }]]);
});

test('a choice that the game can solve is not searched', () => {
  const moves = [[{ type: 'win' }], [{ type: 'draw' }]];
  expect(toyWith({ solve: () => moves }).think({ iterations: 50 })).toEqual({ moves, iterations: 0 });
});

test('easy sometimes takes a nearly good move, and never a bad one', () => {
  const { game, state, next } = toyWith(valuing({ pass: 1, step: 0 }, 1));
  const random = Random.seeded(1);
  const taken = range(200).map(() => choose(game, 'easy', next, () => state, random, {})[0][0].type);
  expect(new Set(taken)).toEqual(new Set(['pass', 'step']));
  expect(taken.filter((type) => type === 'pass').length).toBeGreaterThan(150);
});

test('a turn of thirty hard decisions is given about five seconds, and the next turn starts afresh', () => {
  const clock = new TurnClock();
  let total = 0;
  for (const _ of range(30)) {
    const { milliseconds } = clock.budget('one');
    expect(milliseconds).toBeLessThan(1000);
    clock.spend(milliseconds);
    total += milliseconds;
  }
  expect(total).toBeLessThan(5500);
  expect(clock.budget('two')).toEqual({ milliseconds: DECISION });
});
