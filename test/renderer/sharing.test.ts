import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharing } from '#renderer/sharing.ts';

test('the result is always the new data', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (last, next) => {
      expect(sharing(last, next)).toEqual(next);
    }),
    { seed: 1 },
  );
});

test('only what changed, and what holds it, is new', () => {
  const last = { heroes: [{ gold: 1, hand: ['a'] }, { gold: 2 }], gems: [3] };
  const shared = sharing(last, { heroes: [{ gold: 5, hand: ['a'] }, { gold: 2 }], gems: [3] });
  expect([shared === last, shared.heroes[0] === last.heroes[0]]).toEqual([false, false]);
  expect([shared.heroes[0].hand === last.heroes[0].hand, shared.heroes[1] === last.heroes[1], shared.gems === last.gems]).toEqual(
    [true, true, true],
  );
});
