import { z } from 'zod';
import type { Seat } from '#shared/game.ts';
import type { Coordinates } from '#shared/hex.ts';
import { idSchema } from '#shared/id.ts';
import { checkCode, type Refuse, reachable, refinement } from '#shared/validate.ts';

/** A hex's number on a slanted grid wide enough for any four boards, so that each direction is one fixed step. */
export type Hex = number;
const WIDTH = 64;
export const HEX_COUNT = 46 * WIDTH;
export const DIRECTIONS = [1, WIDTH, WIDTH - 1, -1, -WIDTH, 1 - WIDTH] as const;

export const hexAt = ([column, row]: Coordinates): Hex => (row + 20) * WIDTH + column - (row >> 1) + 28;

export function coordinatesOf(hex: Hex): Coordinates {
  const row = (hex >> 6) - 20;
  return [(hex & 63) - 28 + (row >> 1), row];
}

export function apart(a: Hex, b: Hex): number {
  const q = (a & 63) - (b & 63);
  const r = (a >> 6) - (b >> 6);
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
}

/** A13: how far a path has taken a fighter from where it began, whichever way it went. */
export const distanceOf = (path: readonly Hex[], began = path[0] ?? 0): number => apart(began, path.at(-1) ?? began);

export const BOARD_COLUMNS = 8;
/** From one board's first row to the next's: five rows, and the row of half hexes between. */
export const BOARD_ROWS = 6;

/** So many leave room for the objective tokens. */
const FEWEST_PLAIN = 15;

function validateRows({ rows }: { rows: string[] }, refuse: Refuse): void {
  const count = (mark: string) => rows.join('').split(mark).length - 1;
  const open = rows.flatMap((marks, row) => [...marks].flatMap((mark, column) => (mark === '#' ? [] : hexAt([column, row]))));
  const around = (hex: Hex) => DIRECTIONS.map((step) => hex + step).filter((other) => open.includes(other));
  if (rows.map((row) => row.length).join() !== '8,7,8,7,8') refuse(['rows'], 'boardRows');
  else if (count('S') !== 7) refuse(['rows'], 'startingHexes');
  else if (count('.') < FEWEST_PLAIN) refuse(['rows'], 'plainHexes', { least: FEWEST_PLAIN });
  else if (reachable(open[0] ?? 0, around).size < open.length) refuse(['rows'], 'walledIn');
}

/** A1. In its rows `.` is plain, `S` a starting hex, `#` blocked and `!` lethal. */
export const boardSchema = z
  .strictObject({
    id: idSchema,
    rows: z.array(z.string().regex(/^[.S#!]{1,8}$/, checkCode('boardMarks'))).length(5),
  })
  .superRefine(refinement(validateRows));
export type Board = z.infer<typeof boardSchema>;

/** A board on the table, placed by its north-western hex. The first lies at 0, 0. */
export const laidSchema = z.strictObject({
  seat: z.int().nonnegative(),
  board: z.string(),
  turned: z.boolean(),
  column: z.int().min(-12).max(12),
  row: z.int().min(-18).max(18),
});
export type Laid = z.infer<typeof laidSchema>;

export const OFF = 0;
export const PLAIN = 1;
export const START = 2;
export const LETHAL = 3;
export const BLOCKED = 4;
const GROUND: Record<string, number> = { '.': PLAIN, S: START, '!': LETHAL, '#': BLOCKED };
export const NOBODY: Seat = -1;

/** The whole hexes that the boards make. The two tables are indexed by hex. */
export interface Field {
  hexes: Hex[];
  blocked: Hex[];
  ground: Uint8Array;
  territory: Int8Array;
}

/** Whether a board lies under a point that is given in half hexes east and in rows south. */
function covered(laid: readonly Laid[], x: number, y: number): boolean {
  for (const { column, row } of laid)
    if (x > 2 * column - 1 && x < 2 * (column + BOARD_COLUMNS) - 1 && y > row - 1 && y < row + BOARD_ROWS - 1) return true;
  return false;
}

function isWhole(laid: readonly Laid[], column: number, row: number): boolean {
  const x = 2 * column + (row & 1);
  const [west, east, north, south] = [x - 0.5, x + 0.5, row - 0.5, row + 0.5];
  return covered(laid, west, north) && covered(laid, east, south) && covered(laid, east, north) && covered(laid, west, south);
}

export function buildField(boards: readonly Board[], laid: readonly Laid[]): Field {
  const field: Field = { hexes: [], blocked: [], ground: new Uint8Array(HEX_COUNT), territory: new Int8Array(HEX_COUNT) };
  const add = (hex: Hex, ground: number, seat: Seat) => {
    field.hexes.push(hex);
    field.ground[hex] = ground;
    field.territory[hex] = seat;
    if (ground === BLOCKED) field.blocked.push(hex);
  };
  for (const { seat, board, turned, column, row } of laid) {
    const rows = boards.find(({ id }) => id === board)?.rows;
    if (!rows) throw new Error(`there is no board "${board}"`);
    for (let south = -1; south < BOARD_ROWS; south++) {
      const line = south < 0 ? undefined : rows[turned ? 4 - south : south];
      for (let east = -(south & 1); east < BOARD_COLUMNS; east++) {
        const hex = hexAt([column + east, row + south]);
        const ground = line && GROUND[line.charAt(turned ? line.length - 1 - east : east)];
        if (ground) add(hex, ground, seat);
        else if (field.ground[hex] === OFF && isWhole(laid, column + east, row + south)) add(hex, PLAIN, NOBODY);
      }
    }
  }
  field.hexes.sort((a, b) => a - b);
  return field;
}
