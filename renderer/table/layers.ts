import { CustomBlending } from 'three';

/** The order of drawing. Figures are at 0, so marks and names lie over the land and under a figure. */
export const LAYERS = { land: -5, table: -4, markings: -3.5, marks: -3, objects: -2, signs: -1, overFigures: 1 };

/** Blends without being `transparent`, which would put it after every figure. */
export const PAINTED_ON = { blending: CustomBlending, depthTest: false, depthWrite: false };
