import type { Seat } from '#shared/game.ts';
import { around, type Coordinates, distance } from '#shared/hex.ts';
import { GROUND, type Hex, TERRAINS, type Terrain } from './constants.ts';

/** B1. Seat 0 sits at the south edge, and seat 1 at the north. */
const ROWS = 9;
export const COORDINATES: Coordinates[] = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: 12 - (row & 1) }, (_, column): Coordinates => [column, row]),
).flat();
export const HEXES = COORDINATES.length;
export const OFF_FIELD: Hex = -1;

export const hexAt = ([column, row]: Coordinates): Hex =>
  row < 0 || row >= ROWS || column < 0 || column >= 12 - (row & 1) ? OFF_FIELD : 12 * row - (row >> 1) + column;
export const coordinatesOf = (hex: Hex): Coordinates => COORDINATES[hex] as Coordinates;

/** The hex that lies for `seat` where `hex` lies for seat 0. It is its own inverse. */
export const facing = (seat: Seat, hex: Hex): Hex => (seat === 1 ? HEXES - 1 - hex : hex);

/** Each seat has its four nearest rows, and the right-hand half of the middle one. */
export const halfOf = (hex: Hex): Seat => (hex < HEXES / 2 ? 1 : 0);
export const inMiddleRow = (hex: Hex): boolean => coordinatesOf(hex)[1] === ROWS >> 1;

const STEPS = COORDINATES.map((place) => around(place).map(hexAt));
const NEIGHBOURS = STEPS.map((hexes) => hexes.filter((hex) => hex !== OFF_FIELD));
const DISTANCES = Uint8Array.from(COORDINATES.flatMap((from) => COORDINATES.map((to) => distance(from, to))));

/** Directions count clockwise from the east. */
export const stepFrom = (hex: Hex, direction: number): Hex => STEPS[hex]?.[direction] ?? OFF_FIELD;
export const neighbours = (hex: Hex): Hex[] => NEIGHBOURS[hex] as Hex[];
export const between = (from: Hex, to: Hex): number => DISTANCES[from * HEXES + to] as number;

const SECTION_BITS = COORDINATES.map(([column, row]) => {
  const x = column + (row & 1) / 2;
  return (x <= 3.5 ? 1 : 0) | (x >= 3.5 && x <= 7.5 ? 2 : 0) | (x >= 7.5 ? 4 : 0);
});

/** One bit for each section that the hex is in, from that seat's left. */
export const sectionsOf = (seat: Seat, hex: Hex): number => SECTION_BITS[facing(seat, hex)] as number;

const BY_LETTER = new Map<string | undefined, Terrain>(TERRAINS.map((terrain) => [GROUND[terrain], terrain]));

/** `ground` has one letter for each hex. */
export const terrainAt = (ground: string, hex: Hex): Terrain => BY_LETTER.get(ground[hex]) ?? 'open';
