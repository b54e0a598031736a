import { expect, test } from 'vitest';
import { followPreferences } from '#main/app/unasked.ts';
import { Match } from '#main/engine/match.ts';

const [ACT, WAIT, PASS, PLAY] = ['act', 'wait', 'pass', 'play'].map((type) => ({ type }));

/** Seat 0 acts, which opens a window for `seat`. With `rolls`, a pass is followed by a roll. */
function afterActing({ seat = 0, asking = 'hold', control = 'person', rolls = false } = {}) {
  const prompt = { ask: 'any', rule: 'T1' };
  const seen = [];
  const game = {
    setup: () => ({ open: false, played: 0, secret: 'true' }),
    summary: () => ({ round: 1 }),
    decision: ({ open }) =>
      open ? { seat, prompt, window: 'play', actions: [PASS, PLAY] } : { seat: 0, prompt, actions: [ACT, WAIT] },
    apply(state, { type }, referee) {
      state.open = type === 'act';
      if (type === 'play') state.played++;
      if (type === 'pass' && rolls) referee.roll([1, 2]);
    },
    determinize: (state) => ({ ...state, secret: 'guessed' }),
    unasked(state, { window }, askingOf) {
      seen.push(state.secret);
      return window && askingOf('card') === 'hold' ? { type: 'pass' } : undefined;
    },
  };
  const match = Match.start(game, 1);
  followPreferences({ match, players: [{ control }, { control }] }, () => asking);
  match.act(0, [ACT]);
  return { match, seen };
}

test("a person's preference answers a prompt, from what that seat may know", () => {
  const { match, seen } = afterActing();
  expect(match.record.actions).toEqual([ACT, PASS]);
  expect(new Set(seen)).toEqual(new Set(['guessed']));
  expect(afterActing({ asking: 'always' }).match.state.open).toBe(true);
});

test("it never answers for a computer's seat", () => {
  expect(afterActing({ control: 'normal' }).match.state.open).toBe(true);
});

test("one undo takes back a move with its answers, unless they were a rival's", () => {
  const { match } = afterActing();
  match.undo();
  expect(match.record.actions).toEqual([]);
  expect(afterActing({ seat: 1 }).match.canUndo).toBe(false);
});

test('a card may still be played in a window that was passed unasked', () => {
  const { match } = afterActing();
  expect(match.late).toEqual([PLAY]);
  match.reopen(PLAY);
  match.act(0, [PLAY]);
  expect(match.record.actions).toEqual([ACT, PLAY]);
  expect(match.state.played).toBe(1);
});

test('but not after a roll, nor by another seat', () => {
  for (const { match } of [afterActing({ rolls: true }), afterActing({ seat: 1 })]) {
    expect(match.late).toEqual([]);
    match.reopen(PLAY);
    expect(() => match.act(0, [PLAY])).toThrow();
  }
});
