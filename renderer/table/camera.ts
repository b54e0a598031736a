import { invalidate } from '@react-three/fiber';
import { MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import { same } from '#shared/game.ts';
import { aim, type Frame, fitted, limited, type Pose, project, TOP_PITCH, USUAL_PITCH } from './pose.ts';

/** It outlives any one canvas, so a new context shows the same view. `manual` stops react-three-fiber from changing its projection. */
export const camera = Object.assign(new PerspectiveCamera(24), { manual: true });

interface CameraState {
  frame: Frame;
  pose: Pose;
  goal: Pose;
  farthest: number;
  /** The pitch at which the whole board is framed, until the player moves the camera. A resized window then frames it anew. */
  framed: number | null;
  movedAt: number;
}

const PARTS = ['x', 'z', 'yaw', 'pitch', 'distance'] as const;
/** Nearer than this to its goal, a part has arrived. */
const NEAR_ENOUGH = { x: 0.01, z: 0.01, yaw: 0.0008, pitch: 0.0008, distance: 0.03 };
const EASING = 9;

let current: CameraState | undefined;
const watchers = new Set<() => void>();

function show({ pose, frame }: CameraState): void {
  aim(camera, pose, frame);
  for (const watcher of watchers) watcher();
  invalidate();
}

function setGoal(state: CameraState, change: Partial<Pose>, framed: number | null = null): void {
  state.goal = limited({ ...state.goal, ...change }, state.frame.bounds, state.farthest);
  state.framed = framed;
  state.movedAt = Math.max(state.movedAt, performance.now() - 16);
  invalidate();
}

/** What the game does to the camera is an animation like any other, so at instant speed it is a cut. */
function cutIfInstant(state: CameraState): void {
  if (useSettings.getState().speed !== 'instant') return;
  state.pose = state.goal;
  show(state);
}

/** Tells the camera what to frame. It keeps its place while the bounds are the same, and glides after a board that `grows`. */
export function setFrame(frame: Frame, grows = false): void {
  const grown = grows && !same(current?.frame.bounds, frame.bounds) ? current : undefined;
  const kept = same(current?.frame.bounds, frame.bounds) ? current : grown;
  const framed = kept ? kept.framed : USUAL_PITCH;
  const pose = kept && framed === null ? kept.goal : fitted(camera, frame, framed ?? USUAL_PITCH);
  const farthest = fitted(camera, frame, TOP_PITCH).distance * 1.15;
  current = { frame, pose: grown?.pose ?? pose, goal: pose, framed, farthest, movedAt: performance.now() };
  cutIfInstant(current);
  show(current);
}

/** For a camera that stands still: the next `setFrame` begins afresh. */
export function dropFrame(): void {
  current = undefined;
}

/** Moves the camera toward its goal; called before each frame. */
export function ease(): void {
  if (!current || current.pose === current.goal) return;
  const { pose, goal, movedAt } = current;
  current.movedAt = performance.now();
  const share = reducedMotion() ? 1 : 1 - Math.exp((EASING * (movedAt - current.movedAt)) / 1000);
  const next = { ...pose };
  for (const part of PARTS) next[part] = MathUtils.lerp(pose[part], goal[part], share);
  const arrived = PARTS.every((part) => Math.abs(next[part] - goal[part]) < NEAR_ENOUGH[part]);
  current.pose = arrived ? goal : next;
  show(current);
}

/** Calls back whenever the view changes, until the function that it returns is called. */
export function watchCamera(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** In CSS pixels. `ahead` is false for a point behind the camera. */
export const toScreen = (point: Vector3) => project(camera, point, current?.frame ?? { width: innerWidth, height: innerHeight });

/** Where the line of sight through a pixel meets the ground. */
export function toGround(x: number, y: number, heightAt: (spot: [x: number, z: number]) => number = () => 0): Vector3 | null {
  if (!current) return null;
  const sight = new Raycaster();
  sight.setFromCamera(new Vector2((2 * x) / current.frame.width - 1, 1 - (2 * y) / current.frame.height), camera);
  const [point, plane] = [new Vector3(), new Plane(new Vector3(0, 1, 0))];
  // The ground slopes gently, so a few guesses at its height settle.
  for (let guess = 0; guess < 4; guess++) {
    if (!sight.ray.intersectPlane(plane, point)) return null;
    plane.constant = -heightAt([point.x, point.z]);
  }
  return point;
}

export function orbit(yaw: number, pitch: number): void {
  if (current) setGoal(current, { yaw: current.goal.yaw + yaw, pitch: current.goal.pitch + pitch });
}

/** Moves the view by so many pixels, to the right and down. */
export function pan(right: number, down: number): void {
  if (!current) return;
  const { x, z, yaw, pitch, distance } = current.goal;
  const pixel = (2 * distance * Math.tan(MathUtils.degToRad(camera.fov / 2))) / current.frame.height;
  const step = new Vector2(right * pixel, (down * pixel) / Math.sin(pitch)).rotateAround(new Vector2(), -yaw);
  setGoal(current, { x: x + step.x, z: z + step.y });
}

/** A factor below 1 comes closer. `about` keeps its place on the screen. */
export function zoom(factor: number, about?: Vector3 | null): void {
  if (!current) return;
  const { x, z, distance } = current.goal;
  setGoal(current, { distance: distance * factor });
  const share = 1 - current.goal.distance / distance;
  if (about) setGoal(current, { x: MathUtils.lerp(x, about.x, share), z: MathUtils.lerp(z, about.z, share) });
}

/** Brings a point into the clear area, if it is not there already. */
export function reveal(point: Vector3): void {
  if (!current || current.framed !== null) return;
  const settled = camera.clone();
  aim(settled, current.goal, current.frame);
  const { x, y, ahead } = project(settled, point, current.frame);
  const { left, top, right, bottom } = current.frame.clear;
  const margin = (bottom - top) / 10;
  const seen = ahead && x > left + margin && x < right - margin && y > top + 2 * margin && y < bottom - margin;
  if (seen) return;
  setGoal(current, { x: point.x, z: point.z });
  cutIfInstant(current);
}

/** Shows where something is happening, unless the player has asked the camera to stay. */
export function follow(point: Vector3): void {
  if (useSettings.getState().followAction) reveal(point);
}

function frameBoard(pitch: number): void {
  if (!current) return;
  const turns = Math.round(current.goal.yaw / (2 * Math.PI));
  const pose = fitted(camera, current.frame, pitch);
  setGoal(current, { ...pose, yaw: turns * 2 * Math.PI }, pitch);
}

export const topView = (): void => frameBoard(TOP_PITCH);
export const resetView = (): void => frameBoard(USUAL_PITCH);
