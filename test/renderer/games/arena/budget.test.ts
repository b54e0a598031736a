import { expect, test } from 'vitest';
import { floorOf } from '../../../../renderer/games/arena/board/floor';
import { pave } from '../../../../renderer/games/arena/board/paving';
import { ruins } from '../../../../renderer/games/arena/board/ruins';
import { geometryOf } from '../../../../renderer/table/figures/geometry';
import { Builder } from '../../../../renderer/table/terrain/builder';
import { content, Scene } from '../../../main/games/arena/scene';

const triangles = (geometry) => geometry.getAttribute('position').count / 3;

test('four boards and every fighter, outlined, leave room in the low budget for the table, the marks and the dice', () => {
  const { state } = new Scene(['knights', 'raiders', 'coven', 'swarm'], { quick: true });
  const floor = floorOf(content.boards, state.boards, false);
  const builder = new Builder();
  pave(builder, floor, false);
  ruins(builder, floor, false);
  const figures = Object.values(content.figures).reduce(
    (sum, { inspired }) => sum + 2 * triangles(geometryOf(inspired, '#fff')),
    0,
  );
  expect(triangles(builder.geometry()) + figures).toBeLessThan(53_000);
});
