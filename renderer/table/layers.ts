import { CustomBlending } from 'three';

/** The order of drawing. Figures lie between `figures` and `outlines`, so marks lie over the land and under a figure. */
export const LAYERS = {
  land: -5,
  table: -4,
  markings: -3.5,
  marks: -3,
  objects: -2,
  overObjects: -1.8,
  bases: -1.5,
  overBases: -1.4,
  flames: -1,
  figures: 0,
  outlines: 0.5,
  overFigures: 1,
  signs: 2,
};

/** Blends without being `transparent`, which would put it after every figure. */
export const PAINTED_ON = { blending: CustomBlending, depthTest: false, depthWrite: false };

/** Ends a vertex shader. It brings a thing so much nearer along the line of sight, where it looks the same. */
export const nearerBy = (distance: number) =>
  `gl_Position = projectionMatrix * vec4(mvPosition.xyz * max(0.7, 1.0 + ${distance.toFixed(2)} / mvPosition.z), 1.0);`;
