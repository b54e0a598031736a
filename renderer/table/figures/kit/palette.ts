import type { Paint } from '#shared/figure.ts';

/** Red, green and blue from 0 to 1, as on a screen. A glowing colour ignores the light. */
export interface Tint {
  rgb: readonly [number, number, number];
  glows: boolean;
}
export type Colour = Paint | Tint;

const PALETTE: Record<Paint, string> = {
  fair: '#f0bf9a',
  tan: '#cf9265',
  umber: '#8d5a3c',
  white: '#f3eee2',
  bone: '#e2d5b0',
  sand: '#cdb07a',
  ash: '#a9a7a3',
  stone: '#84837e',
  slate: '#596273',
  coal: '#3a3742',
  black: '#1c181e',
  steel: '#b9c6d2',
  iron: '#717c8b',
  gold: '#ecb73e',
  bronze: '#b67d38',
  leather: '#8a5630',
  wood: '#6e4a2c',
  bark: '#4b3424',
  ginger: '#d2682a',
  ochre: '#d39c3c',
  red: '#c5372c',
  wine: '#7c2232',
  rose: '#d98585',
  violet: '#7a4fb0',
  plum: '#4a2e63',
  blue: '#3569bd',
  navy: '#273a68',
  teal: '#2a9a96',
  ice: '#aee0f0',
  green: '#4c8f3f',
  pine: '#285a3c',
  moss: '#7f9a45',
  sage: '#9db394',
  flame: '#ff8a24',
  spark: '#ffe27a',
  venom: '#a6f05a',
  aether: '#7fe9ff',
  hex: '#d98cff',
};

export function fromHex(hex: string): Tint {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return { rgb: [channel(1), channel(3), channel(5)], glows: false };
}

export const tint = (colour: Colour): Tint => (typeof colour === 'string' ? fromHex(PALETTE[colour]) : colour);
export const glow = (colour: Colour): Tint => ({ ...tint(colour), glows: true });

export function mix(from: Colour, to: Colour, share: number): Tint {
  const [a, b] = [tint(from), tint(to)];
  const channel = (index: 0 | 1 | 2) => a.rgb[index] + (b.rgb[index] - a.rgb[index]) * share;
  return { rgb: [channel(0), channel(1), channel(2)], glows: a.glows };
}

export const dark = (colour: Colour, share = 0.3): Tint => mix(colour, 'black', share);
export const pale = (colour: Colour, share = 0.3): Tint => mix(colour, 'white', share);
