import type { Vector3 } from 'three';
import { type Area, around, contains, moved, type Size, union } from './areas.ts';
import type { Picture } from './atlas.ts';
import { allBodies, bodiesAt, boxOf, faceOf, type Place } from './bodies.ts';
import { currentSight } from './camera.ts';
import { currentPanels } from './panels.ts';
import { type Claim, layOut, type Shift } from './signLayout.ts';

/** A picture that faces the player, and keeps its size at any zoom. It moves aside for faces and for other signs. */
export interface Sign extends Picture, Place {
  /** It hangs at that end of the figure that stands `at` its point. Otherwise its middle is on the point. */
  on?: 'foot' | 'head';
  /** From there to the picture's middle, in rem, to the right and down. */
  offset?: readonly [number, number];
  /** The point that a click on it means, if it hangs on no figure. With neither, the pointer passes through it. */
  of?: Vector3;
  /** It is hidden where another would move aside. */
  optional?: boolean;
}

/** The signs of one texture, with their sizes in CSS pixels. */
export interface Sheet {
  signs: ({ sign: Sign } & Size)[];
  rem: number;
}

export interface Placed {
  area: Area;
  /** The point that it speaks of, if it has moved too far for that to be plain. */
  tie?: Shift;
}

/** In rem: how far a sign laps over its figure's base, and how far it may move with no line to tie it. */
const [LAP, LOOSE] = [0.25, 0.85];

const sheets = new Map<object, Sheet>();
const lastShifts = new WeakMap<Sign, Shift>();
let offered: Vector3[] = [];
let known: { basis: unknown[]; places: Map<Sheet, (Placed | undefined)[]> } | undefined;

/** The sheet of an `owner` joins the layout, or with none leaves it. Earlier owners have the first pick of places. */
export function setSheet(owner: object, sheet?: Sheet): void {
  if (sheet) sheets.set(owner, sheet);
  else sheets.delete(owner);
  // The old places are still on the screen until the next frame, and a click may fall on them.
  if (known) known.basis = [];
}

/** Tells the signs where the cells that can be chosen are. Keep `points` the same list while they are. */
export function setOffered(points: Vector3[]): void {
  offered = points;
}

function placeAll(size: Size): Map<Sheet, (Placed | undefined)[]> {
  const sight = currentSight();
  const boxes = new Map(allBodies().map((body) => [body, boxOf(sight, body)]));
  const claimOf = ({ sign, width, height }: Sheet['signs'][number], rem: number): Claim & { point: Shift; loose: number } => {
    const seen = sight(sign.at);
    const own = sign.on ? bodiesAt(sign).flatMap((body) => boxes.get(body) ?? []) : [];
    const { top, bottom } = union([around(seen, 0), ...own]);
    const y = sign.on === 'foot' ? bottom + height / 2 - LAP * rem : sign.on === 'head' ? top - height / 2 - 2 : seen.y;
    const [right, down] = sign.offset ?? [0, 0];
    const middle = seen.ahead ? { x: seen.x + right * rem, y: y + down * rem } : { x: -Infinity, y: 0 };
    const point = { x: seen.x, y: sign.on === 'head' ? top + LAP * rem : seen.y };
    const home = around(middle, width / 2, height / 2);
    // Over a unit's heads may stand another unit, and its own bases have room for a sign.
    const spare =
      sign.on === 'head' && sign.fillsCell ? { x: 0, y: Math.round(bottom - height / 2 - LAP * rem - 2 - y) } : undefined;
    return { home, own, spare, optional: sign.optional, last: lastShifts.get(sign), point, loose: LOOSE * rem };
  };
  const all = [...sheets.values()].flatMap((sheet) =>
    sheet.signs.map((each) => ({ sheet, sign: each.sign, ...claimOf(each, sheet.rem) })),
  );
  const faces = allBodies().map((body) => faceOf(sight, body));
  const choices = offered.map(sight).map((seen) => around(seen, seen.scale * 0.45, seen.scale * 0.35));
  const shifts = layOut(all, { ...size, faces, choices, figures: [...boxes.values()], panels: currentPanels() });
  const places = new Map([...sheets.values()].map((sheet): [Sheet, (Placed | undefined)[]] => [sheet, []]));
  for (const [index, { sheet, sign, home, spare, point, loose }] of all.entries()) {
    const shift = shifts[index];
    if (shift) lastShifts.set(sign, shift);
    const tie = shift && shift !== spare && Math.hypot(shift.x, shift.y) > loose ? point : undefined;
    places.get(sheet)?.push(shift && { area: moved(home, shift), tie });
  }
  return places;
}

/** Where each sign of a sheet lies now. All sheets are laid out together, once for each change of what is on the screen. */
export function placesOf(sheet: Sheet, size: Size): (Placed | undefined)[] {
  const basis = [currentSight(), allBodies(), currentPanels(), offered];
  if (!known || basis.some((part, index) => part !== known?.basis[index])) known = { basis, places: placeAll(size) };
  return known.places.get(sheet) ?? [];
}

/** Where the signs that hang on figures lie now. */
export const badgeAreas = (): Area[] =>
  [...(known?.places ?? [])].flatMap(([{ signs }, places]) =>
    signs.flatMap(({ sign }, index) => (sign.on && places[index]?.area) || []),
  );

/** The point that the sign on a pixel speaks of. An optional sign only points or names, so it is passed through. */
export function meantAt(pixel: Shift): Vector3 | undefined {
  for (const [{ signs }, places] of known?.places ?? [])
    for (const [index, { sign }] of signs.entries()) {
      const area = places[index]?.area;
      if (area && !sign.optional && contains(area, around(pixel, 0))) return sign.on ? sign.at : sign.of;
    }
  return undefined;
}
