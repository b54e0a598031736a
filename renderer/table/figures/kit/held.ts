// biome-ignore-all format: a shape reads best on one line
import type { Part } from '../../../../shared/figure';
import { bands, type Clay, type Outline } from './clay';
import { fitting } from './fitting';
import { flame } from './growths';
import { type Colour, dark, glow, pale } from './palette';

const haft = (clay: Clay, from: number, to: number, colour: Colour = 'wood') => clay.rod([0, from, 0], [0, to, 0], 0.022, colour, 5);

function sword(clay: Clay, colour: Colour, trim: Colour, length: number, width: number): void {
  haft(clay, -0.1, 0.08, 'bark');
  clay.gem([0, -0.12, 0], 0.042, trim);
  clay.both(() => clay.tube([[0, 0.08, 0, 0.032], [width * 1.6, 0.085, 0, 0.024], [width * 2.5, 0.13, 0, 0.012]], trim, 4));
  for (const z of [0.022, -0.022]) {
    clay.both((left) => clay.sheet([[0, 0.09, z], [width * 0.8, 0.09, 0], [width, length - width * 2, 0], [0, length, 0], [0, length - width * 2, z]], left ? colour : pale(colour, 0.45)));
  }
}

function axeHead(clay: Clay, colour: Colour): void {
  clay.blade([[0, -0.05], [0.1, -0.06], [0.15, -0.15], [0.2, 0], [0.15, 0.15], [0.1, 0.06], [0, 0.05]], [0.04, 0, 0.035], colour);
  clay.decal([[0.15, -0.15], [0.17, -0.19], [0.24, -0.08], [0.25, 0.05], [0.17, 0.19], [0.15, 0.15], [0.2, 0]], 0, pale(colour, 0.7));
}

function shield(clay: Clay, outline: Outline, colour: Colour, rim: Colour): void {
  clay.at({ to: [0, 0, 0.075] }, () => {
    clay.blade(outline, [0, 0, 0.03], rim);
    clay.at({ to: [0, 0, 0.01], scale: 0.82 }, () => clay.blade(outline, [0, 0, 0.05], colour));
    clay.gem([0, 0.01, 0.04], [0.075, 0.085, 0.05], rim);
  });
}

const ROUND: Outline = Array.from({ length: 10 }, (_, index) => [Math.sin(index * 0.2 * Math.PI) * 0.21, Math.cos(index * 0.2 * Math.PI) * 0.21]);

