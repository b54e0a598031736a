import { expect, test } from 'vitest';
import { tooltipPlace } from '#renderer/play/board/tooltipPlace.ts';
import { around, isClear, overlap } from '#renderer/table/areas.ts';
import { area, PANELS, WINDOW } from '../../table/hud.ts';

const TABLE = { ...WINDOW, panels: PANELS, figures: [], targets: [], choices: [] };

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

test('it goes farther from its cell to leave the other targets in sight', () => {
  const cell = around({ x: 530, y: 330 }, 55);
  const targets = [around({ x: 420, y: 260 }, 45, 60), around({ x: 610, y: 200 }, 45, 60), around({ x: 610, y: 400 }, 45, 60)];
  const place = tooltipPlace({ width: 290, height: 150 }, { ...TABLE, cell, path: area(400, 300, 560, 470), targets });
  expect(targets.map((target) => overlap(target, place))).toEqual([0, 0, 0]);
});
