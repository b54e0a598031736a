import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import { type Coordinates, centre } from '#shared/hex.ts';
import { loop, pairs } from './builder.ts';
import { between, cornersOf, type Field, type Spot, toward } from './field.ts';
import type { Paint } from './palette.ts';
import { leftOf } from './ways.ts';

export type Ground = Pick<Field, 'heightAt'>;

type Point = readonly [x: number, y: number, z: number];
type Corner = readonly [point: Point, opacity: number];

/** The same hexes glow at prompt after prompt, and finding the ground's height is most of the work. */
const RINGS = new WeakMap<Ground, Map<string, Point[]>>();

/** Gathers translucent marks that follow the ground, for `<Overlay>`. Later marks lie over earlier ones. */
export class Marks {
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];

  constructor(private readonly field: Ground) {}

  private on(spot: Spot): Point {
    return [spot[0], this.field.heightAt(spot) + 0.02, spot[1]];
  }

  private ring(at: Coordinates, reach: number): Point[] {
    const rings = RINGS.get(this.field) ?? new Map<string, Point[]>();
    const key = `${at} ${reach}`;
    const middle = centre(at);
    const ring =
      rings.get(key) ??
      loop(cornersOf(middle, reach)).flatMap(([a, b]) => [this.on(between(a, b, 0.12)), this.on(between(a, b, 0.88))]);
    RINGS.set(this.field, rings.set(key, ring));
    return ring;
  }

  private quad([a, b, c, d]: readonly [Corner, Corner, Corner, Corner], colour: Color): void {
    for (const [point, opacity] of [a, b, c, a, c, d]) {
      this.positions.push(point[0], point[1], point[2]);
      this.colours.push(colour.r, colour.g, colour.b, opacity);
    }
  }

  /** A band inside a hex, between two shares of the way from its centre, fading from one opacity to the other. */
  band(at: Coordinates, [inner, outer]: [number, number], paint: Paint, [within, without]: [number, number]): void {
    const colour = new Color(paint);
    const rim = this.ring(at, outer);
    const spokes = this.ring(at, inner).map((point, index): [Corner, Corner] => [
      [point, within],
      [rim[index] ?? point, without],
    ]);
    for (const [a, b] of loop(spokes)) this.quad([a[0], a[1], b[1], b[0]], colour);
  }

  line(spots: readonly Spot[], width: number, paint: Paint, opacity: number): void {
    const colour = new Color(paint);
    for (const [a, b] of pairs(leftOf(spots))) {
      const side = ({ spot, left }: typeof a, hand: number): Corner => [this.on(toward(spot, left, (hand * width) / 2)), opacity];
      this.quad([side(a, -1), side(b, -1), side(b, 1), side(a, 1)], colour);
    }
  }

  arrowhead(spot: Spot, bearing: number, size: number, paint: Paint, opacity: number): void {
    const corner = (turn: number, reach: number): Corner => [this.on(toward(spot, bearing + turn, reach * size)), opacity];
    this.quad([corner(0, 1), corner(2.2, 1), corner(Math.PI, 0.25), corner(-2.2, 1)], new Color(paint));
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute('color', new Float32BufferAttribute(this.colours, 4));
    return geometry;
  }
}
