import { expect, test } from 'vitest';
import { hasRoom } from '../../../../renderer/games/realm/panels/moves';
import { always, skill } from '../../../main/games/realm/scene';

test('a skill replaces another when its attribute is full, unless it raises that attribute', () => {
  const spirit = (more) => skill('new', { attribute: 'spirit', ...more });
  const stats = { body: 1, mind: 1, spirit: 1 };
  expect(hasRoom(spirit(), [skill('known', { attribute: 'body' })], stats)).toBe(true);
  expect(hasRoom(spirit(), [spirit()], stats)).toBe(false);
  expect(hasRoom(spirit({ abilities: [always('spirit', 1)] }), [spirit()], stats)).toBe(true);
});
