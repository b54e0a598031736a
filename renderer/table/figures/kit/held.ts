// biome-ignore-all format: a shape reads best on one line
import type { Part } from '#shared/figure.ts';
import { fitting } from './fitting.ts';
import { flame } from './growths.ts';
import { bands, type MeshBuilder, type Outline } from './meshBuilder.ts';
import { type Colour, dark, glow, pale } from './palette.ts';

const haft = (mesh: MeshBuilder, from: number, to: number, colour: Colour = 'wood') => mesh.rod([0, from, 0], [0, to, 0], 0.022, colour, 5);

function sword(mesh: MeshBuilder, colour: Colour, trim: Colour, length: number, width: number): void {
  haft(mesh, -0.1, 0.08, 'bark');
  mesh.gem([0, -0.12, 0], 0.042, trim);
  mesh.both(() => mesh.tube([[0, 0.08, 0, 0.032], [width * 1.6, 0.085, 0, 0.024], [width * 2.5, 0.13, 0, 0.012]], trim, 4));
  for (const z of [0.022, -0.022]) {
    mesh.both((left) => mesh.sheet([[0, 0.09, z], [width * 0.8, 0.09, 0], [width, length - width * 2, 0], [0, length, 0], [0, length - width * 2, z]], left ? colour : pale(colour, 0.45)));
  }
}

function axeHead(mesh: MeshBuilder, colour: Colour): void {
  mesh.blade([[0, -0.05], [0.1, -0.06], [0.15, -0.15], [0.2, 0], [0.15, 0.15], [0.1, 0.06], [0, 0.05]], [0.04, 0, 0.035], colour);
  mesh.decal([[0.15, -0.15], [0.17, -0.19], [0.24, -0.08], [0.25, 0.05], [0.17, 0.19], [0.15, 0.15], [0.2, 0]], 0, pale(colour, 0.7));
}

function shield(mesh: MeshBuilder, outline: Outline, colour: Colour, rim: Colour): void {
  mesh.at({ to: [0, 0, 0.075] }, () => {
    mesh.blade(outline, [0, 0, 0.03], rim);
    mesh.at({ to: [0, 0, 0.01], scale: 0.82 }, () => mesh.blade(outline, [0, 0, 0.05], colour));
    mesh.gem([0, 0.01, 0.04], [0.075, 0.085, 0.05], rim);
  });
}

const ROUND: Outline = Array.from({ length: 10 }, (_, index) => [Math.sin(index * 0.2 * Math.PI) * 0.21, Math.cos(index * 0.2 * Math.PI) * 0.21]);

