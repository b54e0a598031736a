import { act, createRoot, extend } from '@react-three/fiber';
import { renderToStaticMarkup } from 'react-dom/server';
import { Group, Mesh, MeshBasicMaterial, Scene, Vector3 } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import { setHovered, useHover } from '#renderer/play/board/hover.ts';
import { band, styled } from '#renderer/play/board/marks.ts';
import { useSettings } from '#renderer/settings.ts';
import { around, isClear } from '#renderer/table/areas.ts';
import { camera, dropFrame, ease, toGround, toScreen } from '#renderer/table/camera.ts';

// The board is made up: twenty by twenty squares, whose number is 100 times the row plus the column.
const SIDE = 20;
const flat = () => 0;
const grid = {
  outline: 'square',
  centre: (cell) => new Vector3((cell % 100) + 0.5, 0, Math.floor(cell / 100) + 0.5),
  cellAt: ([x, z]) => (Math.min(x, z) >= 0 && Math.max(x, z) < SIDE ? 100 * Math.floor(z) + Math.floor(x) : undefined),
  heightAt: flat,
  surface: { heightAt: flat },
};
const [TOWN, CAMP] = [
  { cell: 505, name: 'Town' },
  { cell: 303, name: 'Camp' },
];
const BOARD = {
  grid,
  bounds: { west: 0, east: SIDE, north: 0, south: SIDE },
  choices: [TOWN, CAMP],
  cellOf: ({ cell }) => cell,
  styleOf: () => band(0, 0.8, 'gold'),
  labelOf: ({ name }) => `Go to ${name}`,
  label: 'Places',
};
const SIZE = { width: 1200, height: 800, left: 0, top: 0 };

const piece = (cell, height, more = {}) => ({ cell, at: grid.centre(cell), height, ...more });
const above = (cell, height) => grid.centre(cell).setY(height);

extend({ Group, Mesh, MeshBasicMaterial });
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
vi.stubGlobal('window', new EventTarget());
vi.stubGlobal('document', {});
vi.stubGlobal('getComputedStyle', () => ({ fontSize: '16px' }));

let unmount = () => {};
afterEach(async () => {
  await act(async () => unmount());
  setHovered(null);
  dropFrame();
});

/** Mounts the board's scene on a canvas that draws nothing. */
async function mount(props = {}) {
  const canvas = Object.assign(new EventTarget(), { style: { cursor: '' }, setPointerCapture() {} });
  const gl = { domElement: canvas, render() {}, setSize() {}, setPixelRatio() {} };
  const [scene, root, onClick] = [new Scene(), createRoot(canvas), vi.fn()];
  unmount = root.unmount;
  await root.configure({ gl, scene, camera, size: SIZE, dpr: 1, frameloop: 'never' });
  const show = (more) => act(async () => root.render(<BoardScene {...BOARD} onClick={onClick} {...props} {...more} />));
  const send = (type, point) => {
    const { x, y } = toScreen(point);
    const pointer = { x, y, pointerId: 1, pointerType: 'mouse', button: 0, buttons: 1 };
    return act(async () => canvas.dispatchEvent(Object.assign(new Event(type), pointer)));
  };
  await show({});
  return {
    canvas,
    onClick,
    show,
    send,
    async hover(point) {
      await send('pointermove', point);
      return useHover.getState().hovered;
    },
    async click(point) {
      for (const type of ['pointerdown', 'pointerup', 'lostpointercapture']) await send(type, point);
    },
    /** The geometry of each mesh that is drawn, from the lowest up. */
    drawn: () =>
      scene.children
        .filter(({ visible }) => visible)
        .toSorted((a, b) => a.renderOrder - b.renderOrder)
        .map(({ geometry }) => geometry),
  };
}

function cellsIn(geometry) {
  const corners = geometry.getAttribute('position');
  return [
    ...new Set(Array.from({ length: corners.count }, (_, index) => grid.cellAt([corners.getX(index), corners.getZ(index)]))),
  ];
}

test('the pointer hovers the cell under it, and is a hand over a choice', async () => {
  const board = await mount();
  expect([await board.hover(grid.centre(505)), board.canvas.style.cursor]).toEqual([505, 'pointer']);
  expect([await board.hover(grid.centre(0)), board.canvas.style.cursor]).toEqual([0, '']);
  expect(await board.hover(new Vector3(-1, 0, 5))).toBeNull();
});

test('a click reports any cell, or none beside the board', async () => {
  const board = await mount();
  for (const point of [grid.centre(505), grid.centre(1919), new Vector3(-1, 0, 5)]) await board.click(point);
  expect(board.onClick.mock.calls).toEqual([[505], [1919], [null]]);
});

