import { expect, test } from 'vitest';
import { cellBeyond, pointBeyond, withBeyond } from '#renderer/games/dungeon/board/beyond.ts';
import { choicesOf } from '#renderer/games/dungeon/board/choices.ts';
import { gridOf } from '#renderer/games/dungeon/board/places.ts';
import { squaresOf } from '#renderer/games/dungeon/log/subject.ts';
import { spotOf } from '#renderer/play/board/grid.ts';
import { CONTENT, NORTH, type Scene, scene, square, WEST } from '#test/main/games/dungeon/scene.ts';

const choiceAt = ({ view, decision, advice }: Scene, cell: number, armed: string | null = null) =>
  choicesOf({ content: CONTENT, view, decision, advice }, armed).find((choice) => choice.cell === cell);

test('a click on a foe walks up to it and uses an at-will power, or the card that is ready', () => {
  const game = scene({ cards: ['cleaving-arc', 'anvil-blow'] }).stand(square(1, 1, 3));
  const foe = game.foe('orc-breaker', square(1, 1, 0));
  const attack = (card: string) => [{ type: 'square' }, { type: 'attack', card, foe: foe.id }];
  expect(choiceAt(game, foe.square)?.move).toMatchObject(attack('cleaving-arc'));
  expect(choiceAt(game, foe.square, 'anvil-blow')?.move).toMatchObject(attack('anvil-blow'));
});

test('a click beyond a corner walks there, ends the phase and chooses that edge', () => {
  const game = scene({ stack: ['white'], laid: [['white', 1, WEST]] }).stand(square(2, 2, 2));
  const corner = square(2, 0, 0);
  for (const side of [NORTH, WEST]) {
    const cell = cellBeyond(game.view.tiles, corner, side);
    expect(choiceAt(game, cell)?.move).toEqual([{ type: 'square', square: corner }, { type: 'done' }, { type: 'side', side }]);
    const [grid, point] = [withBeyond(gridOf(game.view.tiles)), pointBeyond(game.view.tiles, corner, side)];
    expect([grid.centre(cell), grid.cellAt(spotOf(point))]).toEqual([point, cell]);
  }
});

test('a line of the log points at the figures that it tells of, while they are on the board', () => {
  const game = scene({ cards: ['thrown-hatchet'] }).stand(square(1, 1, 3));
  const foe = game.foe('orc-breaker', square(1, 1, 0));
  const [roll] = game.rolls(19).attacks('thrown-hatchet', foe).told('roll');
  expect(squaresOf(game.view, roll)).toEqual([square(1, 1, 0), square(1, 1, 3)]);
  expect(squaresOf({ ...game.view, foes: [] }, roll)).toEqual([square(1, 1, 3)]);
});
