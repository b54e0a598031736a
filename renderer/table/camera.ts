import { invalidate } from '@react-three/fiber';
import { MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import { same } from '#shared/game.ts';
import { aim, type Frame, fitted, limited, type Pose, project, TOP_PITCH, USUAL_PITCH } from './pose.ts';

/** It outlives any one canvas, so a new context shows the same view. `manual` keeps react-three-fiber's hands off its lens. */
export const camera = Object.assign(new PerspectiveCamera(24), { manual: true });

interface Mount {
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

let mount: Mount | undefined;
const watchers = new Set<() => void>();

function show({ pose, frame }: Mount): void {
  aim(camera, pose, frame);
  for (const watcher of watchers) watcher();
  invalidate();
}

function head(own: Mount, change: Partial<Pose>, framed: number | null = null): void {
  own.goal = limited({ ...own.goal, ...change }, own.frame.bounds, own.farthest);
  own.framed = framed;
  own.movedAt = Math.max(own.movedAt, performance.now() - 16);
  invalidate();
}

/** What the game does to the camera is an animation like any other, so at instant speed it is a cut. */
function cutIfInstant(own: Mount): void {
  if (useSettings.getState().speed !== 'instant') return;
  own.pose = own.goal;
  show(own);
}

/** Tells the camera what it films. It keeps its place while the bounds are the same, and glides after a board that `grows`. */
export function setFrame(frame: Frame, grows = false): void {
  const grown = grows && !same(mount?.frame.bounds, frame.bounds) ? mount : undefined;
  const kept = same(mount?.frame.bounds, frame.bounds) ? mount : grown;
  const framed = kept ? kept.framed : USUAL_PITCH;
  const pose = kept && framed === null ? kept.goal : fitted(camera, frame, framed ?? USUAL_PITCH);
  const farthest = fitted(camera, frame, TOP_PITCH).distance * 1.15;
  mount = { frame, pose: grown?.pose ?? pose, goal: pose, framed, farthest, movedAt: performance.now() };
  cutIfInstant(mount);
  show(mount);
}

/** For a camera that stands still: the next `setFrame` begins afresh. */
export function dropFrame(): void {
  mount = undefined;
}

/** Moves the camera toward its goal; called before each frame. */
export function ease(): void {
  if (!mount || mount.pose === mount.goal) return;
  const { pose, goal, movedAt } = mount;
  mount.movedAt = performance.now();
  const share = reducedMotion() ? 1 : 1 - Math.exp((EASING * (movedAt - mount.movedAt)) / 1000);
  const next = { ...pose };
  for (const part of PARTS) next[part] = MathUtils.lerp(pose[part], goal[part], share);
  const arrived = PARTS.every((part) => Math.abs(next[part] - goal[part]) < NEAR_ENOUGH[part]);
  mount.pose = arrived ? goal : next;
  show(mount);
}

/** Calls back whenever the view changes, until the function that it returns is called. */
export function watchCamera(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** In CSS pixels. `ahead` is false for a point behind the camera. */
export const toScreen = (point: Vector3) => project(camera, point, mount?.frame ?? { width: innerWidth, height: innerHeight });

/** Where the line of sight through a pixel meets the ground. */
export function toGround(x: number, y: number, heightAt: (spot: [x: number, z: number]) => number = () => 0): Vector3 | null {
  if (!mount) return null;
  const sight = new Raycaster();
  sight.setFromCamera(new Vector2((2 * x) / mount.frame.width - 1, 1 - (2 * y) / mount.frame.height), camera);
  const [point, plane] = [new Vector3(), new Plane(new Vector3(0, 1, 0))];
  // The ground slopes gently, so a few guesses at its height settle.
  for (let guess = 0; guess < 4; guess++) {
    if (!sight.ray.intersectPlane(plane, point)) return null;
    plane.constant = -heightAt([point.x, point.z]);
  }
  return point;
}

export function orbit(yaw: number, pitch: number): void {
  if (mount) head(mount, { yaw: mount.goal.yaw + yaw, pitch: mount.goal.pitch + pitch });
}

/** Moves the view by so many pixels, to the right and down. */
export function pan(right: number, down: number): void {
  if (!mount) return;
  const { x, z, yaw, pitch, distance } = mount.goal;
  const pixel = (2 * distance * Math.tan(MathUtils.degToRad(camera.fov / 2))) / mount.frame.height;
  const step = new Vector2(right * pixel, (down * pixel) / Math.sin(pitch)).rotateAround(new Vector2(), -yaw);
  head(mount, { x: x + step.x, z: z + step.y });
}

/** A factor below 1 comes closer. `about` keeps its place on the screen. */
export function zoom(factor: number, about?: Vector3 | null): void {
  if (!mount) return;
  const { x, z, distance } = mount.goal;
  head(mount, { distance: distance * factor });
  const share = 1 - mount.goal.distance / distance;
  if (about) head(mount, { x: MathUtils.lerp(x, about.x, share), z: MathUtils.lerp(z, about.z, share) });
}

/** Brings a point into the clear area, if it is not there already. */
export function reveal(point: Vector3): void {
  if (!mount || mount.framed !== null) return;
  const settled = camera.clone();
  aim(settled, mount.goal, mount.frame);
  const { x, y, ahead } = project(settled, point, mount.frame);
  const { left, top, right, bottom } = mount.frame.clear;
  const margin = (bottom - top) / 10;
  const seen = ahead && x > left + margin && x < right - margin && y > top + 2 * margin && y < bottom - margin;
  if (seen) return;
  head(mount, { x: point.x, z: point.z });
  cutIfInstant(mount);
}

/** Shows where something is happening, unless the player has asked the camera to stay. */
export function follow(point: Vector3): void {
  if (useSettings.getState().followAction) reveal(point);
}

function frameBoard(pitch: number): void {
  if (!mount) return;
  const turns = Math.round(mount.goal.yaw / (2 * Math.PI));
  const pose = fitted(camera, mount.frame, pitch);
  head(mount, { ...pose, yaw: turns * 2 * Math.PI }, pitch);
}

export const topView = (): void => frameBoard(TOP_PITCH);
export const resetView = (): void => frameBoard(USUAL_PITCH);
