// biome-ignore-all format: a shape reads best on one line
import type { Plan } from '#shared/figure.ts';
import { bands, type MeshBuilder, noise, type Point } from './meshBuilder.ts';
import { type Colour, dark, glow, mix, pale } from './palette.ts';

type Fungus = Plan<'fungus'>;

/** A spotted cap of radius 1, with its rim at the origin. */
export function toadstool(mesh: MeshBuilder, colour: Colour, spots: Colour): void {
  mesh.stack([[0.05, 0.2], [0, 1], [0.3, 0.88], [0.58, 0.5], [0.66, 0]], bands(dark('bone'), dark(colour, 0.12), colour));
  mesh.around(5, (index) => mesh.gem(index % 2 ? [0, 0.53, 0.52] : [0, 0.3, 0.84], [0.17, 0.11, 0.17], glow(spots)));
}

/** A figure without `eyes` has no face. */
function face(mesh: MeshBuilder, { eyes }: Fungus, [x, y, z]: Point, size: number): void {
  mesh.lookHere([x, y + size, z - size], size * 4.5);
  if (!eyes) return;
  mesh.at({ to: [x, y, z], scale: size }, () => {
    mesh.both(() => {
      mesh.gem([0.55, 0, 0], [0.45, 0.55, 0.2], 'black');
      mesh.gem([0.55, 0, 0.12], [0.2, 0.26, 0.18], glow(eyes));
    });
    mesh.gem([0, -0.9, 0], [0.4, 0.22, 0.2], 'black');
  });
}

/** Feet and arms, for a stem that has a face. */
function limbs(mesh: MeshBuilder, { eyes }: Fungus, y: number, radius: number, reach: number): void {
  if (!eyes) return;
  mesh.both((left) => {
    mesh.ball([radius * 0.7, 0.05, radius * 0.6], [0.08, 0.06, 0.12], 'sand', 5);
    mesh.tube([[radius * 0.8, y, 0, 0.05], [radius + reach * 0.6, y - 0.07, 0.06, 0.04], [radius + reach, y + (left ? -0.12 : 0.1), 0.17, 0.055]], 'bone', 4);
  });
}

