import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import { loop, type Point, pairs } from '#renderer/table/terrain/builder.ts';
import { apart, bearingOf, between, cornersOf, curveThrough, type Spot, toward } from '#renderer/table/terrain/field.ts';
import { leftOf } from '#renderer/table/terrain/ways.ts';
import { type Cell, type Grid, type Outline, type Surface, spotOf } from './grid.ts';
import { type Band, INK, type Mark, WHITE } from './marks.ts';

type Corner = readonly [point: Point, opacity: number];

const ORIGIN: Spot = [0, 0];
const CORNERS: Record<Outline, Spot[]> = {
  // With its corners cut, which looks rounded.
  hexagon: loop(cornersOf(ORIGIN)).flatMap(([a, b]) => [between(a, b, 0.12), between(a, b, 0.88)]),
  square: [0.5, 1.5, 2.5, 3.5].map((turn) => toward(ORIGIN, (turn * Math.PI) / 2, Math.SQRT1_2)),
  diamond: [0, 1, 2, 3].map((turn) => toward(ORIGIN, (turn * Math.PI) / 2, 0.5)),
};

/** The same cells are marked at prompt after prompt, and finding the ground's height is most of the work. */
const RINGS = new WeakMap<Surface, Map<string, Point[]>>();

class MarkBuilder {
  readonly positions: number[] = [];
  readonly colours: number[] = [];

  constructor(private readonly grid: Grid) {}

  private on(spot: Spot): Point {
    return [spot[0], this.grid.surface.heightAt(spot) + 0.02, spot[1]];
  }

  private ring([x, z]: Spot, outline: Outline, reach: number): Point[] {
    const rings = RINGS.get(this.grid.surface) ?? new Map<string, Point[]>();
    const key = `${outline} ${x} ${z} ${reach}`;
    const ring = rings.get(key) ?? CORNERS[outline].map(([east, south]) => this.on([x + east * reach, z + south * reach]));
    RINGS.set(this.grid.surface, rings.set(key, ring));
    return ring;
  }

  /** A polygon, as a fan of triangles from its first corner. */
  private fill([first, ...rest]: Corner[], colour: Color): void {
    if (!first) return;
    for (const [second, third] of pairs(rest)) {
      for (const [point, opacity] of [first, second, third]) {
        this.positions.push(point[0], point[1], point[2]);
        this.colours.push(colour.r, colour.g, colour.b, opacity);
      }
    }
  }

  private band(at: Spot, { reach, paint, opacity, outline = this.grid.outline }: Band): void {
    const colour = new Color(paint);
    const rim = this.ring(at, outline, reach[1]).map((point): Corner => [point, opacity[1]]);
    if (reach[0] > 0) {
      const inner = this.ring(at, outline, reach[0]);
      const spokes = rim.map((outer, index): [Corner, Corner] => [[inner[index] ?? outer[0], opacity[0]], outer]);
      for (const [a, b] of loop(spokes)) this.fill([a[0], a[1], b[1], b[0]], colour);
    } else if (opacity[0] === opacity[1]) this.fill(rim, colour);
    else this.fill([[this.on(at), opacity[0]], ...rim, ...rim.slice(0, 1)], colour);
  }

  private line(spots: readonly Spot[], width: number, paint: string, opacity: number): void {
    const colour = new Color(paint);
    for (const [a, b] of pairs(leftOf(spots))) {
      const side = ({ spot, left }: typeof a, hand: number): Corner => [this.on(toward(spot, left, (hand * width) / 2)), opacity];
      this.fill([side(a, -1), side(b, -1), side(b, 1), side(a, 1)], colour);
    }
  }

  private arrowhead(spot: Spot, bearing: number, size: number, paint: string, opacity: number): void {
    const corner = (turn: number, reach: number): Corner => [this.on(toward(spot, bearing + turn, reach * size)), opacity];
    this.fill([corner(0, 1), corner(2.2, 1), corner(Math.PI, 0.25), corner(-2.2, 1)], new Color(paint));
  }

  private path(centres: Spot[], paint: string): void {
    const [start, ...rest] = curveThrough(centres);
    const curve = rest.filter((spot) => start && apart(start, spot) > 0.5);
    const last = pairs(curve).at(-1);
    if (!last) return;
    this.line(curve, 0.26, INK, 0.75);
    this.arrowhead(last[1], bearingOf(...last), 0.42, INK, 0.75);
    this.line(curve, 0.14, paint, 1);
    this.arrowhead(last[1], bearingOf(...last), 0.31, paint, 1);
  }

  private arrow(from: Spot, to: Spot, paint: string, dashed = false): void {
    const [length, bearing] = [apart(from, to), bearingOf(from, to)];
    const along = (distance: number) => toward(from, bearing, distance);
    if (dashed) {
      for (let start = 0.5; start < length - 0.85; start += 0.36) {
        this.line([along(start), along(start + 0.24)], 0.2, INK, 0.7);
        this.line([along(start), along(start + 0.24)], 0.1, paint, 1);
      }
      this.arrowhead(along(length - 0.6), bearing, 0.4, INK, 0.75);
      this.arrowhead(along(length - 0.6), bearing, 0.29, paint, 1);
    } else {
      const [tail, head] = [along(0.5), along(length - 0.78)];
      this.line([tail, head], 0.22, INK, 0.7);
      this.arrowhead(head, bearing, 0.36, INK, 0.7);
      this.line([tail, head], 0.11, paint, 1);
      this.arrowhead(head, bearing, 0.26, paint, 1);
    }
  }

  add(mark: Mark): void {
    const centre = (cell: Cell) => spotOf(this.grid.centre(cell));
    if ('style' in mark) {
      const at = 'cell' in mark ? centre(mark.cell) : mark.at;
      for (const band of mark.style) this.band(at, band);
    } else if ('path' in mark) this.path(mark.path.map(centre), mark.paint ?? WHITE);
    else if ('from' in mark) this.arrow(centre(mark.from), centre(mark.to), mark.paint, mark.dashed);
    else if ('line' in mark) this.line(mark.line, mark.width, mark.paint, mark.opacity);
    else this.arrowhead(mark.arrowhead, mark.bearing, mark.size, mark.paint, mark.opacity);
  }
}

/** The triangles of the marks, which follow the grid's surface. */
export function markGeometry(grid: Grid, marks: Mark[]): BufferGeometry {
  const builder = new MarkBuilder(grid);
  for (const mark of marks) builder.add(mark);
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(builder.positions, 3))
    .setAttribute('color', new Float32BufferAttribute(builder.colours, 4));
}
