import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const rulebook = readFileSync(new URL('../../docs/rules/arena.md', import.meta.url), 'utf8');

test('the rulebook gives A1 to A39, once each and in order', () => {
  const numbers = [...rulebook.matchAll(/^\*\*A(\d+)\*\*/gm)].map(([, number]) => Number(number));
  expect(numbers).toEqual(Array.from({ length: 39 }, (_, index) => index + 1));
});