/** The grip is at the origin, the point toward +y and the edge toward +x, away from the bearer. */
export const held = fitting<Part<'right'>[0]>({
  sword: (clay, colour, trim) => sword(clay, colour, trim, 0.6, 0.05),
  greatsword: (clay, colour, trim) => sword(clay, colour, trim, 0.95, 0.068),
  dagger: (clay, colour, trim) => sword(clay, colour, trim, 0.34, 0.036),
  sabre(clay, colour, trim) {
    haft(clay, -0.09, 0.08, 'bark');
    clay.box([0, 0.08, 0], [0.14, 0.03, 0.05], trim);
    clay.blade([[-0.025, 0.09], [0.03, 0.09], [0.085, 0.3], [0.08, 0.46], [-0.05, 0.62], [-0.01, 0.44], [0, 0.28]], [0.03, 0.36, 0.02], colour);
  },
  axe(clay, colour) {
    haft(clay, -0.12, 0.48);
    clay.at({ to: [0, 0.36, 0], scale: 0.85 }, () => axeHead(clay, colour));
  },
  greataxe(clay, colour, trim) {
    haft(clay, -0.25, 0.62);
    clay.at({ to: [0, 0.48, 0], scale: 1.1 }, () => clay.both(() => axeHead(clay, colour)));
    clay.stack([[0.41, 0.05], [0.56, 0.05], [0.72, 0]], trim, 4);
  },
  hammer(clay, colour, trim) {
    haft(clay, -0.18, 0.45);
    clay.box([0, 0.46, 0], [0.3, 0.16, 0.16], colour);
    clay.box([0, 0.46, 0], [0.07, 0.19, 0.19], trim);
  },
  mace(clay, colour, trim) {
    haft(clay, -0.12, 0.4);
    clay.ball([0, 0.43, 0], 0.09, colour);
    clay.around(5, () => clay.spike([0, 0.43, 0.05], [0, 0.45, 0.17], 0.04, trim));
    clay.spike([0, 0.48, 0], [0, 0.6, 0], 0.04, trim);
  },
  club(clay, colour, trim) {
    clay.tube([[0, -0.12, 0, 0.03], [0, 0.15, 0, 0.04], [0.02, 0.48, 0, 0.105], [0.02, 0.57, 0, 0.06]], colour, 6);
    clay.around(5, (index) => clay.spike([0, 0.36 + (index % 2) * 0.1, 0.04], [0, 0.38 + (index % 2) * 0.12, 0.17], 0.035, trim));
  },
  spear(clay, colour, trim) {
    haft(clay, -0.45, 0.62);
    clay.blade([[0, 0.58], [0.065, 0.68], [0, 0.92], [-0.065, 0.68]], [0, 0.68, 0.025], colour);
    clay.stack([[0.48, 0.055], [0.6, 0.025]], trim, 5);
  },
  trident(clay, colour) {
    haft(clay, -0.45, 0.6);
    clay.spike([0, 0.56, 0], [0, 0.92, 0], 0.035, colour);
    clay.both(() => clay.tube([[0, 0.56, 0, 0.025], [0.1, 0.62, 0, 0.028], [0.11, 0.85, 0, 0]], colour, 3));
  },
  scythe(clay, colour) {
    haft(clay, -0.5, 0.78, 'bark');
    clay.blade([[0.04, 0.66], [0.04, 0.8], [-0.2, 0.86], [-0.42, 0.79], [-0.58, 0.6], [-0.38, 0.7], [-0.2, 0.73]], [-0.2, 0.79, 0.02], colour);
  },
  staff(clay, colour, trim) {
    clay.tube([[0, -0.6, 0, 0.018], [0.01, 0.2, 0, 0.024], [-0.015, 0.5, 0, 0.026], [0, 0.66, 0, 0.036]], colour);
    clay.both((left) => clay.tube([[0, 0.63, 0, 0.03], [0.1, 0.72, 0, 0.028], [0.11, 0.84, 0, 0.02], [0.03, left ? 0.98 : 0.92, 0, 0]], colour, 4));
    clay.gem([0, 0.79, 0], [0.075, 0.11, 0.075], glow(trim));
  },
  totem(clay, colour, trim) {
    clay.tube([[0, -0.5, 0, 0.02], [0.02, 0.2, 0, 0.028], [0, 0.55, 0, 0.03]], colour);
    clay.tube([[0, 0.62, -0.04, 0.06], [0, 0.6, 0.04, 0.085], [0, 0.5, 0.14, 0.035]], 'bone');
    clay.both(() => {
      clay.tube([[0.05, 0.64, 0, 0.03], [0.15, 0.69, 0, 0.028], [0.14, 0.83, 0, 0]], 'bone', 4);
      clay.gem([0.045, 0.62, 0.095], 0.024, glow(trim));
      clay.blade([[0.03, 0.52], [0.11, 0.42], [0.11, 0.3], [0.05, 0.4]], [0.08, 0.41, 0.01], trim);
    });
  },
  bow(clay, colour, trim) {
    for (const end of [1, -1]) {
      clay.tube([[0.01, 0, 0, 0.028], [0.02, 0.13 * end, 0, 0.03], [-0.03, 0.32 * end, 0, 0.026], [-0.15, 0.47 * end, 0, 0.018], [-0.12, 0.58 * end, 0, 0]], bands(trim, colour, colour, trim), 4);
      clay.rod([-0.15, 0.47 * end, 0], [-0.32, 0, 0.02], 0.006, 'bone', 3);
    }
    clay.rod([-0.32, 0.01, 0.04], [0.14, 0.03, 0.05], 0.011, 'sand', 3);
    clay.spike([0.13, 0.03, 0.05], [0.24, 0.035, 0.05], 0.036, 'steel');
  },
  crossbow(clay, colour, trim) {
    clay.box([0, 0.14, 0], [0.055, 0.46, 0.06], colour);
    clay.both(() => {
      clay.tube([[0, 0.34, 0, 0.026], [0.13, 0.32, 0, 0.022], [0.23, 0.23, 0, 0.01]], trim, 4);
      clay.rod([0.23, 0.23, 0], [0, 0.1, 0.03], 0.006, 'bone', 3);
    });
    clay.spike([0, 0.3, 0.04], [0, 0.48, 0.04], 0.025, 'steel');
  },
  banner(clay, colour, trim) {
    haft(clay, -0.5, 0.95);
    clay.gem([0, 0.98, 0], [0.04, 0.07, 0.04], trim);
    clay.sheet([[0.2, 0.55, 0.05], [0, 0.56, 0], [0, 0.9, 0], [0.2, 0.89, 0.05]], colour);
    clay.sheet([[0.32, 0.71, 0], [0.46, 0.52, -0.03], [0.2, 0.55, 0.05], [0.2, 0.89, 0.05], [0.46, 0.88, -0.03]], colour);
    clay.gem([0.17, 0.72, 0.04], [0.09, 0.11, 0.04], trim);
  },
  torch(clay, colour) {
    clay.tube([[0, -0.1, 0, 0.018], [0, 0.2, 0, 0.03], [0, 0.26, 0, 0.05]], bands('wood', 'coal'));
    clay.at({ to: [0, 0.24, 0], scale: 0.28 }, () => flame(clay, glow(colour), glow('spark')));
  },
  lantern(clay, colour, trim) {
    clay.stack([[-0.3, 0.08], [-0.27, 0.06], [-0.15, 0.085], [-0.14, 0.11], [-0.07, 0.015], [0, 0.01]], bands(colour, glow(trim), colour), 5);
  },
  spell(clay, colour) {
    clay.at({ to: [0, 0.07, 0.02], scale: 0.3 }, () => flame(clay, glow(colour), glow(pale(colour, 0.8))));
  },
  book(clay, colour, trim) {
    clay.box([0, 0.08, 0.04], [0.19, 0.24, 0.06], colour);
    clay.box([0.008, 0.08, 0.04], [0.185, 0.245, 0.04], 'bone');
    clay.gem([0, 0.1, 0.07], [0.05, 0.06, 0.02], glow(trim));
  },
  sack(clay, colour, trim) {
    clay.stack([[-0.28, 0.08], [-0.21, 0.14], [-0.12, 0.12], [-0.05, 0.035], [-0.03, 0.035], [0.09, 0.06]], bands(colour, colour, colour, trim, colour), 6);
  },
  claws(clay, colour) {
    for (const x of [-0.04, 0, 0.04]) clay.tube([[x, 0.02, 0.02, 0.02], [x * 1.6, 0.12, 0.06, 0.017], [x * 1.8, 0.16, 0.16, 0]], bands(dark(colour, 0.2), colour), 3);
  },
  roundShield: (clay, colour, trim) => shield(clay, ROUND, colour, trim),
  kiteShield: (clay, colour, trim) => shield(clay, [[0, 0.24], [0.18, 0.19], [0.17, -0.05], [0, -0.3], [-0.17, -0.05], [-0.18, 0.19]], colour, trim),
});
