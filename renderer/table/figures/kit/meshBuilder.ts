// biome-ignore-all format: a shape reads best on one line
import { Euler, Matrix4, ShapeUtils, Vector2, Vector3 } from 'three';
import { type Colour, type Tint, tint } from './palette.ts';

export type Point = readonly [x: number, y: number, z: number];
/** A point on a tube's spine, its radius from side to side, and from back to belly. */
export type Joint = readonly [x: number, y: number, z: number, radius: number, depth?: number];
/** A level ring: its height, half its width, half its depth, and how far forward it lies. */
export type Ring = readonly [y: number, radius: number, depth?: number, z?: number];
export type Outline = readonly (readonly [x: number, y: number])[];
/** Colours each facet by its band and by `front`, which is 1 on the face or belly and -1 on the back. Null leaves a hole. */
export type Coat = Colour | ((band: number, front: number, side: number) => Colour | null);

export interface Facet {
  corners: [Vector3, Vector3, Vector3];
  tint: Tint;
  /** How many times larger it counts when its figure is made coarser. */
  stress?: number;
}

export interface Placing {
  to?: Point;
  turn?: Point;
  scale?: number | Point;
}

/** The same number from -1 to 1 for the same seed. */
export function noise(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 31.7) * 43758.5453;
  return (wave - Math.floor(wave)) * 2 - 1;
}

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];
export const plus = (a: Point, b: Point, times = 1): Point => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];

/** Collects triangles, each seen from both sides. A figure faces +z, with its left hand at +x. */
export class MeshBuilder {
  readonly facets: Facet[] = [];
  /** What a bust shows. */
  focus = { centre: new Vector3(), radius: 1 };
  winged = false;
  private frame = new Matrix4();

  /** `beat` is how far down any wings are, from 0 to 1. */
  constructor(readonly beat = 0) {}

