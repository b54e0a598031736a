import { BufferGeometry, Color, Euler, Float32BufferAttribute, Matrix4, Triangle, Vector3 } from 'three';
import { colourOf, type Paint } from './palette.ts';
import type { Random } from './random.ts';

export type Point = readonly [x: number, y: number, z: number];

export interface Placing {
  x?: number;
  y?: number;
  z?: number;
  /** About the vertical, in radians. */
  turn?: number;
  lean?: number;
  scale?: number | Point;
}

/** One ring of a turned shape, with the paint of the band that rises from it. */
export type Ring = readonly [radius: number, y: number, paint?: Paint];

const point = new Vector3();

function doubled(numbers: Float32Array): Float32Array {
  const more = new Float32Array(numbers.length * 2);
  more.set(numbers);
  return more;
}

/** Gathers flat-shaded, vertex-coloured triangles into one geometry, and so one draw call. Solids have no underside. */
export class Builder {
  private positions: Float32Array = new Float32Array(9 * 256);
  private colours: Float32Array = new Float32Array(9 * 256);
  /** How many numbers of each are in use. */
  private filled = 0;
  private matrix = new Matrix4();

  /** Whatever `draw` adds is moved, turned and scaled. Calls nest. */
  at({ x = 0, y = 0, z = 0, turn = 0, lean = 0, scale = 1 }: Placing, draw: () => void): void {
    const outer = this.matrix;
    const size = typeof scale === 'number' ? point.setScalar(scale) : point.set(...scale);
    this.matrix = new Matrix4()
      .makeRotationFromEuler(new Euler(0, turn, lean))
      .scale(size)
      .setPosition(x, y, z)
      .premultiply(outer);
    draw();
    this.matrix = outer;
  }

  /** A convex face, anticlockwise as it is seen, in one paint or one for each corner. */
  face(corners: readonly Point[], paint: Paint | readonly Paint[]): void {
    const paints: readonly Paint[] = typeof paint === 'string' || paint instanceof Color ? [paint] : paint;
    for (let corner = 0; corner < 3 * (corners.length - 2); corner++) {
      // A fan from the first corner.
      const index = corner % 3 && (corner % 3) + Math.floor(corner / 3);
      this.add(corners[index] ?? [0, 0, 0], colourOf(paints[index] ?? paints[0] ?? 'black'));
    }
  }

  /** Changes the paint of whatever `draw` adds. `upness` is 1 for a level face and 0 for an upright one. */
  coated(coat: (colour: Color, upness: number) => void, draw: () => void): void {
    const from = this.filled;
    draw();
    const [triangle, colour] = [new Triangle(), new Color()];
    for (let first = from; first < this.filled; first += 9) {
      for (const [index, corner] of [triangle.a, triangle.b, triangle.c].entries())
        corner.fromArray(this.positions, first + 3 * index);
      const upness = triangle.getNormal(point).y;
      for (let each = first; each < first + 9; each += 3) {
        coat(colour.fromArray(this.colours, each), upness);
        colour.toArray(this.colours, each);
      }
    }
  }

  private add(corner: Point, colour: Color): void {
    if (this.filled === this.positions.length) [this.positions, this.colours] = [doubled(this.positions), doubled(this.colours)];
    point.set(corner[0], corner[1], corner[2]).applyMatrix4(this.matrix).toArray(this.positions, this.filled);
    colour.toArray(this.colours, this.filled);
    this.filled += 3;
  }

  /** A face seen from both sides. */
  sheet(corners: readonly Point[], paint: Paint): void {
    this.face(corners, paint);
    this.face(corners.toReversed(), paint);
  }

  /** Stands on the middle of its base. */
  box([width, height, depth]: Point, paint: Paint, [x, y, z]: Point = [0, 0, 0]): void {
    const [west, east, north, south, top] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2, y + height];
    const plan = [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
    ] as const;
    for (const [[ax, az], [bx, bz]] of loop(plan)) {
      this.face(
        [
          [ax, y, az],
          [bx, y, bz],
          [bx, top, bz],
          [ax, top, az],
        ],
        paint,
      );
    }
    this.face(
      plan.map(([px, pz]) => [px, top, pz]),
      paint,
    );
  }

  /** A roof whose ridge runs along x. */
  gable([width, height, depth]: Point, paint: Paint, ends: Paint, y = 0): void {
    for (const side of [1, -1]) {
      const [x, z] = [(side * width) / 2, (side * depth) / 2];
      this.face(
        [
          [-x, y, z],
          [x, y, z],
          [x, y + height, 0],
          [-x, y + height, 0],
        ],
        paint,
      );
      this.face(
        [
          [x, y, z],
          [x, y, -z],
          [x, y + height, 0],
        ],
        ends,
      );
    }
  }

  /** Cones, towers, domes and crowns of trees. With `rough`, each corner strays by that share, as in a rock. */
  lathe(sides: number, paint: Paint, rings: readonly Ring[], rough?: { by: number; random: Random }): void {
    const stray = () => (rough ? 1 + rough.random.between(-rough.by, rough.by) : 1);
    const circles = rings.map(([radius, y]) =>
      Array.from({ length: sides }, (_, side): Point => {
        const angle = ((side + 0.5 + stray() - 1) / sides) * Math.PI * 2;
        const reach = radius * stray();
        return [Math.sin(angle) * reach, radius ? y * (0.4 + 0.6 * stray()) : y, Math.cos(angle) * reach];
      }),
    );
    for (const [level, [radius, , own = paint]] of rings.entries()) {
      const [lower = [], upper] = [circles[level], circles[level + 1]];
      if (!upper) {
        if (radius) this.face(lower, own);
        break;
      }
      const tops = loop(upper);
      for (const [side, [a, b]] of loop(lower).entries()) {
        const [d, c] = tops[side] ?? [a, b];
        if (radius) this.face([a, b, c], own);
        if (rings[level + 1]?.[0]) this.face([a, c, d], own);
      }
    }
  }

  get triangles(): number {
    return this.filled / 9;
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new Float32BufferAttribute(this.positions.subarray(0, this.filled), 3));
    geometry.setAttribute('color', new Float32BufferAttribute(this.colours.subarray(0, this.filled), 3));
    geometry.computeVertexNormals();
    return geometry;
  }
}

/** Each item with the next. */
export const pairs = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.slice(1).map((item, index) => [items[index] as Item, item]);

/** Each item with the next, and the last with the first. */
export const loop = <Item>(items: readonly Item[]): [Item, Item][] => pairs([...items, ...items.slice(0, 1)]);
