import { Vector3 } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import type { Grid } from '#renderer/play/board/grid.ts';
import { cellUnder } from '#renderer/play/board/picking.ts';
import type { BoardProps, Piece } from '#renderer/play/board/props.ts';
import { middleOf } from '#renderer/table/areas.ts';
import { ease, setFrame } from '#renderer/table/camera.ts';
import { placesOf, type Sign, setSheet } from '#renderer/table/signPlaces.ts';
import { WINDOW } from '../../table/hud.ts';

vi.useFakeTimers({ toFake: ['performance'] });

const bounds = { west: 0, east: 10, north: 0, south: 10 };
const grid: Grid = {
  outline: 'square',
  centre: (cell) => new Vector3((cell % 10) + 0.5, 0, Math.floor(cell / 10) + 0.5),
  cellAt: ([x, z]) => Math.floor(z) * 10 + Math.floor(x),
  heightAt: () => 0,
  surface: { heightAt: () => 0 },
};
const FOE = 55;
const OWNER = {};
afterEach(() => setSheet(OWNER));

/** What a click on a sign takes, when the sign lies over other cells and each of those can be chosen. */
function clicked(sign: Partial<Sign>, pieces: Piece[] = []) {
  setFrame(WINDOW, bounds);
  ease();
  vi.advanceTimersByTime(5000);
  ease();
  const whole: Sign = { measure: () => [30, 18], paint() {}, at: grid.centre(FOE), offset: [0, -6], ...sign };
  const sheet = { signs: [{ sign: whole, width: 30, height: 18 }], rem: 16 };
  setSheet(OWNER, sheet);
  const [placed] = placesOf(sheet, WINDOW);
  if (!placed) throw new Error('the sign is not shown');
  const choices = Array.from({ length: 50 }, (_, cell) => cell);
  const board = { grid, bounds, pieces, prefersChoices: true, choices, cellOf: (cell) => cell } as BoardProps<number>;
  return cellUnder(board, middleOf(placed.area));
}

test("a figure's badge means that figure, and never the choice behind the badge", () => {
  expect([clicked({ on: 'head' }), clicked({ on: 'foot' })]).toEqual([FOE, FOE]);
});

test("the badge of a figure on four squares means the figure's own cell", () => {
  const at = new Vector3(6, 0, 6);
  expect(clicked({ on: 'head', at }, [{ cell: FOE, at, height: 1 }])).toBe(FOE);
});

test('a badge that lies beside its cell means that cell, and a mere name means the ground under it', () => {
  expect(clicked({ at: grid.centre(54), of: grid.centre(FOE) })).toBe(FOE);
  expect(clicked({})).toBeLessThan(50);
});
