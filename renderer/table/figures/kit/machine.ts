// biome-ignore-all format: a shape reads best on one line
import type { Plan } from '#shared/figure.ts';
import { flame } from './growths.ts';
import type { MeshBuilder, Point } from './meshBuilder.ts';
import { type Colour, dark, glow, pale } from './palette.ts';

type Machine = Plan<'machine'>;

/** One on each side, on the ground. */
function wheels(mesh: MeshBuilder, x: number, z: number, radius: number, wood: Colour): void {
  mesh.both(() => {
    mesh.rod([x, radius, z], [x + 0.06, radius, z], radius, dark(wood, 0.35), 8);
    mesh.spike([x + 0.06, radius, z], [x + 0.11, radius, z], radius * 0.45, 'iron', 4);
  });
}

function pennant(mesh: MeshBuilder, [x, y, z]: Point, height: number, cloth: Colour): void {
  mesh.rod([x, y, z], [x, y + height, z], 0.014, 'coal', 3);
  mesh.sheet([[x, y + height, z], [x + 0.3, y + height - 0.07, z - 0.1], [x, y + height - 0.18, z]], cloth);
}

/** Open jaws round a bait, with a flag to find them by. */
function trap(mesh: MeshBuilder, { skin, accent }: Machine): void {
  mesh.stack([[0, 0.17], [0.05, 0.15]], dark(skin, 0.3));
  mesh.ball([0, 0.12, 0], 0.09, 'red');
  mesh.both(() => {
    const jaw = [-1.5, -0.9, -0.3, 0.3, 0.9, 1.5].map((angle): Point => [Math.cos(angle) * 0.42, 0.05 + Math.cos(angle) * 0.2, Math.sin(angle) * 0.42]);
    mesh.tube(jaw.map((point) => [...point, 0.05]), skin, 3);
    for (const [x, y, z] of jaw.slice(1, -1)) mesh.spike([x, y, z], [x * 0.72, y + 0.26, z * 0.85], 0.065, pale(skin, 0.6));
  });
  pennant(mesh, [0, 0, -0.46], 0.95, glow(accent));
  mesh.lookHere([0, 0.3, 0], 0.7);
}

function wagon(mesh: MeshBuilder, { skin, accent }: Machine): void {
  mesh.box([0, 0.32, -0.03], [0.46, 0.2, 0.82], skin);
  for (const z of [-0.28, 0.24]) wheels(mesh, 0.23, z, 0.18, skin);
  mesh.tube([[0, 0.5, -0.44, 0.26, 0.34], [0, 0.48, -0.22, 0.24, 0.3], [0, 0.5, -0.02, 0.26, 0.34], [0, 0.5, 0.14, 0.25, 0.32]], (band) => (band % 2 ? pale(accent, 0.3) : accent), 8);
  mesh.both(() => {
    mesh.rock([0.11, 0.49, 0.28], 0.12, 'ochre');
    mesh.rod([0.16, 0.26, 0.36], [0.12, 0.06, 0.68], 0.022, dark(skin), 3);
  });
  mesh.lookHere([0, 0.42, 0], 0.7);
}

function trebuchet(mesh: MeshBuilder, { skin, accent }: Machine): void {
  mesh.both(() => {
    mesh.box([0.2, 0.16, 0], [0.08, 0.08, 0.9], dark(skin, 0.15));
    for (const z of [-0.36, 0.36]) mesh.rod([0.2, 0.18, z], [0.14, 0.82, 0], 0.045, skin);
  });
  for (const z of [-0.32, 0.32]) wheels(mesh, 0.25, z, 0.13, skin);
  mesh.rod([-0.2, 0.82, 0], [0.2, 0.82, 0], 0.04, 'iron');
  mesh.stressed(3, () => {
    mesh.tube([[0, 0.62, 0.26, 0.06], [0, 0.82, 0, 0.055], [0, 1.36, -0.52, 0.03]], pale(skin, 0.2), 4);
    mesh.box([0, 0.46, 0.28], [0.26, 0.26, 0.26], accent);
    mesh.rod([0, 1.36, -0.52], [0, 1.08, -0.56], 0.014, 'sand', 3);
    mesh.rock([0, 1, -0.56], 0.11, 'stone');
  });
  mesh.lookHere([0, 0.7, -0.05], 0.85);
}

/** A rolling tower with a face: two lit windows, a toothed drawbridge, and a ram for a tongue. */
function tower(mesh: MeshBuilder, { skin, accent, eyes = 'flame' }: Machine): void {
  for (const [storey, width] of [0.66, 0.6, 0.54, 0.48].entries()) {
    const y = 0.26 + storey * 0.27;
    mesh.box([0, y, 0], [width, 0.25, width], storey % 2 ? dark(skin, 0.18) : skin);
    mesh.box([0, y + 0.135, 0], [width + 0.04, 0.04, width + 0.04], 'iron');
  }
  for (const z of [-0.24, 0.24]) wheels(mesh, 0.33, z, 0.17, skin);
  mesh.box([0, 1.27, 0], [0.6, 0.08, 0.6], dark(skin, 0.3));
  mesh.both(() => {
    for (const z of [-0.24, 0.24]) mesh.box([0.24, 1.37, z], [0.13, 0.14, 0.13], skin);
    mesh.stressed(4, () => mesh.decal([[0.04, 1.01], [0.2, 1.01], [0.2, 1.15], [0.04, 1.08]], 0.245, glow(eyes)));
    mesh.box([0.295, 0.66, 0], [0.03, 0.5, 0.3], accent);
    mesh.gem([0.315, 0.7, 0], [0.02, 0.1, 0.08], 'gold');
    mesh.rod([0.2, 0.92, 0.27], [0.2, 0.72, 0.52], 0.012, 'coal', 3);
    for (const x of [0.06, 0.17]) mesh.spike([x, 0.72, 0.5], [x, 0.86, 0.52], 0.04, 'steel');
    mesh.tube([[0.06, 0.37, 0.56, 0.045], [0.17, 0.4, 0.5, 0.04], [0.18, 0.28, 0.55, 0.03], [0.15, 0.29, 0.66, 0]], 'gold', 4);
  });
  mesh.decal([[-0.2, 0.69], [0.2, 0.69], [0.2, 0.9], [-0.2, 0.9]], 0.275, 'black');
  mesh.box([0, 0.69, 0.4], [0.46, 0.04, 0.28], pale(skin, 0.15));
  mesh.tube([[0, 0.3, 0.3, 0.08], [0, 0.3, 0.5, 0.08], [0, 0.31, 0.58, 0.12], [0, 0.27, 0.72, 0.06]], (band) => (band ? 'bronze' : 'bark'), 6);
  mesh.at({ to: [0, 1.3, 0.05], scale: 0.4 }, () => flame(mesh, glow('flame'), glow('spark')));
  pennant(mesh, [-0.24, 1.4, -0.24], 0.36, accent);
  mesh.lookHere([0, 1, 0.1], 0.7);
}

const KINDS = { trap, wagon, trebuchet, tower };

export const machine = (mesh: MeshBuilder, figure: Machine): void => KINDS[figure.kind](mesh, figure);
