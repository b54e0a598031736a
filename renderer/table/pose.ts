import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { Bounds } from './terrain/field.ts';

/** Where the camera looks on the table, and from where. Angles are in radians; a pitch of π/2 looks straight down. */
export interface Pose {
  x: number;
  z: number;
  yaw: number;
  pitch: number;
  distance: number;
}

/** In CSS pixels from the window's top left corner. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Frame {
  width: number;
  height: number;
  /** The part of the window that no panel covers. */
  clear: Area;
  bounds: Bounds;
}

export const USUAL_PITCH = 0.84;
export const TOP_PITCH = Math.PI / 2 - 0.001;
const LOWEST_PITCH = 0.42;
const NEAREST = 14;

/** Points the camera so that what it looks at lies in the middle of the clear area. */
export function aim(camera: PerspectiveCamera, pose: Pose, { width, height, clear }: Omit<Frame, 'bounds'>): void {
  camera.position.setFromSphericalCoords(pose.distance, Math.PI / 2 - pose.pitch, pose.yaw);
  camera.position.x += pose.x;
  camera.position.z += pose.z;
  camera.lookAt(pose.x, 0, pose.z);
  camera.near = pose.distance / 10;
  camera.far = pose.distance * 3 + 80;
  camera.setViewOffset(
    width,
    height,
    (width - clear.left - clear.right) / 2,
    (height - clear.top - clear.bottom) / 2,
    width,
    height,
  );
  camera.updateMatrixWorld();
}

export function project(camera: PerspectiveCamera, point: Vector3, { width, height }: Pick<Frame, 'width' | 'height'>) {
  const { x, y, z } = point.clone().project(camera);
  return { x: ((x + 1) / 2) * width, y: ((1 - y) / 2) * height, ahead: Math.abs(z) < 1 };
}

/** The nearest pose, at this pitch and facing north, from which the whole board lies in the clear area. */
export function fitted(lens: PerspectiveCamera, frame: Frame, pitch: number): Pose {
  const camera = lens.clone();
  const { west, east, north, south } = frame.bounds;
  const { left, top, right, bottom } = frame.clear;
  const pose = { x: (west + east) / 2, z: (north + south) / 2, yaw: 0, pitch, distance: (east - west) * 2 };
  // Perspective makes the near edge larger, so the distance and the aim are refined in turn.
  for (let round = 0; round < 16; round++) {
    aim(camera, pose, frame);
    const far = project(camera, new Vector3(west, 0.8, north), frame);
    const near = project(camera, new Vector3(east, 0, south), frame);
    const tall = near.y - far.y;
    pose.z += (((near.y + far.y - top - bottom) / 2) * (south - north)) / tall;
    pose.distance *= Math.max(tall / (bottom - top), (2 * near.x - left - right) / (right - left));
  }
  return pose;
}

export function limited(pose: Pose, { west, east, north, south }: Bounds, farthest: number): Pose {
  return {
    ...pose,
    x: MathUtils.clamp(pose.x, west, east),
    z: MathUtils.clamp(pose.z, north, south),
    pitch: MathUtils.clamp(pose.pitch, LOWEST_PITCH, TOP_PITCH),
    distance: MathUtils.clamp(pose.distance, Math.min(NEAREST, farthest), farthest),
  };
}
