import { MathUtils, Quaternion, type Vector3 } from 'three';
import { UP } from './shapes.ts';
import type { Pose } from './simulate.ts';

export interface Look extends Pose {
  scale: number;
  /** 1 for a body in play, less for a spent one. */
  light: number;
}

/** A body's look as `time` goes from 0 to 1. */
export type Move = (time: number) => Look;

const { smootherstep, lerp, clamp } = MathUtils;
const arc = (time: number) => 4 * time * (1 - time);

function blend(from: Look, to: Look, share: number, height = 0): Look {
  return {
    position: from.position
      .clone()
      .lerp(to.position, share)
      .addScaledVector(UP, height * arc(share)),
    rotation: from.rotation.clone().slerp(to.rotation, share),
    scale: lerp(from.scale, to.scale, share),
    light: lerp(from.light, to.light, share),
  };
}

export const sameLook = (a: Look, b: Look): boolean =>
  a.position.distanceTo(b.position) < 1e-3 && a.rotation.angleTo(b.rotation) < 1e-2 && a.light === b.light;

/** Turning over, being stacked or being dimmed: a body that turns or travels is lifted clear. */
export function shift(from: Look, to: Look): Move {
  const lifted = from.rotation.angleTo(to.rotation) > 0.1 || from.position.distanceTo(to.position) > 0.1;
  return (time) => blend(from, to, smootherstep(time, 0, 0.75), lifted ? 1.8 : 0);
}

/** Flies at `target`, is gone for a moment, and is back in its place. */
export function hurl(from: Look, to: Look, target: Vector3, delay: number): Move {
  const there = { ...from, position: target, scale: 0.7 };
  return (time) => {
    if (time > 0.7) return { ...to, scale: smootherstep(time, 0.7, 1) };
    const share = clamp((time - delay) / 0.5, 0, 1) ** 2;
    const look = blend(from, there, share, 3.5);
    look.rotation.premultiply(new Quaternion().setFromAxisAngle(UP, share * 7));
    return share < 1 ? look : { ...look, scale: 0 };
  };
}

const PICKED_UP = 0.1;
const SETTLED = 0.74;
const TIDYING = 0.8;

/** Is picked up, follows the simulated `track`, lies a moment, and slides into its place. */
export function tumble(from: Look | undefined, to: Look, track: Pose[]): Move {
  const step = (index: number): Look => ({ ...to, ...track[Math.min(index, track.length - 1)] });
  const start = step(0);
  const end = step(track.length);
  return (time) => {
    if (time < PICKED_UP) return blend(from ?? { ...start, scale: 0 }, start, smootherstep(time, 0, PICKED_UP));
    if (time >= SETTLED) return blend(end, to, smootherstep(time, TIDYING, 1));
    // The fall is shown at nearly its own speed; a long wait for the last body is hurried.
    const share = (time - PICKED_UP) / (SETTLED - PICKED_UP);
    const even = Math.min(track.length - 1, 50);
    const at = even * share + (track.length - 1 - even) * share ** 3;
    return blend(step(Math.floor(at)), step(Math.floor(at) + 1), at % 1);
  };
}
