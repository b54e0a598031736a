import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { bounding, clearAreas, heightOf, isClear, overlap } from '#renderer/table/areas.ts';
import { boxOf } from '#renderer/table/bodies.ts';
import { type Pose, panned, sightFrom, TOP_PITCH, USUAL_PITCH } from '#renderer/table/pose.ts';
import { boardShot, inSight, type Mark, nextShot } from '#renderer/table/shots.ts';
import { seededRandom } from '#renderer/table/terrain/random.ts';
import { area, PANELS, WINDOW } from './hud.ts';

const FRAME = { ...WINDOW, panels: PANELS, bounds: { west: 0, east: 40, north: 0, south: 30 } };
const START = boardShot(FRAME, { yaw: 0, pitch: USUAL_PITCH });

const cell = (x: number, z: number): Mark => ({ at: new Vector3(x, 0, z), bodies: [] });

function figure(x: number, z: number, height = 1.4): Mark {
  const at = new Vector3(x, 0, z);
  const hull = [
    [0, height, 0],
    [0.4, 0, 0],
    [-0.4, 0, 0],
    [0, 0, 0.4],
  ].map((point) => new Vector3(...point).add(at));
  return { at, bodies: [{ at, hull, face: at, faceRadius: 0.2 }] };
}

const boxAt = (pose: Pose, { bodies: [body] }: Mark) => boxOf(sightFrom(pose, FRAME), body);

test.each([USUAL_PITCH, TOP_PITCH])('the whole board nearly fills a clear area, at pitch %f', (pitch) => {
  const sight = sightFrom(boardShot(FRAME, { yaw: 0, pitch }), FRAME);
  const board = bounding([0, 40].flatMap((x) => [0, 30].map((z) => sight({ x, y: 0, z }))));
  expect(isClear(board, FRAME, PANELS)).toBe(true);
  expect(Math.max(...clearAreas(FRAME, PANELS).map((room) => overlap(room, board) / overlap(room, room)))).toBeGreaterThan(0.7);
});

test('from action to action, the actor is 48 pixels tall and clear, its neighbours are in sight, and a second look moves nothing', () => {
  const random = seededRandom(7);
  let pose = START;
  for (let turn = 0; turn < 80; turn++) {
    const [x, z] = [random.between(1, 39), random.between(1, 29)];
    const actor = figure(x, z, random.between(0.5, 2.5));
    const near = [-1, 1].flatMap((step) => [cell(x + step, z), cell(x, z + step)]);
    const far = Array.from({ length: turn % 12 }, () => cell(x + random.between(-12, 12), z + random.between(-12, 12)));
    const action = { actor, others: [...far, ...near] };
    pose = nextShot(pose, FRAME, action);
    expect(heightOf(boxAt(pose, actor))).toBeGreaterThanOrEqual(48);
    expect(isClear(boxAt(pose, actor), FRAME, PANELS)).toBe(true);
    expect(inSight(pose, FRAME, near)).toHaveLength(4);
    expect(nextShot(pose, FRAME, action)).toBe(pose);
  }
});

test('a step that stays in sight moves nothing, and one out of sight keeps the distance', () => {
  const pose = nextShot(START, FRAME, { actor: figure(20, 15), others: [] });
  expect(nextShot(pose, FRAME, { actor: figure(22, 16), others: [cell(23, 16)] })).toBe(pose);
  const after = nextShot(pose, FRAME, { actor: figure(32, 15), others: [cell(33, 15)] });
  expect(after).not.toBe(pose);
  expect(after.distance).toBeCloseTo(pose.distance, 0);
});

test('a crowd is seen from closer, at the cost of far choices', () => {
  const action = { actor: figure(20, 15), others: [cell(20, 2), cell(20, 28)] };
  const usual = nextShot(START, FRAME, action);
  expect(heightOf(boxAt(usual, action.actor))).toBeLessThan(60);
  expect(heightOf(boxAt(nextShot(usual, FRAME, { ...action, close: true }), action.actor))).toBeGreaterThan(64);
});

test('with no actor, everything that is asked about is shown, however far apart', () => {
  const others = [cell(1, 1), figure(39, 2), cell(20, 29)];
  const close = nextShot(START, FRAME, { actor: figure(20, 15), others: [] });
  expect(inSight(nextShot(close, FRAME, { others }), FRAME, others)).toHaveLength(3);
});

test('an actor that is in sight, but low under bare table, is brought up', () => {
  const action = { actor: figure(20, 2), others: [cell(21, 2)] };
  const usual = nextShot(START, FRAME, action);
  const low = panned(usual, FRAME, 0, boxAt(usual, action.actor).bottom - 500);
  expect(inSight(low, FRAME, [action.actor], 10)).toHaveLength(1);
  expect(sightFrom(nextShot(low, FRAME, action), FRAME)({ x: 20, y: 0, z: 0 }).y).toBeLessThan(200);
});

test.each([
  [20, 29],
  [20, 1],
  [1, 15],
  [39, 15],
])('round a panel in the middle, an actor at the edge at %i, %i leaves the middle of the window over the board', (x, z) => {
  const frame = { ...FRAME, panels: [...PANELS.slice(0, 4), area(0, 595, 410, 720), area(320, 190, 960, 490)] };
  const actor = figure(x, z);
  const pose = nextShot(nextShot(START, FRAME, { actor, others: [] }), frame, { actor, others: [] });
  expect(inSight(pose, frame, [actor])).toHaveLength(1);
  expect(Math.min(pose.x, 40 - pose.x, pose.z, 30 - pose.z)).toBeGreaterThan(2);
});

test.each([2, 9])('a tight view comes closer though all was in sight, and keeps a target %i away', (gap) => {
  const action = { actor: figure(20, 15), others: [figure(20 + gap, 15)] };
  const usual = nextShot(START, FRAME, action);
  const tight = nextShot(usual, FRAME, { ...action, tight: true });
  expect(tight.distance).toBeLessThan(usual.distance / 1.2);
  expect(inSight(tight, FRAME, [action.actor, ...action.others])).toHaveLength(2);
  expect(nextShot(tight, FRAME, { ...action, tight: true })).toBe(tight);
});
