// biome-ignore-all format: a shape reads best on one line
import type { Part } from '#shared/figure.ts';
import type { Point } from './meshBuilder.ts';

export interface Build {
  /** The height of the belt. */
  hip: number;
  /** From the belt to the shoulders. */
  back: number;
  /** Half widths. */
  chest: number;
  waist: number;
  /** The radius of an arm, and its length. */
  limb: number;
  reach: number;
  /** The radius of the head. */
  head: number;
  /** How far the head juts, as a share of its radius. */
  hunch: number;
  /** The scale of what it holds. */
  grip: number;
}

export const BUILDS: Record<Part<'build'>, Build> = {
  small: { hip: 0.26, back: 0.24, chest: 0.14, waist: 0.125, limb: 0.04, reach: 0.25, head: 0.185, hunch: 0.2, grip: 0.8 },
  slim: { hip: 0.5, back: 0.3, chest: 0.155, waist: 0.1, limb: 0.045, reach: 0.32, head: 0.175, hunch: 0, grip: 1 },
  sturdy: { hip: 0.45, back: 0.35, chest: 0.215, waist: 0.155, limb: 0.06, reach: 0.33, head: 0.175, hunch: 0.05, grip: 1 },
  stout: { hip: 0.27, back: 0.32, chest: 0.26, waist: 0.25, limb: 0.072, reach: 0.3, head: 0.185, hunch: 0.2, grip: 1.05 },
  hulking: { hip: 0.42, back: 0.5, chest: 0.34, waist: 0.25, limb: 0.1, reach: 0.48, head: 0.175, hunch: 0.9, grip: 1.3 },
  skeletal: { hip: 0.48, back: 0.32, chest: 0.16, waist: 0.095, limb: 0.027, reach: 0.36, head: 0.17, hunch: 0.2, grip: 1 },
};

/** Where a hand is from its shoulder, in arm's lengths with +x outward, and how it turns what it holds. */
export interface Arm {
  hand: Point;
  turn: Point;
}

const UPRIGHT: Arm = { hand: [0.6, -0.45, 0.45], turn: [0.03, 0, -0.08] };
const READY: Arm = { hand: [0.5, -0.5, 0.6], turn: [0.25, 0, -0.42] };
const WARDING: Arm = { hand: [0.25, -0.55, 0.65], turn: [-0.1, 0.4, -0.05] };
const REACHING: Arm = { hand: [0.4, -0.15, 0.9], turn: [0.6, 0, -0.3] };
const HANGING: Arm = { hand: [0.45, -0.8, 0.35], turn: [0.6, 0, -0.55] };

export const POSES: Record<Part<'pose'>, { right: Arm; left: Arm; twist: number }> = {
  stand: { right: UPRIGHT, left: { hand: [0.35, -0.7, 0.45], turn: [0, 0.4, -0.1] }, twist: 0 },
  guard: { right: READY, left: WARDING, twist: -0.12 },
  raise: { right: { hand: [0.8, 0.35, 0.3], turn: [-0.1, 0, -0.1] }, left: WARDING, twist: -0.15 },
  cast: { right: UPRIGHT, left: { hand: [0.7, -0.15, 0.6], turn: [0, 0, 0] }, twist: -0.1 },
  aim: { right: { hand: [-0.7, -0.25, 0.7], turn: [0, 0, 0] }, left: { hand: [0.8, -0.15, 0.55], turn: [0, -0.1, 0.12] }, twist: -0.15 },
  reach: { right: REACHING, left: { ...REACHING, hand: [0.55, 0.1, 0.75] }, twist: 0.1 },
  loom: { right: HANGING, left: HANGING, twist: 0.1 },
  brandish: { right: { hand: [0.85, 0.15, 0.35], turn: [0.1, 0, -0.3] }, left: { hand: [0.75, -0.45, 0.45], turn: [0.3, 0, -0.7] }, twist: 0.12 },
};