/** The grip is at the origin, the point toward +y and the edge toward +x, away from the bearer. */
export const held = fitting<Part<'right'>[0]>({
  sword: (mesh, colour, trim) => sword(mesh, colour, trim, 0.6, 0.05),
  greatsword: (mesh, colour, trim) => sword(mesh, colour, trim, 0.95, 0.068),
  dagger: (mesh, colour, trim) => sword(mesh, colour, trim, 0.34, 0.036),
  sabre(mesh, colour, trim) {
    haft(mesh, -0.09, 0.08, 'bark');
    mesh.box([0, 0.08, 0], [0.14, 0.03, 0.05], trim);
    mesh.blade([[-0.025, 0.09], [0.03, 0.09], [0.085, 0.3], [0.08, 0.46], [-0.05, 0.62], [-0.01, 0.44], [0, 0.28]], [0.03, 0.36, 0.02], colour);
  },
  axe(mesh, colour) {
    haft(mesh, -0.12, 0.48);
    mesh.at({ to: [0, 0.36, 0], scale: 0.85 }, () => axeHead(mesh, colour));
  },
  greataxe(mesh, colour, trim) {
    haft(mesh, -0.25, 0.62);
    mesh.at({ to: [0, 0.48, 0], scale: 1.1 }, () => mesh.both(() => axeHead(mesh, colour)));
    mesh.stack([[0.41, 0.05], [0.56, 0.05], [0.72, 0]], trim, 4);
  },
  hammer(mesh, colour, trim) {
    haft(mesh, -0.18, 0.45);
    mesh.box([0, 0.46, 0], [0.3, 0.16, 0.16], colour);
    mesh.box([0, 0.46, 0], [0.07, 0.19, 0.19], trim);
  },
  mace(mesh, colour, trim) {
    haft(mesh, -0.12, 0.4);
    mesh.ball([0, 0.43, 0], 0.09, colour);
    mesh.around(5, () => mesh.spike([0, 0.43, 0.05], [0, 0.45, 0.17], 0.04, trim));
    mesh.spike([0, 0.48, 0], [0, 0.6, 0], 0.04, trim);
  },
  club(mesh, colour, trim) {
    mesh.tube([[0, -0.12, 0, 0.03], [0, 0.15, 0, 0.04], [0.02, 0.48, 0, 0.105], [0.02, 0.57, 0, 0.06]], colour, 6);
    mesh.around(5, (index) => mesh.spike([0, 0.36 + (index % 2) * 0.1, 0.04], [0, 0.38 + (index % 2) * 0.12, 0.17], 0.035, trim));
  },
  spear(mesh, colour, trim) {
    haft(mesh, -0.45, 0.62);
    mesh.blade([[0, 0.58], [0.065, 0.68], [0, 0.92], [-0.065, 0.68]], [0, 0.68, 0.025], colour);
    mesh.stack([[0.48, 0.055], [0.6, 0.025]], trim, 5);
  },
  trident(mesh, colour) {
    haft(mesh, -0.45, 0.6);
    mesh.spike([0, 0.56, 0], [0, 0.92, 0], 0.035, colour);
    mesh.both(() => mesh.tube([[0, 0.56, 0, 0.025], [0.1, 0.62, 0, 0.028], [0.11, 0.85, 0, 0]], colour, 3));
  },
  scythe(mesh, colour) {
    haft(mesh, -0.5, 0.78, 'bark');
    mesh.blade([[0.04, 0.66], [0.04, 0.8], [-0.2, 0.86], [-0.42, 0.79], [-0.58, 0.6], [-0.38, 0.7], [-0.2, 0.73]], [-0.2, 0.79, 0.02], colour);
  },
  staff(mesh, colour, trim) {
    mesh.tube([[0, -0.6, 0, 0.018], [0.01, 0.2, 0, 0.024], [-0.015, 0.5, 0, 0.026], [0, 0.66, 0, 0.036]], colour);
    mesh.both((left) => mesh.tube([[0, 0.63, 0, 0.03], [0.1, 0.72, 0, 0.028], [0.11, 0.84, 0, 0.02], [0.03, left ? 0.98 : 0.92, 0, 0]], colour, 4));
    mesh.gem([0, 0.79, 0], [0.075, 0.11, 0.075], glow(trim));
  },
  totem(mesh, colour, trim) {
    mesh.tube([[0, -0.5, 0, 0.02], [0.02, 0.2, 0, 0.028], [0, 0.55, 0, 0.03]], colour);
    mesh.tube([[0, 0.62, -0.04, 0.06], [0, 0.6, 0.04, 0.085], [0, 0.5, 0.14, 0.035]], 'bone');
    mesh.both(() => {
      mesh.tube([[0.05, 0.64, 0, 0.03], [0.15, 0.69, 0, 0.028], [0.14, 0.83, 0, 0]], 'bone', 4);
      mesh.gem([0.045, 0.62, 0.095], 0.024, glow(trim));
      mesh.blade([[0.03, 0.52], [0.11, 0.42], [0.11, 0.3], [0.05, 0.4]], [0.08, 0.41, 0.01], trim);
    });
  },
  bow(mesh, colour, trim) {
    for (const end of [1, -1]) {
      mesh.tube([[0.01, 0, 0, 0.034], [0.02, 0.13 * end, 0, 0.04], [-0.03, 0.32 * end, 0, 0.036], [-0.15, 0.47 * end, 0, 0.026], [-0.12, 0.58 * end, 0, 0]], bands(trim, colour, colour, trim), 4);
      mesh.rod([-0.15, 0.47 * end, 0], [-0.32, 0, 0.02], 0.006, 'bone', 3);
    }
    mesh.rod([-0.32, 0.01, 0.04], [0.14, 0.03, 0.05], 0.011, 'sand', 3);
    mesh.spike([0.13, 0.03, 0.05], [0.24, 0.035, 0.05], 0.036, 'steel');
  },
  crossbow(mesh, colour, trim) {
    mesh.box([0, 0.14, 0], [0.055, 0.46, 0.06], colour);
    mesh.both(() => {
      mesh.tube([[0, 0.34, 0, 0.026], [0.13, 0.32, 0, 0.022], [0.23, 0.23, 0, 0.01]], trim, 4);
      mesh.rod([0.23, 0.23, 0], [0, 0.1, 0.03], 0.006, 'bone', 3);
    });
    mesh.spike([0, 0.3, 0.04], [0, 0.48, 0.04], 0.025, 'steel');
  },
  banner(mesh, colour, trim) {
    haft(mesh, -0.5, 0.95);
    mesh.gem([0, 0.98, 0], [0.04, 0.07, 0.04], trim);
    mesh.sheet([[0.2, 0.55, 0.05], [0, 0.56, 0], [0, 0.9, 0], [0.2, 0.89, 0.05]], colour);
    mesh.sheet([[0.32, 0.71, 0], [0.46, 0.52, -0.03], [0.2, 0.55, 0.05], [0.2, 0.89, 0.05], [0.46, 0.88, -0.03]], colour);
    mesh.gem([0.17, 0.72, 0.04], [0.09, 0.11, 0.04], trim);
  },
  torch(mesh, colour) {
    mesh.tube([[0, -0.1, 0, 0.018], [0, 0.2, 0, 0.03], [0, 0.26, 0, 0.05]], bands('wood', 'coal'));
    mesh.at({ to: [0, 0.24, 0], scale: 0.28 }, () => flame(mesh, glow(colour), glow('spark')));
  },
  lantern(mesh, colour, trim) {
    mesh.stack([[-0.3, 0.08], [-0.27, 0.06], [-0.15, 0.085], [-0.14, 0.11], [-0.07, 0.015], [0, 0.01]], bands(colour, glow(trim), colour), 5);
  },
  spell(mesh, colour) {
    mesh.at({ to: [0, 0.07, 0.02], scale: 0.3 }, () => flame(mesh, glow(colour), glow(pale(colour, 0.8))));
  },
  book(mesh, colour, trim) {
    mesh.box([0, 0.08, 0.04], [0.19, 0.24, 0.06], colour);
    mesh.box([0.008, 0.08, 0.04], [0.185, 0.245, 0.04], 'bone');
    mesh.gem([0, 0.1, 0.07], [0.05, 0.06, 0.02], glow(trim));
  },
  sack(mesh, colour, trim) {
    mesh.stack([[-0.28, 0.08], [-0.21, 0.14], [-0.12, 0.12], [-0.05, 0.035], [-0.03, 0.035], [0.09, 0.06]], bands(colour, colour, colour, trim, colour), 6);
  },
  claws(mesh, colour) {
    for (const x of [-0.04, 0, 0.04]) mesh.tube([[x, 0.02, 0.02, 0.02], [x * 1.6, 0.12, 0.06, 0.017], [x * 1.8, 0.16, 0.16, 0]], bands(dark(colour, 0.2), colour), 3);
  },
  roundShield: (mesh, colour, trim) => shield(mesh, ROUND, colour, trim),
  kiteShield: (mesh, colour, trim) => shield(mesh, [[0, 0.24], [0.18, 0.19], [0.17, -0.05], [0, -0.3], [-0.17, -0.05], [-0.18, 0.19]], colour, trim),
});
