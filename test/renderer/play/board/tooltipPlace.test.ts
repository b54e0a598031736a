import { expect, test } from 'vitest';
import { tooltipPlace } from '#renderer/play/board/tooltipPlace.ts';
import { around, isClear, overlap } from '#renderer/table/areas.ts';
import { area, PANELS, WINDOW } from '../../table/hud.ts';

const TABLE = { ...WINDOW, panels: PANELS, figures: [] };

test.each([
  [290, 60],
  [290, 240],
  [600, 130],
])('a tooltip of %i by %i covers no panel and not its own cell, wherever that is', (width, height) => {
  for (let x = 20; x < WINDOW.width; x += 60)
    for (let y = 60; y < WINDOW.height; y += 40) {
      const cell = around({ x, y }, 45);
      const place = tooltipPlace({ width, height }, { ...TABLE, cell });
      expect([isClear(place, WINDOW, PANELS), overlap(place, cell)], `at ${x}, ${y}`).toEqual([true, 0]);
    }
});

test('it lies on the side away from the path', () => {
  const cell = around({ x: 640, y: 320 }, 45);
  const beside = (path: typeof cell) => tooltipPlace({ width: 250, height: 90 }, { ...TABLE, cell, path });
  expect(beside(area(400, 200, 670, 440)).left).toBe(cell.right);
  expect(beside(area(610, 200, 900, 440)).right).toBe(cell.left);
});
