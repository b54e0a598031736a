import { MathUtils, Vector3 } from 'three';

/** Where a miniature is at rest. */
export interface Stance {
  at: Vector3;
  /** 0 faces south, and a quarter turn faces east. */
  heading: number;
  scale: number;
  /** 1 lies on its side. */
  lying: number;
}

/** A stance, and what a motion adds to it. */
export interface Posture extends Stance {
  /** Forward, in radians. */
  lean: number;
  /** Above 1 it is tall and thin. */
  stretch: number;
  /** 1 is the bottom of a wingbeat. */
  beat: number;
}

/** The longest that each motion takes, in milliseconds, however long its event is shown. */
export const MOTION_TIMES = {
  slide: 420,
  hop: 450,
  leap: 1100,
  fly: 1600,
  land: 2400,
  appear: 650,
  rise: 1400,
  lunge: 650,
  flinch: 650,
  brace: 550,
  cheer: 520,
};
export type MotionKind = keyof typeof MOTION_TIMES;

/** A new `id` plays it again. It is hurried to fit `duration`, in milliseconds. */
export interface Motion {
  kind: MotionKind;
  id: number;
  duration: number;
}

const { lerp, smoothstep, euclideanModulo } = MathUtils;
const arc = (time: number) => 4 * time * (1 - time);
/** Rises from 0 at `start` to 1 at `peak`, and is 0 again at `end`. */
const pulse = (time: number, start: number, peak: number, end: number) =>
  smoothstep(time, start, peak) - smoothstep(time, peak, end);
const turned = (from: number, to: number, share: number) =>
  from + (euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI) * share;
const beats = (time: number, count: number) => Math.sin(time * count * Math.PI) ** 2;

function advance(posture: Posture, distance: number): void {
  posture.at.add(new Vector3(Math.sin(posture.heading), 0, Math.cos(posture.heading)).multiplyScalar(distance * posture.scale));
}

/** Through the air by `height`, turning toward where it goes, and squashing as it lands. */
function bound(posture: Posture, time: number, way: Vector3, height: number): void {
  const flight = Math.min(1, time / 0.85);
  posture.at.y += arc(flight) * height;
  posture.stretch = 1 + arc(flight) * 0.08 - pulse(time, 0.8, 0.9, 1) * 0.14;
  posture.lean = arc(flight) * 0.18;
  if (way.lengthSq() > 0.5) posture.heading = turned(posture.heading, Math.atan2(way.x, way.z), pulse(time, 0, 0.4, 1) * 0.6);
}

const FLOURISHES: Record<MotionKind, (posture: Posture, time: number, way: Vector3) => void> = {
  slide() {},
  hop: (posture, time, way) => bound(posture, time, way, 0.6),
  leap: (posture, time, way) => bound(posture, time, way, 1 + way.length() * 0.22),
  cheer: (posture, time, way) => bound(posture, time, way, 0.35),
  fly(posture, time, way) {
    bound(posture, time, way, 1.5);
    posture.beat = beats(time, 3);
  },
  land(posture, time) {
    const aloft = Math.max(0, 1 - time / 0.85) ** 2;
    posture.at.y += aloft * 9;
    advance(posture, aloft * -7);
    posture.scale *= smoothstep(time, 0, 0.15);
    posture.lean = aloft * 0.7 - pulse(time, 0.4, 0.7, 0.9) * 0.2;
    posture.stretch = 1 - pulse(time, 0.8, 0.88, 1) * 0.1;
    posture.beat = beats(time, 4);
  },
  appear(posture, time) {
    posture.scale *= smoothstep(time, 0, 0.5);
    posture.at.y += (1 - smoothstep(time, 0.2, 0.75)) * 0.9;
    posture.stretch = 1 - pulse(time, 0.65, 0.8, 1) * 0.16;
  },
  /** Out of the ground, swaying. */
  rise(posture, time) {
    const buried = 1 - smoothstep(time, 0, 0.9);
    posture.at.y -= buried * 1.4 * posture.scale;
    posture.scale *= smoothstep(time, 0, 0.4);
    posture.heading += Math.sin(time * 18) * buried * 0.4;
  },
  lunge(posture, time) {
    const thrust = pulse(time, 0.25, 0.42, 1) - pulse(time, 0, 0.22, 0.35) * 0.35;
    advance(posture, thrust * 0.32);
    posture.lean = thrust * 0.35;
    posture.beat = Math.max(0, thrust);
  },
  flinch(posture, time) {
    const recoil = pulse(time, 0, 0.14, 0.8);
    advance(posture, recoil * -0.16);
    posture.lean = recoil * -0.4;
    posture.heading += Math.sin(time * 30) * recoil * 0.12;
  },
  brace(posture, time) {
    posture.stretch = 1 - pulse(time, 0, 0.2, 0.8) * 0.14;
    posture.lean = pulse(time, 0, 0.2, 0.8) * 0.12;
  },
};

/** The stance between two others, as `time` runs from 0 to 1. */
export function stanceBetween(from: Stance, to: Stance, time: number): Stance {
  const share = smoothstep(time, 0, 0.85);
  // A fall gathers speed, and bounces once.
  const fall = Math.min(1, time / 0.6) ** 2 - pulse(time, 0.6, 0.72, 0.88) * 0.1;
  return {
    at: from.at.clone().lerp(to.at, share),
    heading: turned(from.heading, to.heading, share),
    scale: lerp(from.scale, to.scale, share),
    lying: lerp(from.lying, to.lying, to.lying > from.lying ? fall : share),
  };
}

export function postureAt(kind: MotionKind, from: Stance, to: Stance, time: number): Posture {
  const posture = { ...stanceBetween(from, to, time), lean: 0, stretch: 1, beat: 0 };
  if (time < 1) FLOURISHES[kind](posture, time, to.at.clone().sub(from.at));
  return posture;
}
