import { Vector3 } from 'three';
import { beforeEach, expect, test, vi } from 'vitest';
import { useSettings } from '#renderer/settings.ts';
import { around, isClear } from '#renderer/table/areas.ts';
import {
  dropFrame,
  ease,
  glance,
  pan,
  reveal,
  setFrame,
  setSubject,
  toggleView,
  toScreen,
  zoom,
} from '#renderer/table/camera.ts';
import { usePanels } from '#renderer/table/panels.ts';
import { area, PANELS, WINDOW } from './hud.ts';

vi.useFakeTimers({ toFake: ['performance'] });

const BOUNDS = { west: 0, east: 40, north: 0, south: 30 };
const point = (x: number, z: number) => new Vector3(x, 0, z);
const [MIDDLE, CORNER] = [point(20, 15), point(38, 2)];
const CORNERS = [point(0, 0), point(40, 0), point(0, 30), point(40, 30)];

/** Lets some seconds pass, and gives the view. */
function settle() {
  ease();
  vi.advanceTimersByTime(5000);
  ease();
  return toScreen(MIDDLE);
}
const acts = (at: Vector3) => setSubject({ actor: { at }, others: [] });
const cover = (...areas: typeof PANELS) => usePanels.setState({ panels: areas.map((each) => ({ ...each, passing: false })) });
const seen = (at: Vector3, size = WINDOW) => isClear(around(toScreen(at), 1), size, usePanels.getState().panels);

function begin(settings = {}) {
  useSettings.setState({ speed: 'brisk', motion: 'full', followAction: true, ...settings });
  dropFrame();
  cover(...PANELS);
  setFrame(WINDOW, BOUNDS);
  acts(MIDDLE);
  return settle();
}

beforeEach(() => void begin());

test('one key shows the whole board, which stays as the game goes on, and the same key goes back to the action', () => {
  expect(CORNERS.filter((corner) => seen(corner))).toEqual([]);
  toggleView();
  const wide = settle();
  expect(CORNERS.every((corner) => seen(corner))).toBe(true);
  acts(CORNER);
  expect(settle()).toEqual(wide);
  toggleView();
  settle();
  expect([seen(CORNER), seen(point(0, 30))]).toEqual([true, false]);
});

test('with following off, the whole board is shown and nothing moves the camera but the player', () => {
  begin({ followAction: false });
  expect(CORNERS.every((corner) => seen(corner))).toBe(true);
  zoom(0.3);
  const own = settle();
  acts(CORNER);
  expect([settle(), seen(CORNER)]).toEqual([own, false]);
});

test("a player's pan stays while the actor is in sight, and a player's zoom for good", () => {
  pan(150, 0);
  zoom(1.3);
  const own = settle();
  acts(point(21, 15));
  expect(settle()).toEqual(own);
  acts(point(1, 29.5));
  settle();
  expect(seen(point(1, 29.5))).toBe(true);
  expect(toScreen(point(1, 29.5)).scale / own.scale).toBeCloseTo(1, 0);
});

test('the game does not take the camera out of the hands of a player who is moving it', () => {
  pan(40, 0);
  acts(CORNER);
  settle();
  expect(seen(CORNER)).toBe(false);
});

test('a late panel moves the camera only if it hides the actor', () => {
  const before = settle();
  cover(...PANELS, area(220, 400, 420, 590));
  expect(settle()).toEqual(before);
  cover(...PANELS, around(before, 120));
  settle();
  expect(seen(MIDDLE)).toBe(true);
});

test('a resized window frames the actor again', () => {
  const small = { width: 800, height: 600 };
  cover(area(0, 0, 450, 600));
  setFrame(small, BOUNDS);
  ease();
  expect(seen(MIDDLE, small)).toBe(true);
});

test('a place that was asked for stays in sight until something else happens', () => {
  reveal(CORNER);
  settle();
  cover(...PANELS.slice(1));
  settle();
  expect(seen(CORNER)).toBe(true);
  acts(point(10, 15));
  settle();
  expect(seen(point(10, 15))).toBe(true);
});

test('glances at what a panel points at end where they began, unless the player has asked to stay', () => {
  const before = settle();
  for (const point of [CORNER, CORNERS[2]]) {
    glance([point]);
    settle();
    expect(seen(point)).toBe(true);
  }
  glance([]);
  expect(settle()).toEqual(before);
  glance([CORNER]);
  reveal(CORNER);
  glance([]);
  settle();
  expect(seen(CORNER)).toBe(true);
});

test.each([
  [{}, false],
  [{ motion: 'reduced' }, true],
  [{ speed: 'instant' }, true],
])('with settings %o, the camera cuts: %s', (settings, cuts) => {
  begin(settings);
  acts(CORNER);
  ease();
  expect(seen(CORNER)).toBe(cuts);
});

test('a view that made way for a panel in the middle is given up when that panel has gone', () => {
  const north = point(20, 1);
  const market = { ...area(110, 90, 1170, 440), passing: true };
  usePanels.setState(({ panels }) => ({ panels: [...panels, market] }));
  acts(north);
  settle();
  expect(toScreen(north).y).toBeGreaterThan(market.bottom);
  cover(...PANELS);
  settle();
  expect(seen(north)).toBe(true);
  expect(toScreen(point(20, 0)).y).toBeLessThan(WINDOW.height / 3);
});
