import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { stepRunner } from '#main/engine/steps.ts';

const prompt = { ask: 'any', rule: 'T1' };
const again = ({ state }, step) => {
  state.laps++;
  state.steps.push(step);
};
const rules = stepRunner({
  choose: {
    ask: () => ({ seat: 0, prompt, actions: [{ type: 'automatic' }, { type: 'forced' }, { type: 'choose' }] }),
    answer: (play, _, { type }) => again(play, { step: type }),
  },
  automatic: { run: again },
  forced: { ask: () => ({ seat: 0, prompt, actions: [{ type: 'only' }] }), answer: again },
});
const game = {
  setup: () => ({ laps: 0, steps: [{ step: 'choose' }] }),
  summary: () => ({ round: 1 }),
  decision: (state) => rules.ask({ state }),
  apply: (state, action) => rules.answer({ state }, action),
};

test.for(['automatic', 'forced'])('%s steps that never end are a fault, and leave the match as it was', (type) => {
  const match = Match.start(game, 1);
  const before = JSON.stringify(match.record);
  expect(() => match.act(0, [{ type }])).toThrow(expect.objectContaining({ code: 'endless' }));
  expect(JSON.stringify(match.record)).toBe(before);
  match.act(0, [{ type: 'choose' }]);
  expect(match.state.laps).toBe(1);
});
