// biome-ignore-all format: a shape reads best on one line
import type { Humanoid, Part } from '#shared/figure.ts';
import type { Build } from './builds.ts';
import { bands, type Coat, type MeshBuilder, type Point } from './meshBuilder.ts';
import { type Colour, dark, glow, pale } from './palette.ts';

// Everything here is shaped with the belt at y = 0.

const depthOf = ({ chest }: Build) => 0.03 + chest * 0.56;

export function torso(mesh: MeshBuilder, { torso: [style, colour, edge], skin }: Humanoid, build: Build): void {
  const { back, chest, waist } = build;
  const trim = edge ?? dark(colour);
  const depth = depthOf(build);
  const belly = waist * 0.82;
  const trunk = (coat: Coat) => mesh.stack([[0, waist, belly], [back * 0.35, (waist + chest) * 0.52, (belly + depth) * 0.53], [back * 0.75, chest, depth], [back, chest * 0.85, depth * 0.8], [back * 1.12, chest * 0.3]], coat);
  const hem = (cloth: Colour, band: Colour) => mesh.stack([[-0.13, waist + 0.055, belly + 0.05], [-0.1, waist + 0.045, belly + 0.04], [0, waist, belly]], bands(band, cloth));
  const belt = (leather: Colour) => {
    mesh.stack([[-0.025, waist + 0.018, belly + 0.018], [0.035, waist + 0.018, belly + 0.018]], leather);
    mesh.box([0, 0.005, belly + 0.012], [0.07, 0.07, 0.025], 'gold');
  };

  switch (style) {
    case 'ribs':
      mesh.rod([0, 0, -0.02], [0, back * 1.15, -0.02], 0.028, colour);
      mesh.stack([[-0.05, waist * 0.7, 0.05], [0.03, waist * 1.15, 0.07]], colour, 6);
      mesh.rod([-chest, back * 0.92, 0], [chest, back * 0.92, 0], 0.028, colour);
      mesh.ball([0, back * 0.58, 0], [chest * 0.6, back * 0.3, depth * 0.6], edge ? glow(edge) : 'black');
      for (const [height, width] of [[0.34, 0.72], [0.53, 0.95], [0.72, 1]] as const) {
        mesh.stack([[back * height, chest * width * 0.95, depth * width], [back * height + 0.034, chest * width * 0.95, depth * width]], (_, front) => (front < -0.95 ? null : colour));
      }
      return;
    case 'bare':
      trunk((band, front) => (band < 2 && front > 0.5 ? pale(skin, 0.18) : skin));
      mesh.tube([[-waist * 0.7, 0.03, belly * 0.85, 0.03, 0.012], [0, back * 0.45, depth * 1.04 + 0.01, 0.03, 0.012], [chest * 0.45, back * 0.8, depth * 0.9, 0.03, 0.012], [chest * 0.6, back * 1.06, 0, 0.03, 0.012]], colour, 4);
      belt(colour);
      break;
    case 'vest':
      trunk((_, front) => (front > 0.9 ? trim : colour));
      belt('bark');
      break;
    case 'robe':
      trunk((band, front) => (front > 0.9 || band === 3 ? trim : colour));
      belt(trim);
      break;
    case 'tunic':
      trunk(bands(colour, colour, colour, trim));
      hem(colour, trim);
      belt('bark');
      break;
    case 'plate':
      trunk(bands(dark(colour), colour, pale(colour, 0.2), trim));
      hem(colour, trim);
      mesh.gem([0, back * 0.62, depth * 0.88], [0.06, 0.075, 0.035], trim);
      belt('bark');
      break;
    case 'tabard':
      trunk((_, front) => (Math.abs(front) > 0.5 ? colour : 'iron'));
      hem('iron', 'steel');
      for (const z of [1, -1]) mesh.sheet([[0, -0.27, (belly + 0.08) * z], [0.085, -0.21, (belly + 0.07) * z], [0.07, 0, (belly + 0.01) * z], [-0.07, 0, (belly + 0.01) * z], [-0.085, -0.21, (belly + 0.07) * z]], colour);
      mesh.gem([0, back * 0.58, depth * 0.9], [0.085, 0.1, 0.035], trim);
      belt('bark');
      break;
  }
}

