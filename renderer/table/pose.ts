import { MathUtils, type PerspectiveCamera, Vector2, type Vector3Like } from 'three';
import { type Area, heightOf, middleOf, type Size, widthOf } from './areas.ts';
import type { Bounds } from './terrain/field.ts';

/** Where the camera looks on the table, and from where. Angles are in radians; a pitch of π/2 looks straight down. */
export interface Pose {
  x: number;
  z: number;
  yaw: number;
  pitch: number;
  distance: number;
}

/** In degrees, from the top of the window to its bottom. */
export const FIELD_OF_VIEW = 24;
export const USUAL_PITCH = 0.84;
export const TOP_PITCH = Math.PI / 2 - 0.001;
const LOWEST_PITCH = 0.42;
export const NEAREST = 10;

/** Points the camera so that what it looks at is half way down the window, and a share of the way `across` it. */
export function aim(camera: PerspectiveCamera, pose: Pose, { width, height }: Size, across = 0.5): void {
  camera.position.setFromSphericalCoords(pose.distance, Math.PI / 2 - pose.pitch, pose.yaw);
  camera.position.x += pose.x;
  camera.position.z += pose.z;
  camera.lookAt(pose.x, 0, pose.z);
  camera.near = pose.distance / 10;
  camera.far = pose.distance * 3 + 80;
  camera.setViewOffset(width, height, width * (0.5 - across), 0, width, height);
  camera.updateMatrixWorld();
}

/** The pixels to a unit of length that is one unit from the camera. */
export const focalLength = ({ height }: Size): number => height / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));

/** Where a point is seen, in CSS pixels, and the pixels to a unit of length there. `ahead` is false behind the camera. */
export type Sight = (point: Vector3Like) => { x: number; y: number; scale: number; ahead: boolean };

/** What a camera would see from a pose. It needs no camera, so many poses can be tried. */
export function sightFrom(pose: Pose, size: Size): Sight {
  const [sinYaw, cosYaw, sinPitch, cosPitch] = [
    Math.sin(pose.yaw),
    Math.cos(pose.yaw),
    Math.sin(pose.pitch),
    Math.cos(pose.pitch),
  ];
  const focal = focalLength(size);
  return ({ x, y, z }) => {
    const right = (x - pose.x) * cosYaw - (z - pose.z) * sinYaw;
    const toward = (x - pose.x) * sinYaw + (z - pose.z) * cosYaw;
    const depth = pose.distance - toward * cosPitch - y * sinPitch;
    const scale = focal / Math.max(depth, pose.distance / 10);
    const down = toward * sinPitch - y * cosPitch;
    return { x: size.width / 2 + right * scale, y: size.height / 2 + down * scale, scale, ahead: depth > 0 };
  };
}

/** The pose whose view lies so many pixels farther to the right and down. */
export function panned(pose: Pose, size: Size, right: number, down: number): Pose {
  const pixel = pose.distance / focalLength(size);
  const step = new Vector2(right * pixel, (down * pixel) / Math.sin(pose.pitch)).rotateAround(new Vector2(), -pose.yaw);
  return { ...pose, x: pose.x + step.x, z: pose.z + step.y };
}

/** Something on the table, as the area that it takes on the screen. */
export type Outline = (sight: Sight) => Area;

/** Pans until `shift`, which says how far the outline has still to go on the screen, is met. Perspective takes a few rounds. */
export function shifted(from: Pose, size: Size, outline: Outline, shift: (seen: Area) => { x: number; y: number }): Pose {
  let pose = from;
  for (let round = 0; round < 8; round++) {
    const { x, y } = shift(outline(sightFrom(pose, size)));
    if (Math.abs(x) + Math.abs(y) < 0.25) break;
    // A long step could overshoot, and leave the outline behind the camera.
    pose = panned(pose, size, -x, MathUtils.clamp(-y, -size.height, size.height));
  }
  return pose;
}

export const centred = (from: Pose, size: Size, outline: Outline, area: Area): Pose =>
  shifted(from, size, outline, (seen) => ({ x: middleOf(area).x - middleOf(seen).x, y: middleOf(area).y - middleOf(seen).y }));

/** The nearest pose, at the same angles, from which the outline lies within the area. */
export function fitted(from: Pose, size: Size, outline: Outline, area: Area): Pose {
  let pose = centred(from, size, outline, area);
  for (let round = 0; round < 12; round++) {
    const seen = outline(sightFrom(pose, size));
    const excess = Math.max(widthOf(seen) / widthOf(area), heightOf(seen) / heightOf(area));
    const distance = Math.max(NEAREST, pose.distance * Math.min(2, excess));
    if (Math.abs(distance / pose.distance - 1) < 0.0005) break;
    pose = centred({ ...pose, distance }, size, outline, area);
  }
  return pose;
}

/** Keeps a move of the player's over the board and within reach. It may stay as far out as the pose that it began `from`. */
export function limited(pose: Pose, from: Pose, { west, east, north, south }: Bounds, farthest: number): Pose {
  const within = (part: keyof Pose, least: number, most: number) =>
    MathUtils.clamp(pose[part], Math.min(least, from[part]), Math.max(most, from[part]));
  return {
    x: within('x', west, east),
    z: within('z', north, south),
    yaw: pose.yaw,
    pitch: within('pitch', LOWEST_PITCH, TOP_PITCH),
    distance: within('distance', NEAREST, farthest),
  };
}