  at({ to = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Placing, shape: () => void): void {
    const outer = this.frame;
    const size: Point = typeof scale === 'number' ? [scale, scale, scale] : scale;
    const local = new Matrix4().makeRotationFromEuler(new Euler(...turn, 'YXZ')).scale(new Vector3(...size));
    this.frame = outer.clone().multiply(local.setPosition(...to));
    shape();
    this.frame = outer;
  }

  /** Shapes something by which the figure is known, so that it outlasts other details in a coarse figure. */
  stressed(stress: number, shape: () => void): void {
    const first = this.facets.length;
    shape();
    for (const facet of this.facets.slice(first)) facet.stress ??= stress;
  }

  /** Shapes the left side, then its mirror image. */
  both(shape: (left: boolean) => void): void {
    shape(true);
    this.at({ scale: [-1, 1, 1] }, () => shape(false));
  }

  around(count: number, shape: (index: number) => void): void {
    for (let index = 0; index < count; index++) this.at({ turn: [0, (index / count) * Math.PI * 2, 0] }, () => shape(index));
  }

  lookHere(centre: Point, radius: number): void {
    this.focus = { centre: new Vector3(...centre).applyMatrix4(this.frame), radius: radius * this.frame.getMaxScaleOnAxis() };
  }

  /** A fan of triangles from the first point. */
  sheet(points: readonly Point[], colour: Colour): void {
    const [first, ...rest] = points.map((point) => new Vector3(...point).applyMatrix4(this.frame));
    for (const [index, c] of rest.entries()) {
      const b = rest[index - 1];
      if (!first || !b || first.equals(b) || b.equals(c) || c.equals(first)) continue;
      this.facets.push({ corners: [first, b, c], tint: tint(colour) });
    }
  }

  /** Level rings, joined. A flat facet faces forward. */
  stack(rings: readonly Ring[], coat: Coat, sides = 8): void {
    const loops = rings.map(([y, radius, depth = radius, z = 0]) =>
      loop(sides, (across, ahead) => [across * radius, y, z + ahead * depth]),
    );
    this.skin(loops, coat, sides);
  }

  tube(joints: readonly Joint[], coat: Coat, sides = 5): void {
    const spine = joints.map(([x, y, z]) => new Vector3(x, y, z));
    const side = new Vector3(1, 0, 0);
    const loops = joints.map(([x, y, z, radius, depth = radius], index) => {
      const here = new Vector3(x, y, z);
      const along = new Vector3().subVectors(spine[index + 1] ?? here, spine[index - 1] ?? here).normalize();
      if (Math.abs(side.dot(along)) > 0.98) side.set(0, 0, 1);
      side.projectOnPlane(along).normalize();
      const belly = side.clone().cross(along);
      return loop(sides, (across, ahead) =>
        here
          .clone()
          .addScaledVector(side, across * radius)
          .addScaledVector(belly, ahead * depth)
          .toArray(),
      );
    });
    this.skin(loops, coat, sides);
  }

  rod(from: Point, to: Point, radius: number, colour: Colour, sides = 4): void {
    this.tube([[...from, radius], [...to, radius]], colour, sides);
  }

  spike(from: Point, tip: Point, radius: number, colour: Colour, sides = 3): void {
    this.tube([[...from, radius], [...tip, 0]], colour, sides);
  }

  box(to: Point, [width, height, depth]: Point, colour: Colour, turn?: Point): void {
    const [x, z] = [width * Math.SQRT1_2, depth * Math.SQRT1_2];
    this.at({ to, turn }, () => this.stack([[-height / 2, x, z], [height / 2, x, z]], colour, 4));
  }

  ball(to: Point, scale: number | Point, coat: Coat, sides = 6): void {
    this.at({ to, scale }, () => this.stack([[-1, 0], [-0.5, 0.95], [0.5, 0.95], [1, 0]], coat, sides));
  }

  gem(to: Point, scale: number | Point, colour: Colour): void {
    this.at({ to, scale }, () => this.stack([[-1, 0], [0, 1], [1, 0]], colour, 4));
  }

  /** A boulder, different for each place. */
  rock(to: Point, scale: number | Point, coat: Coat): void {
    const seed = to[0] * 7 + to[1] * 13 + to[2] * 29;
    const rings: Ring[] = [[-0.85, 0.55], [-0.35, 1, 0.9, 0.1], [0.45, 0.9, 1, -0.1], [0.9, 0.5]];
    this.at({ to, scale }, () =>
      this.at({ turn: [noise(seed) * 0.35, noise(seed + 1) * 3, noise(seed + 2) * 0.35] }, () => this.stack(rings, coat, 5)),
    );
  }

  /** An outline that swells to a ridge at `peak` on both sides: a blade, a leaf or an ear. */
  blade(outline: Outline, [x, y, swell]: Point, colour: Colour): void {
    const rim = [...outline, ...outline.slice(0, 1)].map(([across, up]): Point => [across, up, 0]);
    for (const z of [swell, -swell]) this.sheet([[x, y, z], ...rim], colour);
  }

  /** A flat outline, which may be concave, at the depth `z`. */
  decal(outline: Outline, z: number, colour: Colour): void {
    const points = outline.map(([x, y]) => new Vector2(x, y));
    for (const corners of ShapeUtils.triangulateShape(points, [])) {
      this.sheet(corners.flatMap((index) => outline.slice(index, index + 1)).map(([x, y]) => [x, y, z]), colour);
    }
  }

  private skin(loops: Point[][], coat: Coat, sides: number): void {
    const paint = typeof coat === 'function' ? coat : () => coat;
    const fronts = loop(sides, (_, ahead) => [0, 0, ahead], 0).map(([, , ahead]) => ahead);
    for (const [band, upper] of loops.slice(1).entries()) {
      const lower = loops[band] ?? upper;
      const colours = fronts.map((front, side) => paint(band, front, side));
      for (const [side, colour] of colours.entries()) {
        const next = (side + 1) % sides;
        const corners = [lower[side], lower[next], upper[next], upper[side]].filter((corner) => corner !== undefined);
        if (colour) this.sheet(corners, colour);
      }
      const lid = colours.includes(null) ? null : colours[0];
      if (lid && band === 0) this.sheet(lower, lid);
      if (lid && band === loops.length - 2) this.sheet(upper, lid);
    }
  }
}

function loop(sides: number, place: (across: number, ahead: number) => Point, shift = -0.5): Point[] {
  return Array.from({ length: sides }, (_, side) => {
    const angle = ((side + shift) / sides) * Math.PI * 2;
    return place(Math.sin(angle), Math.cos(angle));
  });
}

/** One colour for each band; the last goes on to the end. */
export const bands =
  (...colours: Colour[]): Coat =>
  (band) =>
    colours[Math.min(band, colours.length - 1)] ?? null;
