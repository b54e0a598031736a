import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const rulebook = readFileSync(new URL('../../docs/rules/realm.md', import.meta.url), 'utf8');

test('the rulebook gives R1 to R73, once each and in order', () => {
  const numbers = [...rulebook.matchAll(/^(?:- )?\*\*R(\d+)\*\*/gm)].map(([, number]) => Number(number));
  expect(numbers).toEqual(Array.from({ length: 73 }, (_, index) => index + 1));
});
