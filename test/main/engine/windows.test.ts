import { expect, test } from 'vitest';
import type { Game } from '#main/engine/game.ts';
import { Match } from '#main/engine/match.ts';
import type { Decision, Passing, Seat } from '#shared/game.ts';
import { type Player, passingOf } from '#shared/ipc.ts';

/** Seat 0 acts, which opens one window for `seat`. */
function afterActing(seat: Seat, window: Decision['window'], holdsCard: boolean, passing?: Passing) {
  const prompt = { ask: 'any', rule: 'T1' };
  const game = {
    setup: () => ({ open: false }),
    summary: () => ({ round: 1 }),
    decision: ({ open }: { open: boolean }) =>
      open
        ? { seat, prompt, window, actions: holdsCard ? [{ type: 'pass' }, { type: 'play' }] : [{ type: 'pass' }] }
        : { seat: 0, prompt, actions: [{ type: 'act' }, { type: 'wait' }] },
    apply: (state: { open: boolean }, { type }: { type: string }) => Object.assign(state, { open: type === 'act' }),
  } as unknown as Game<{ open: boolean }>;
  const match = Match.start(game, 1, passing && [passing, passing]);
  match.act(0, [{ type: 'act' }]);
  return match;
}

test.for([
  [undefined, 'reaction', false, false],
  ['never', 'play', false, true],
  ['never', 'reaction', false, true],
  ['idle', 'play', false, false],
  ['idle', 'reaction', true, true],
  ['reactions', 'reaction', true, false],
  ['reactions', 'play', true, true],
  ['reactions', 'play', false, false],
] as const)('passing %s, a %s window, a card to play %s: asked %s', ([passing, window, holdsCard, asked]) => {
  expect(afterActing(1, window, holdsCard, passing).state.open).toBe(asked);
});

test("undo crosses a seat's own standing pass, but not a rival's", () => {
  expect(afterActing(0, 'reaction', false).canUndo).toBe(true);
  expect(afterActing(1, 'reaction', false).canUndo).toBe(false);
});

test('a seat that another person watches is asked, unless it has said not', () => {
  const person: Player = { name: '', control: 'person' };
  const bot: Player = { name: '', control: 'normal' };
  expect(passingOf([person, bot])).toEqual(['idle', 'never']);
  expect(passingOf([person, { ...person, passing: 'idle' }])).toEqual(['never', 'idle']);
  expect(passingOf([bot, bot])).toEqual(['idle', 'idle']);
});
