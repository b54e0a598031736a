import { expect, test } from 'vitest';
import { verdictOf } from '#renderer/hud/luck.ts';

test.each([
  [{ tries: 100, got: 55, expected: 50 }, 'ordinary'],
  [{ tries: 100, got: 56, expected: 50 }, 'lucky'],
  [{ tries: 100, got: 44, expected: 50 }, 'unlucky'],
  [{ tries: 1, got: 1, expected: 1 / 6 }, 'ordinary'],
  [{ tries: 0, got: 0, expected: 0 }, 'ordinary'],
])('luck of %j is %s', (luck, verdict) => {
  expect(verdictOf(luck)).toBe(verdict);
});
