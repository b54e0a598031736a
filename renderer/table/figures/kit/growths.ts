// biome-ignore-all format: a shape reads best on one line
import type { Part } from '#shared/figure.ts';
import { fitting } from './fitting.ts';
import { bands, between, type MeshBuilder, type Point } from './meshBuilder.ts';
import { type Colour, dark, mix } from './palette.ts';

/** On a head with a radius of 1. */
export const horns = fitting<Part<'horns'>[0]>({
  bull: (mesh, colour, trim) =>
    mesh.both(() => mesh.tube([[0.7, 0.55, 0.1, 0.32], [1.45, 0.7, 0.15, 0.3], [1.8, 1.25, 0.3, 0.2], [1.6, 2, 0.45, 0]], bands(colour, colour, trim), 5)),
  swept: (mesh, colour, trim) =>
    mesh.both(() => mesh.tube([[0.5, 0.65, 0.35, 0.3], [0.8, 1.3, 0.1, 0.25], [0.95, 1.75, -0.5, 0.16], [0.8, 2.4, -0.8, 0]], bands(trim, colour), 4)),
  ram: (mesh, colour, trim) =>
    mesh.both(() => mesh.tube([[0.45, 0.7, 0.3, 0.32], [1, 1.25, -0.1, 0.38], [1.45, 0.7, -0.6, 0.34], [1.55, -0.1, -0.3, 0.25], [1.65, 0, 0.6, 0]], (band) => (band % 2 ? trim : colour), 4)),
  antlers: (mesh, colour) =>
    mesh.both(() => {
      mesh.tube([[0.45, 0.7, 0, 0.17], [1.2, 1.5, -0.2, 0.16], [1.7, 2.3, -0.2, 0.13], [1.6, 3.2, 0, 0]], colour, 3);
      mesh.spike([0.8, 1.1, -0.1], [0.6, 2.1, 0.4], 0.13, colour);
      mesh.spike([1.4, 1.8, -0.2], [1, 2.7, 0], 0.12, colour);
      mesh.spike([1.5, 2, -0.2], [2.5, 2.5, -0.1], 0.12, colour);
    }),
  spike: (mesh, colour) => mesh.spike([0, 0.6, 0.5], [0, 2.2, 1.3], 0.28, colour, 4),
});

const ELBOW: Point = [0.3, 0.14, -0.12];
const WRIST: Point = [0.42, 0.62, 0];
const FINGERS: Point[] = [[1.12, 0.72, 0.04], [1.1, 0.2, -0.04], [0.82, -0.16, -0.12], [0.42, -0.3, -0.16], [0, -0.28, -0.02]];

function leatherWing(mesh: MeshBuilder, colour: Colour, trim: Colour): void {
  mesh.tube([[0, 0, 0, 0.065], [...ELBOW, 0.05], [...WRIST, 0.042]], trim, 4);
  mesh.spike(WRIST, [0.35, 0.8, 0.06], 0.035, 'bone');
  mesh.sheet([ELBOW, WRIST, [0.15, 0.24, -0.03], [0, 0, 0]], dark(colour, 0.2));
  for (const [index, tip] of FINGERS.entries()) {
    const next = FINGERS[index + 1];
    if (!next) {
      mesh.sheet([ELBOW, WRIST, tip, [0, 0, 0]], dark(colour, 0.2));
      return;
    }
    const [x, y, z] = between(WRIST, tip, 0.5);
    const knuckle: Point = [x + 0.02, y + 0.07 - index * 0.02, z];
    mesh.tube([[...WRIST, 0.032], [...knuckle, 0.024], [...tip, 0]], trim, 3);
    // The skin sags between the fingers, and its edge is scalloped.
    const [hx, hy, hz] = between(between(tip, next, 0.5), WRIST, 0.22);
    const hollow: Point = [hx, hy, hz - 0.06];
    mesh.sheet([hollow, tip, knuckle, WRIST], colour);
    mesh.sheet([hollow, WRIST, next], mix(colour, trim, 0.22));
  }
}

function featherWing(mesh: MeshBuilder, colour: Colour, trim: Colour): void {
  const wrist: Point = [0.45, 0.42, 0];
  mesh.tube([[0, 0, 0, 0.08], [0.2, 0.27, 0, 0.085], [...wrist, 0.06], [0.7, 0.6, 0, 0]], colour, 4);
  for (let feather = 0; feather < 8; feather++) {
    const length = 0.72 - feather * 0.05;
    const [x, y] = between(wrist, [0.04, 0.04, 0], (feather / 7) ** 1.5);
    mesh.at({ to: [x, y, -0.004 * feather], turn: [0, 0, -0.9 - feather * 0.27] }, () => {
      mesh.sheet([[0, 0, 0], [0.085, length * 0.7, -0.02], [0, length, 0], [-0.085, length * 0.7, 0.02]], feather % 2 ? trim : mix(trim, colour, 0.3));
      for (const z of [0.03, -0.03]) mesh.sheet([[0, -0.02, z], [0.08, length * 0.3, z], [0, length * 0.52, z], [-0.08, length * 0.3, z]], colour);
    });
  }
}

/** A pair, each about 1 long, rooted at the origin. At rest they are raised and half furled, to keep within the figure's cell. */
export function wings(mesh: MeshBuilder, [style, colour, trim]: readonly [Part<'wings'>[0], Colour, (Colour | undefined)?]): void {
  const wing = style === 'leather' ? leatherWing : featherWing;
  mesh.winged = true;
  mesh.both(() =>
    mesh.at({ to: [0.06, 0, 0], turn: [mesh.beat * 0.5, 0.2 - mesh.beat * 0.5, 0], scale: [0.72 + mesh.beat * 0.28, 1, 1] }, () =>
      mesh.at({ turn: [0, 0, 0.42 - mesh.beat * 1.05] }, () => wing(mesh, colour, trim ?? dark(colour))),
    ),
  );
}

/** Rooted at the origin, and curled to one side so that it shows from the front. */
export const tail = fitting<Part<'tail'>[0]>({
  scaly: (mesh, colour) => mesh.tube([[0, 0, 0, 0.08], [0.05, -0.14, -0.18, 0.07], [0.25, -0.2, -0.25, 0.05], [0.42, -0.1, -0.15, 0.03], [0.48, 0.05, -0.1, 0]], colour),
  bushy: (mesh, colour, trim) => mesh.tube([[0, 0, 0, 0.03], [0.06, 0, -0.14, 0.075], [0.17, 0.08, -0.24, 0.07], [0.24, 0.24, -0.27, 0]], bands(colour, colour, trim)),
  barbed(mesh, colour, trim) {
    mesh.tube([[0, 0, 0, 0.04], [0.1, -0.14, -0.2, 0.03], [0.34, -0.1, -0.2, 0.025], [0.42, 0.12, -0.12, 0.015]], colour, 4);
    mesh.at({ to: [0.42, 0.12, -0.12] }, () => mesh.blade([[0, 0], [0.06, -0.03], [0.01, 0.14], [-0.06, -0.02]], [0, 0.03, 0.02], trim));
  },
});

/** A tongue of flame, 1 tall. */
export function flame(mesh: MeshBuilder, outer: Colour, inner: Colour): void {
  mesh.tube([[0, 0, 0, 0.1], [0, 0.22, 0, 0.3], [0.07, 0.55, 0, 0.18], [-0.06, 1, 0, 0]], bands(inner, mix(inner, outer, 0.6), outer));
  mesh.both((left) => mesh.spike([0.14, 0.2, 0], [0.36, left ? 0.62 : 0.75, 0], 0.14, outer));
}
