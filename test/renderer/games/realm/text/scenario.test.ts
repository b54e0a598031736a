import { expect, test } from 'vitest';
import { markerText } from '#renderer/games/realm/text/scenario.ts';
import { content } from '#test/support/realm-cards.ts';

test('a vine with no words of its own tells that it grows faster against a crowd', () => {
  const { markers, villain } = content.scenarios.find(({ id }) => id === 'creeping-blight');
  const text = (crowd) =>
    markerText({ ...markers[1], id: 'ivy', creeps: { root: 'canker', every: 2, crowd } }, villain.phases[0], 'tip');
  expect(text(3)).toContain('Against 3 or more heroes, it grows in every round of Act II.');
  expect(text(undefined)).not.toContain('Act II');
});
