import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const NUMBERS = Array.from({ length: 51 }, (_, index) => `D${index + 1}`);

test('the rulebook gives D1 to D51, once each and in order', () => {
  expect(readFileSync('docs/rules/dungeon.md', 'utf8').match(/(?<=^\*\*)D\d+(?=\*\*)/gm)).toEqual(NUMBERS);
});

test('each rule has a test that bears its number', () => {
  const folder = 'test/main/games/dungeon';
  const tests = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const titles = tests.join().match(/(?<=^test\(['"])(D\d+ )+/gm) ?? [];
  expect(new Set(titles.join('').trim().split(' '))).toEqual(new Set(NUMBERS));
});
