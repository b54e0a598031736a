import { expect, test } from 'vitest';
import { floorOf } from '#renderer/games/arena/board/floor.ts';
import { pave } from '#renderer/games/arena/board/paving.ts';
import { ruins } from '#renderer/games/arena/board/ruins.ts';
import { baseGeometryOf, geometryOf } from '#renderer/table/figures/geometry.ts';
import { Builder } from '#renderer/table/terrain/builder.ts';
import { content, Scene } from '#test/main/games/arena/scene.ts';

const triangles = (geometry) => geometry.getAttribute('position').count / 3;

test('four boards and every fighter, outlined, leave room in the low budget for the table, the marks and the dice', () => {
  const { state } = new Scene(['knights', 'raiders', 'coven', 'swarm'], { quick: true });
  const floor = floorOf(content.boards, state.boards, false);
  const builder = new Builder();
  pave(builder, floor, false);
  ruins(builder, floor, false);
  const figures = Object.values(content.figures)
    .filter(({ inspired }) => inspired)
    .reduce((sum, { inspired }) => sum + 2 * triangles(geometryOf(inspired)) + triangles(baseGeometryOf(inspired, 0)), 0);
  expect(triangles(builder.geometry()) + figures).toBeLessThan(53_000);
});