test('new props take effect between a press and its release', async () => {
  const [board, onClick] = [await mount(), vi.fn()];
  await board.send('pointerdown', grid.centre(505));
  await board.show({ onClick });
  await board.send('pointerup', grid.centre(505));
  expect([board.onClick.mock.calls, onClick.mock.calls]).toEqual([[], [[505]]]);
});

test('a piece is picked before the ground behind it, unless only that ground is a choice and choices are preferred', async () => {
  const board = await mount();
  const head = above(605, 1.2);
  expect(await board.hover(head)).toBe(505);
  await board.show({ pieces: [piece(605, 1.5)] });
  expect(await board.hover(head)).toBe(605);
  await board.show({ pieces: [piece(605, 1.5)], prefersChoices: true });
  expect(await board.hover(head)).toBe(505);
  await board.show({ pieces: [piece(605, 1.5)], prefersChoices: true, choices: [TOWN, { cell: 605 }] });
  expect(await board.hover(head)).toBe(605);
});

test('a small piece behind a large one can be picked, and so can the large one', async () => {
  const board = await mount({ pieces: [piece(1010, 3), piece(810, 1.35)] });
  expect([await board.hover(above(810, 0.6)), await board.hover(above(1010, 1.2))]).toEqual([810, 1010]);
});

test('a piece that fills its cell is picked at its far corner too', async () => {
  const board = await mount({ pieces: [piece(1010, 0.55)] });
  const corner = above(1010, 0.55).add({ x: 0.4, y: 0, z: -0.4 });
  expect(await board.hover(corner)).toBe(910);
  await board.show({ pieces: [piece(1010, 0.55, { fillsCell: true })] });
  expect(await board.hover(corner)).toBe(1010);
});

test('choices, marks, the choices’ outlines and the path to the hovered choice are drawn, and only what differs is built again', async () => {
  const board = await mount({
    marks: styled([707], band(0.5, 0.9, 'blue')),
    hoverMarks: (_, choice) => ({ over: [choice && { path: [502, 503, 504, choice.cell] }] }),
  });
  const [atRest] = board.drawn();
  expect(board.drawn().map(cellsIn)).toEqual([
    [505, 303, 707],
    [505, 303],
  ]);

  await board.hover(grid.centre(505));
  await board.show({ choices: [{ ...TOWN }, { ...CAMP }] });
  const [choices, , path] = board.drawn();
  expect(choices).toBe(atRest);
  expect(cellsIn(path)).toEqual([503, 504, 505]);

  await board.show({ choices: [CAMP] });
  expect(board.drawn().map(cellsIn)).toEqual([[303, 707], [303]]);
});

test('a cell that a panel points at is marked until the pointer hovers another', async () => {
  const board = await mount({
    choices: [],
    pointed: 101,
    hoverMarks: (cell) => ({ under: styled([cell], band(0, 0.5, 'red')) }),
  });
  expect(board.drawn().map(cellsIn)).toEqual([[101]]);
  await board.hover(grid.centre(202));
  expect(board.drawn().map(cellsIn)).toEqual([[202]]);
});

test('the camera frames the actor with its choices, and the hovered cell is the one that has come under the pointer', async () => {
  useSettings.setState({ speed: 'instant' });
  const board = await mount();
  const pointer = toScreen(grid.centre(1010));
  await board.hover(grid.centre(1010));
  await board.show({ subject: { actor: { at: grid.centre(808) } } });
  await act(async () => ease());
  const inWindow = (cell) => isClear(around(toScreen(grid.centre(cell)), 1), SIZE, []);
  expect([808, 505, 303, 1919].map(inWindow)).toEqual([true, true, true, false]);
  const ground = toGround(pointer.x, pointer.y);
  expect(useHover.getState().hovered).toBe(grid.cellAt([ground.x, ground.z]));
  expect(useHover.getState().hovered).not.toBe(1010);
});

test('each choice has a named button, and Tab stops only at the first choice', () => {
  const page = renderToStaticMarkup(<BoardControls {...BOARD} onClick={() => {}} />);
  const buttons = [...page.matchAll(/aria-label="([^"]*)" tabindex="(-?\d)"/g)].map((match) => match.slice(1));
  expect(page).toMatch(/<fieldset [^>]*aria-label="Places"/);
  expect(buttons).toEqual([
    ['Go to Camp', '-1'],
    ['Go to Town', '0'],
  ]);
});