const KINDS: Record<Fungus['kind'], (mesh: MeshBuilder, figure: Fungus) => void> = {
  button(mesh, figure) {
    mesh.stack([[0.03, 0.15], [0.2, 0.21], [0.66, 0.16]], 'bone');
    mesh.at({ to: [0, 0.62, -0.02], turn: [-0.3, 0, 0], scale: [0.36, 0.46, 0.36] }, () => toadstool(mesh, figure.skin, figure.accent));
    limbs(mesh, figure, 0.34, 0.19, 0.14);
    face(mesh, figure, [0, 0.42, 0.18], 0.11);
  },
  puffball(mesh, figure) {
    const { skin, accent } = figure;
    mesh.stack([[0, 0.14], [0.12, 0.29], [0.34, 0.38], [0.56, 0.32], [0.7, 0.1], [0.66, 0]], bands(dark(skin), dark(skin, 0.12), skin, pale(skin), 'bark'));
    mesh.around(7, (index) => mesh.spike([0, 0.52, 0.28], [0, 0.62 + noise(index) * 0.03, 0.37], 0.05, dark(skin, 0.2)));
    for (const puff of [0, 1, 2, 3]) mesh.gem([noise(puff) * 0.04 * puff, 0.76 + puff * 0.09, noise(puff + 5) * 0.08], 0.085 - puff * 0.012, glow(accent));
    face(mesh, figure, [0, 0.36, 0.355], 0.13);
  },
  funnel(mesh, figure) {
    const { skin, accent } = figure;
    mesh.stack([[0, 0.2], [0.12, 0.12], [0.58, 0.14]], mix(skin, 'bone', 0.6));
    mesh.at({ to: [0, 0.52, 0], turn: [0.3, 0, 0] }, () =>
      mesh.stack([[0, 0.13], [0.25, 0.2], [0.46, 0.39], [0.48, 0.3], [0.2, 0]], (band, _, side) => (band === 3 ? glow(accent) : side % 2 && band < 2 ? dark(skin, 0.25) : skin), 10),
    );
    limbs(mesh, figure, 0.3, 0.12, 0.16);
    face(mesh, figure, [0, 0.38, 0.13], 0.09);
  },
  bracket(mesh, figure) {
    const { skin, accent } = figure;
    mesh.stack([[0, 0.29], [0.16, 0.22], [0.92, 0.2], [0.96, 0.12]], (_, __, side) => (side % 2 ? 'bark' : 'wood'));
    for (const [x, y, z, radius] of [[0.17, 0.22, 0.1, 0.24], [-0.18, 0.38, 0.06, 0.25], [0.2, 0.56, -0.08, 0.23], [-0.04, 0.84, 0, 0.35], [0.05, 1, -0.06, 0.22]] as const)
      mesh.at({ to: [x, y, z], scale: radius }, () => mesh.stack([[-0.3, 0.3], [0, 1], [0.14, 0.82], [0.3, 0]], bands('bone', glow(accent), skin), 7));
    face(mesh, figure, [0, 0.62, 0.2], 0.11);
  },
  inkcap(mesh, figure) {
    const { skin, accent } = figure;
    mesh.stack([[0, 0.3], [0.03, 0.26]], accent, 7);
    mesh.stack([[0.03, 0.11], [0.7, 0.1]], 'bone', 6);
    mesh.stack([[0.56, 0.27], [0.7, 0.22], [0.7, 0.26], [0.9, 0.18], [0.9, 0.22], [1.12, 0.13], [1.22, 0]], bands(accent, dark(skin), dark(skin, 0.12), dark(skin), skin));
    mesh.around(6, (index) => mesh.spike([0.12, 0.58, 0.21], [0.13, 0.36 + noise(index) * 0.1, 0.22], 0.045, accent));
    limbs(mesh, figure, 0.34, 0.1, 0.22);
    face(mesh, figure, [0, 0.42, 0.1], 0.085);
  },
  morel(mesh, figure) {
    const { skin, accent } = figure;
    mesh.stack([[0, 0.27], [0.3, 0.14], [0.62, 0.14]], (band, front) => (band === 0 && front > 0.5 ? 'white' : band ? 'bone' : accent));
    mesh.stack([[0.58, 0.17], [0.7, 0.25], [0.84, 0.24], [0.98, 0.18], [1.1, 0.11], [1.22, 0]], (band, _, side) => ((band + side) % 2 ? dark(skin, 0.5) : skin), 10);
    limbs(mesh, figure, 0.36, 0.14, 0.16);
    face(mesh, figure, [0, 0.46, 0.14], 0.09);
  },
  /** Its shell is overgrown. */
  snail(mesh, figure) {
    const { skin, accent, eyes = accent } = figure;
    mesh.tube([[0, 0.03, -0.44, 0.02], [0, 0.09, -0.1, 0.18, 0.09], [0, 0.13, 0.24, 0.15, 0.12], [0, 0.42, 0.34, 0.1]], 'sage', 6);
    mesh.both(() => {
      mesh.rod([0.04, 0.4, 0.34], [0.13, 0.64, 0.39], 0.02, 'sage');
      mesh.gem([0.13, 0.66, 0.39], 0.055, glow(eyes));
      mesh.at({ to: [0, 0.42, -0.1], turn: [0, 0, -Math.PI / 2] }, () => mesh.stack([[0, 0.32], [0.13, 0.28], [0.14, 0.2], [0.21, 0.15], [0.21, 0.09], [0.27, 0]], bands(skin, glow(accent), pale(skin), glow(accent), skin), 9));
    });
    mesh.rod([0, 0.7, -0.12], [0, 0.84, -0.14], 0.03, 'bone');
    mesh.at({ to: [0, 0.82, -0.14], scale: 0.14 }, () => toadstool(mesh, accent, 'white'));
    mesh.lookHere([0, 0.48, 0.1], 0.5);
  },
  /** A veil hangs from its cap, like a skirt. */
  veiled(mesh, figure) {
    const { skin, accent } = figure;
    mesh.stack([[0, 0.42], [0.14, 0.39], [0.3, 0.31], [0.46, 0.17]], (band, _, side) => ((band + side) % 2 ? mix(skin, 'white', 0.55) : 'white'), 12);
    mesh.stack([[0.44, 0.17], [0.6, 0.19], [0.92, 0.14]], 'bone');
    mesh.at({ to: [0, 0.9, -0.04], turn: [-0.32, 0, 0], scale: [0.47, 0.4, 0.47] }, () => {
      toadstool(mesh, skin, accent);
      mesh.around(9, (index) => index > 1 && index < 8 && mesh.spike([0, 0.02, 0.92], [0, -0.7 + noise(index) * 0.2, 0.95], 0.06, glow(accent)));
    });
    limbs(mesh, figure, 0.58, 0.18, 0.26);
    face(mesh, figure, [0, 0.76, 0.155], 0.095);
  },
};

export function fungus(mesh: MeshBuilder, figure: Fungus): void {
  KINDS[figure.kind](mesh, figure);
  const { brood } = figure;
  if (!brood) return;
  for (const [x, z, tall] of [[0.33, 0.22, 0.2], [-0.35, 0.14, 0.28], [0.28, -0.26, 0.36]] as const) {
    mesh.rod([x * 0.85, 0, z * 0.85], [x, tall, z], 0.03, 'bone');
    mesh.at({ to: [x, tall, z], scale: 0.12 }, () => mesh.stack([[0, 1], [0.5, 0.7], [0.8, 0]], glow(brood), 6));
  }
}
