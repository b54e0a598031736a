import { Color } from 'three';

export const PALETTE = {
  grass: '#a9b957',
  moss: '#5a8443',
  heath: '#b39a52',
  scree: '#8d8890',
  earth: '#6f5238',
  sand: '#d9c690',
  road: '#e2cc9a',
  rut: '#a5824f',
  shallows: '#6dbcc0',
  river: '#4aa3c2',
  deep: '#2f7fa6',
  foam: '#cfeceb',
  pine: '#2f6c46',
  leaf: '#5f9a3e',
  autumn: '#d3a93c',
  bark: '#5b4030',
  wheat: '#e8c25a',
  rock: '#8f8c99',
  snow: '#f4f3f6',
  stone: '#d5ccb9',
  darkStone: '#85828c',
  plaster: '#f3e6c8',
  timber: '#6b482e',
  thatch: '#d3a24a',
  tile: '#c2503a',
  slate: '#4a6694',
  copper: '#4fa391',
  gold: '#f0c454',
  shadow: '#2b2430',
  lamplight: '#ffd873',
} as const;

export type Paint = Color | string;

const PARSED = new Map<string, Color>();

/** It is shared, so it must not be changed. Parsing a paint takes longer than drawing with it. */
export function colourOf(paint: Paint): Color {
  if (typeof paint !== 'string') return paint;
  const colour = PARSED.get(paint) ?? new Color(paint);
  PARSED.set(paint, colour);
  return colour;
}

export const mix = (from: Paint, to: Paint, share: number): Color => colourOf(from).clone().lerp(colourOf(to), share);
export const shade = (paint: Paint, brightness: number): Color => colourOf(paint).clone().multiplyScalar(brightness);