export function cloak(mesh: MeshBuilder, [style, colour, edge]: Part<'cloak'>, build: Build): void {
  const { back, chest, hip } = build;
  const trim = edge ?? dark(colour);
  const folds = 8;
  const point = (fold: number, down: number): Point => {
    const angle = (fold / folds - 0.5) * (3.1 - down * 0.5);
    const radius = chest * 0.95 + down ** 0.7 * (fold % 2 ? 0.12 : 0.17);
    const torn = style === 'tattered' && fold % 2 && down === 1 ? 0.16 : 0;
    return [Math.sin(angle) * radius + down * down * 0.06, back * 1.02 - down * (back + hip - 0.1) + torn, -Math.cos(angle) * radius * 0.9 - down * 0.04];
  };
  for (let fold = 0; fold < folds; fold++) {
    mesh.sheet([[0, back * 1.14, 0], point(fold, 0), point(fold + 1, 0)], colour);
    for (const [from, to, cloth] of [[0, 0.3, colour], [0.3, style === 'tattered' ? 0.7 : 0.92, colour], [style === 'tattered' ? 0.7 : 0.92, 1, trim]] as const) {
      mesh.sheet([point(fold, from), point(fold + 1, from), point(fold + 1, to), point(fold, to)], cloth);
    }
  }
  if (style === 'collar') mesh.stack([[back, chest * 0.8], [back + 0.27, 0.3, 0.24, -0.03]], (_, front) => (front > 0.1 ? null : trim));
}

export function extra(mesh: MeshBuilder, [style, colour, edge]: Part<'extras'>[number], build: Build): void {
  const { back, chest, limb } = build;
  const trim = edge ?? dark(colour);
  const depth = depthOf(build);
  const pad = limb * 1.1 + 0.055;
  const shoulders = (shape: () => void) => mesh.both(() => mesh.at({ to: [chest + limb * 0.35, back * 0.88, 0], turn: [0, 0, -0.45], scale: pad }, shape));
  const pauldron = () => mesh.stack([[-0.25, 1.1], [0, 1.05], [0.55, 0.75], [0.8, 0]], bands(trim, colour), 6);

  switch (style) {
    case 'pauldrons':
      shoulders(pauldron);
      break;
    case 'spikes':
      shoulders(() => {
        pauldron();
        for (const x of [-0.3, 0.5]) mesh.spike([x, 0.3, 0], [x * 2 + 0.2, 1.7 - x, 0], 0.32, trim);
      });
      break;
    case 'fur':
      mesh.at({ scale: [1, 1, 0.75] }, () =>
        mesh.around(10, (index) => mesh.tube([[0, back * 1.1, chest * 0.2, 0.05], [0, back * 1.02, chest * 0.85, chest * 0.42, 0.06], [0, back * 0.72, chest * 1.45, 0]], index % 2 ? trim : colour, 4)),
      );
      break;
    case 'drum':
      mesh.at({ to: [0.27, back + 0.1, -depth - 0.16], turn: [0.85, 0.3, 0] }, () => {
        mesh.stack([[-0.13, 0], [-0.13, 0.27], [-0.09, 0.28], [0.06, 0.28], [0.1, 0.28], [0.1, 0.23], [0.1, 0]], (band, _, side) => (band === 0 || band === 5 ? 'bone' : band === 2 ? (side % 2 ? colour : 'bone') : trim), 10);
        mesh.around(5, () => {
          mesh.gem([0, 0.02, 0.29], 0.035, trim);
          mesh.sheet([[0, 0.104, 0.1], [0.06, 0.104, 0.22], [-0.06, 0.104, 0.22]], colour);
        });
      });
      break;
    case 'quiver':
      mesh.at({ to: [-0.1, back * 0.75, -depth - 0.06], turn: [0, 0, 0.55] }, () => {
        mesh.stack([[-0.2, 0.045], [0.18, 0.06], [0.22, 0.066]], bands(colour, 'gold'), 5);
        for (const x of [-0.04, 0, 0.04]) mesh.tube([[x * 0.5, 0.2, 0, 0.008], [x, 0.3, 0, 0.008], [x * 1.3, 0.33, x * 0.5, 0.032], [x * 1.6, 0.44, 0, 0.012]], bands('sand', trim), 3);
      });
      break;
    case 'pack':
      mesh.ball([0, back * 0.65, -depth - 0.1], [chest + 0.04, 0.2, 0.15], colour);
      mesh.rod([-chest - 0.1, back + 0.14, -depth - 0.12], [chest + 0.1, back + 0.14, -depth - 0.12], 0.075, trim, 6);
      break;
    case 'amulet':
      mesh.both(() => mesh.rod([chest * 0.4, back * 1.02, depth * 0.7], [0, back * 0.62, depth + 0.02], 0.014, colour, 3));
      mesh.gem([0, back * 0.55, depth + 0.015], [0.05, 0.065, 0.035], glow(trim));
      break;
    case 'scarf':
      mesh.stack([[back * 0.92, chest * 0.8, depth], [back * 1.16, chest * 0.7, depth * 0.95]], colour, 6);
      mesh.tube([[0, back * 1.05, -depth, 0.04, 0.02], [0.2, back * 1.1, -depth - 0.08, 0.06, 0.02], [0.36, back * 0.9, -depth - 0.08, 0.06, 0.02], [0.54, back, -depth - 0.1, 0]], bands(colour, colour, trim), 4);
      break;
  }
}
