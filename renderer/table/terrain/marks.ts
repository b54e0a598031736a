import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import { type Coordinates, centre } from '../../../shared/hex';
import { loop, pairs } from './builder';
import { between, cornersOf, type Field, type Spot, toward } from './field';
import type { Paint } from './palette';
import { leftOf } from './ways';

export type Ground = Pick<Field, 'heightAt'>;

type Corner = readonly [spot: Spot, opacity: number];

/** Gathers translucent marks that follow the ground, for `<Overlay>`. Later marks lie over earlier ones. */
export class Marks {
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];

  constructor(private readonly field: Ground) {}

  private quad([a, b, c, d]: readonly [Corner, Corner, Corner, Corner], paint: Paint): void {
    const { r, g, b: blue } = new Color(paint);
    for (const [spot, opacity] of [a, b, c, a, c, d]) {
      this.positions.push(spot[0], this.field.heightAt(spot) + 0.02, spot[1]);
      this.colours.push(r, g, blue, opacity);
    }
  }

  /** A band inside a hex, between two shares of the way from its centre, fading from one opacity to the other. */
  band(at: Coordinates, [inner, outer]: [number, number], paint: Paint, [within, without]: [number, number]): void {
    const middle = centre(at);
    const outline = loop(cornersOf(middle)).flatMap(([a, b]) => [between(a, b, 0.12), between(a, b, 0.88)]);
    for (const [a, b] of loop(outline)) {
      const corner = (spot: Spot, reach: number, opacity: number): Corner => [between(middle, spot, reach), opacity];
      this.quad(
        [corner(a, inner, within), corner(a, outer, without), corner(b, outer, without), corner(b, inner, within)],
        paint,
      );
    }
  }

  line(spots: readonly Spot[], width: number, paint: Paint, opacity: number): void {
    for (const [a, b] of pairs(leftOf(spots))) {
      const side = ({ spot, left }: typeof a, hand: number): Corner => [toward(spot, left, (hand * width) / 2), opacity];
      this.quad([side(a, -1), side(b, -1), side(b, 1), side(a, 1)], paint);
    }
  }

  arrowhead(spot: Spot, bearing: number, size: number, paint: Paint, opacity: number): void {
    const corner = (turn: number, reach: number): Corner => [toward(spot, bearing + turn, reach * size), opacity];
    this.quad([corner(0, 1), corner(2.2, 1), corner(Math.PI, 0.25), corner(-2.2, 1)], paint);
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute('color', new Float32BufferAttribute(this.colours, 4));
    return geometry;
  }
}
