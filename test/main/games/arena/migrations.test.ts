import { expect, test } from 'vitest';
import { migrateContent } from '#main/storage/packs/migrate.ts';

function migrated(card) {
  const file = {
    universal: [
      { id: 'card', ...card },
      { id: 'gone', remove: true },
    ],
  };
  migrateContent('arena', file, 1);
  expect(file.universal[1]).toEqual({ id: 'gone', remove: true });
  return file.universal[0];
}

const [heal, push, draw] = ['heal', 'push', 'draw'].map((word) => ({ do: word, n: 1 }));

test.for([
  [{ aim: 'none', effects: [draw] }, [draw]],
  [{ aim: 'self', within: 2, effects: [heal, draw] }, [{ do: 'each', of: 'self', effects: [heal, draw] }]],
  [{ aim: 'foe', within: 2, effects: [push] }, [{ do: 'each', of: { who: 'other', within: 2 }, effects: [push] }]],
  [
    { aim: 'enemy', only: 'leader', effects: [push] },
    [{ do: 'choose', of: { who: 'enemies', with: ['leader'] }, effects: [push] }],
  ],
  [{ aim: 'friends', effects: [heal, push, draw] }, [{ do: 'each', of: 'friends', effects: [heal, push] }, draw]],
  [
    { aim: 'friend', effects: [{ do: 'boost', boost: { stat: 'dice', when: 'melee' }, until: 'round' }] },
    [{ do: 'choose', of: 'friends', effects: [{ do: 'boost', stat: 'dice', while: 'melee', until: 'round' }] }],
  ],
])('a power of format 1, %j', ([power, effects]) => {
  expect(migrated({ power: { on: 'hit', ...power } }).power).toEqual({ on: 'hit', effects });
});

test('boosts become abilities, and a goal a condition', () => {
  expect(migrated({ boosts: [{ stat: 'move', n: 2, when: 'wounded' }] })).toEqual({
    id: 'card',
    abilities: [{ when: 'always', stat: 'move', n: 2, while: 'wounded' }],
  });
  expect(migrated({ goal: { measure: 'token', number: 3 } }).goal).toEqual({ is: 'atLeast', of: { measure: 'token:3' }, n: 1 });
});
