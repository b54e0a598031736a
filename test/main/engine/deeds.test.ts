import { expect, test } from 'vitest';
import { holds, withNotes } from '#main/engine/deeds/evaluate.ts';

const turn = (round, seat) => ({ event: { type: 'turn' }, turn: { round, seat } });
const told = (type, fields = {}) => ({ event: { type, ...fields } });
const LOG = [
  told('rain'),
  turn(1, 0),
  told('hit', { seat: 0, by: 'ann', n: 2 }),
  turn(1, 1),
  told('hit', { seat: 1, by: 'bob', n: 5 }),
  told('hit', { seat: 0, by: 'cy', n: 1 }),
  told('rain'),
  turn(2, 0),
  told('hit', { seat: 0, by: 'ann', n: 4 }),
  told('rain'),
];
const played = { seat: 0, won: true, match: { scenario: 'siege', trial: 3 }, events: withNotes(LOG, [{ heavy: true }]) };

const hit = (more = {}) => ({ event: 'hit', ...more });
const dealt = (more?) => ({ sum: 'n', of: hit(more) });
const atLeast = (of, n) => ({ is: 'atLeast', of, n });
const exactly = (of, n) => ({ is: 'and', of: [atLeast(of, n), { is: 'atMost', of, n }] });

test.for([
  [{ count: hit() }, 3],
  [{ count: hit({ whose: 'rival' }) }, 1],
  [{ count: hit({ whose: 'any' }) }, 4],
  [{ count: hit({ where: { by: 'ann', n: { atLeast: 2, atMost: 3 } } }) }, 1],
  [{ count: hit({ where: { by: ['bob', 'cy'] } }) }, 1],
  [{ count: hit({ where: { missing: { atMost: 9 } } }) }, 0],
  [{ count: { event: 'rain' } }, 1],
  [{ count: { event: 'rain', whose: 'rival' } }, 1],
  [{ count: { event: 'rain', whose: 'any', where: { heavy: true } } }, 1],
  [dealt(), 7],
  [{ different: 'by', of: hit() }, 2],
  [{ plus: [dealt({ whose: 'rival' }), 1] }, 6],
])('%j is %i', ([amount, n]) => {
  expect([n - 1, n, n + 1].map((each) => holds(played, exactly(amount, each)))).toEqual([false, true, false]);
});

test.for([
  ['turn', dealt(), 4],
  ['round', dealt({ whose: 'any' }), 8],
  ['soFar', dealt(), 7],
  [{ same: 'by' }, dealt(), 6],
])('over the span %j, %j is at most %i', ([span, amount, most]) => {
  expect([most, most + 1].map((n) => holds(played, { is: 'some', span, of: atLeast(amount, n) }))).toEqual([true, false]);
});

test('a lead is read at the end of a round, and not within it', () => {
  const behind = (by) => ({ is: 'some', span: 'soFar', of: atLeast(dealt({ whose: 'rival' }), { plus: [dealt(), by] }) });
  expect([2, 3].map((by) => holds(played, behind(by)))).toEqual([true, false]);
});

test.for([
  ['won', true],
  [{ is: 'not', of: 'won' }, false],
  [{ is: 'match', where: { scenario: 'siege', trial: { atLeast: 3 } } }, true],
  [{ is: 'match', where: { scenario: 'siege', trial: { atLeast: 4 } } }, false],
  [
    {
      is: 'or',
      of: [
        { is: 'none', of: hit() },
        { is: 'any', of: { event: 'snow' } },
      ],
    },
    false,
  ],
  [
    {
      is: 'or',
      of: [
        { is: 'none', of: hit() },
        { is: 'any', of: hit() },
      ],
    },
    true,
  ],
])('%j is %s', ([condition, expected]) => {
  expect(holds(played, condition)).toBe(expected);
});
