import { MathUtils } from 'three';
import { centre } from '#shared/hex.ts';
import { type Builder, loop, type Point } from './builder.ts';
import { between, cornersOf, type Field, FLAT, type Spot, type Tile } from './field.ts';
import { mix, PALETTE, type Paint, shade } from './palette.ts';
import { noise } from './random.ts';

/** From the middle of a river to the top of its bank. */
export const BANK = 0.27;
/** The floor of the slab, on which the tiles stand. */
export const BED = -0.22;
const GROOVE = 0.035;

const lifted = ([x, z]: Spot, y: number): Point => [x, y, z];

/** Each side of a hex as a row of spots, finer beside water. Neighbours cut their common side alike, so no crack opens. */
function outline(field: Field, middle: Spot, fine: boolean): Spot[] {
  return loop(cornersOf(middle)).flatMap(([a, b]) => {
    const wet = [middle, between(middle, between(a, b, 0.5), 2)].some((spot) => field.tileAt(spot)?.level === 0);
    const cuts = Math.min(field.toRiver(a), field.toRiver(b)) < 0.4 ? 4 : fine || wet ? 2 : 1;
    return Array.from({ length: cuts }, (_, cut) => between(a, b, cut / cuts));
  });
}

/** Where a tile meets its neighbour: in a groove, or on the bed of a river. */
function foot(field: Field, spot: Spot): Point {
  const wet = 1 - MathUtils.smoothstep(field.toRiver(spot), 0.17, BANK);
  return lifted(spot, field.heightAt(spot) - GROOVE - 0.13 * wet);
}

function isOuter(field: Field, middle: Spot, a: Spot, b: Spot): boolean {
  return !field.tileAt(between(middle, between(a, b, 0.5), 1.1));
}

function cliff(builder: Builder, a: Point, b: Point, top: Paint, bottom: Paint): void {
  builder.face([[a[0], BED, a[2]], [b[0], BED, b[2]], b, a], [bottom, bottom, top, top]);
}

export function landTile(
  builder: Builder,
  field: Field,
  { at, level }: Tile,
  paint: Paint,
  fine: boolean,
  beach: Paint = PALETTE.sand,
): void {
  const middle = centre(at);
  const spokes = outline(field, middle, fine).map((edge) => {
    let reach = 0.95;
    while (reach > FLAT + 0.05 && field.toRiver(between(middle, edge, reach)) < BANK) reach -= 0.02;
    const rim = between(middle, edge, reach);
    const base = foot(field, edge);
    const shore = reach < 0.9 || field.tileAt(between(middle, edge, 1.1))?.level === 0;
    return {
      edge,
      base,
      rim: lifted(rim, field.heightAt(rim)),
      inner: lifted(between(middle, edge, FLAT), level),
      slope: shore ? mix(paint, beach, 0.7) : shade(paint, 0.62),
    };
  });
  builder.face(
    cornersOf(middle, FLAT).map((corner) => lifted(corner, level)),
    shade(paint, 1.04),
  );
  for (const [a, b] of loop(spokes)) {
    builder.face([a.inner, a.rim, b.rim], shade(paint, 0.92 + 0.12 * noise(...a.edge)));
    builder.face([a.inner, b.rim, b.inner], shade(paint, 0.98 + 0.08 * noise(...b.edge)));
    builder.face([a.rim, a.base, b.base, b.rim], [a.slope, a.slope, b.slope, b.slope]);
    if (isOuter(field, middle, a.edge, b.edge)) cliff(builder, a.base, b.base, PALETTE.earth, shade(PALETTE.earth, 0.5));
  }
}

/** For the inner tiles of a very large land: no grooves, and a level middle only under a road. */
export function plainTile(builder: Builder, field: Field, { at, level, crossing }: Tile, paint: Paint): void {
  const corners = cornersOf(centre(at)).map((corner) => foot(field, corner));
  if (crossing) for (const [a, b] of loop(corners)) builder.face([lifted(centre(at), level), a, b], paint);
  else builder.face(corners, paint);
}

/** A sheet of water at height 0, with a beach wherever land adjoins. */
export function waterTile(builder: Builder, field: Field, { at }: Tile, deep: Paint, shallows: Paint, beach: Paint): void {
  const middle = centre(at);
  const spokes = outline(field, middle, true).map((edge) => {
    const base = foot(field, edge);
    const ashore = field.heightAt(edge) > 0.01;
    const inner = between(middle, edge, 0.5 + 0.3 * noise(...edge));
    return { edge, base, ashore, top: lifted(edge, 0), bed: lifted(inner, -0.04), paint: mix(deep, shallows, ashore ? 1 : 0.3) };
  });
  for (const [a, b] of loop(spokes)) {
    const glint = 0.94 + 0.12 * noise(...a.edge);
    builder.face(
      [lifted(middle, 0), a.top, b.top],
      [deep, a.paint, b.paint].map((paint) => shade(paint, glint)),
    );
    if (a.ashore || b.ashore) builder.face([a.bed, a.base, b.base, b.bed], beach);
    if (!isOuter(field, middle, a.edge, b.edge)) continue;
    const brim = ({ edge, base }: typeof a) => lifted(edge, Math.max(0, base[1]));
    cliff(builder, brim(a), brim(b), deep, shade(deep, 0.4));
  }
}
