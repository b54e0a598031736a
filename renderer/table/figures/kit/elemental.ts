// biome-ignore-all format: a shape reads best on one line
import type { Plan } from '#shared/figure.ts';
import { flame } from './growths.ts';
import { bands, type Joint, type MeshBuilder, noise, type Point } from './meshBuilder.ts';
import { type Colour, dark, glow, mix, pale } from './palette.ts';

type Elemental = Plan<'elemental'>;

function visage(mesh: MeshBuilder, at: Point, scale: number, eyes: Colour, maw: Colour): void {
  mesh.at({ to: at, scale }, () => {
    mesh.both(() => mesh.blade([[0.15, 0], [0.6, -0.05], [0.8, 0.42]], [0.5, 0.12, 0.15], eyes));
    mesh.blade([[-0.5, -0.4], [-0.2, -0.5], [0, -0.35], [0.2, -0.5], [0.5, -0.4], [0.3, -0.85], [-0.3, -0.85]], [0, -0.6, 0.1], maw);
    mesh.lookHere([0, -0.4, -0.5], 3.6);
  });
}

function golem(mesh: MeshBuilder, { kind, skin, accent, eyes = accent }: Elemental): void {
  mesh.rock([0, 0.76, 0], [0.33, 0.27, 0.24], skin);
  mesh.rock([0, 0.47, 0], [0.21, 0.15, 0.17], dark(skin, 0.2));
  mesh.gem([0, 0.72, 0.21], [0.09, 0.12, 0.08], glow(accent));
  mesh.box([0, 1.04, 0.1], [0.24, 0.22, 0.22], pale(skin, 0.1));
  mesh.box([0, 1.125, 0.14], [0.28, 0.06, 0.22], dark(skin, 0.15));
  visage(mesh, [0, 1.04, 0.213], 0.115, glow(eyes), 'black');
  mesh.both((left) => {
    const lift = left ? 0 : 0.16;
    mesh.rock([0.15, 0.3, 0], [0.12, 0.15, 0.12], skin);
    mesh.rock([0.18, 0.1, 0.03], [0.15, 0.13, 0.17], dark(skin, 0.12));
    mesh.rock([0.36, 0.9, 0], 0.18, kind === 'stone' ? (band) => (band === 2 ? mix(skin, 'moss', 0.6) : skin) : pale(skin));
    mesh.rock([0.45, 0.66, 0.03], [0.1, 0.15, 0.1], dark(skin, 0.2));
    mesh.rock([0.47, 0.42 + lift, 0.12 + lift * 0.6], [0.16, 0.19, 0.16], skin);
    if (kind !== 'crystal') return;
    for (const [x, tip] of [[0.2, 1.42], [0.34, 1.3], [0.46, 1.12]] as const) {
      mesh.tube([[x, 0.88, -0.08, 0.06], [x * 1.25, tip - 0.1, -0.12, 0.065], [x * 1.32, tip, -0.13, 0]], bands(accent, glow(accent)), 4);
    }
  });
}

/** A body that rises from a point, of fire or of whirling air. */
function spirit(mesh: MeshBuilder, { kind, skin, accent, eyes = 'white' }: Elemental): void {
  const fire = kind === 'fire';
  const [outer, inner] = fire ? [glow(skin), glow(accent)] : [skin, pale(skin, 0.45)];
  mesh.tube([[0, 0, 0, fire ? 0.22 : 0.04], [0.05, 0.18, 0, 0.11], [-0.04, 0.36, 0, 0.14], [0.02, 0.54, 0, 0.2], [0, 0.72, 0, 0.27, 0.2], [0, 0.86, 0, 0.14]], (band, _, side) => ((band + side) % 3 ? mix(outer, 'red', fire ? band * 0.08 + (side % 2) * 0.25 : 0) : mix(outer, inner, 0.6)), 7);
  mesh.stack([[0.8, 0.04, 0.04, 0.13], [0.89, 0.13, 0.13, 0.06], [1.03, 0.175, 0.15, 0.05], [1.13, 0.13, 0.12, 0.02], [1.24, 0]], fire ? bands(glow('wine'), glow('red'), mix(outer, 'red', 0.5), outer) : skin);
  visage(mesh, [0, 0.99, 0.19], 0.12, glow(eyes), glow(accent));
  mesh.at({ to: [0, 0.98, -0.03], scale: [0.62, 0.5, 0.45] }, () => flame(mesh, outer, inner));
  mesh.both((left) => {
    const hand: Point = [0.46, left ? 0.62 : 0.82, 0.16];
    mesh.tube([[0.18, 0.76, 0, 0.11], [0.37, 0.64, 0.02, 0.07], [...hand, 0.08]], mix(outer, inner, 0.2));
    mesh.at({ to: hand, scale: 0.34 }, () => flame(mesh, glow(fire ? skin : accent), glow(pale(accent))));
    mesh.at({ to: [0.22, 0.76, -0.03], turn: [0, 0, -0.4], scale: 0.34 }, () => flame(mesh, outer, inner));
  });
  mesh.around(6, (index) => {
    if (fire) mesh.at({ to: [0, 0, 0.22], scale: 0.3 + noise(index) * 0.08 }, () => flame(mesh, outer, inner));
    else mesh.tube([[-0.2, 0.08 + index * 0.08, 0.08 + index * 0.02, 0], [0, 0.13 + index * 0.08, 0.18 + index * 0.03, 0.03], [0.24, 0.19 + index * 0.08, 0.1 + index * 0.02, 0]], inner, 3);
  });
}

function tree(mesh: MeshBuilder, { skin, accent, eyes = 'spark' }: Elemental): void {
  mesh.stack([[0.22, 0.2], [0.5, 0.17], [0.8, 0.22], [1.05, 0.2]], (_, __, side) => (side % 2 ? dark(skin, 0.2) : skin));
  visage(mesh, [0, 0.82, 0.205], 0.16, glow(eyes), 'black');
  mesh.spike([0, 0.82, 0.18], [0.02, 0.76, 0.33], 0.04, skin);
  mesh.around(5, () => mesh.tube([[0, 0.34, 0.06, 0.11], [0, 0.13, 0.2, 0.08], [0.03, 0, 0.35, 0.02]], dark(skin, 0.1), 4));
  mesh.both((left) => {
    const hand: Point = [0.48, left ? 0.56 : 0.86, 0.2];
    mesh.tube([[0.15, 0.8, 0, 0.09], [0.38, 0.66, 0.02, 0.065], [...hand, 0.05]], skin);
    for (const x of [-0.1, 0.02, 0.13]) mesh.spike(hand, [hand[0] + x, hand[1] + (left ? -0.17 : 0.17), 0.32], 0.035, dark(skin));
    mesh.rock([0.24, 1.14, -0.03], [0.22, 0.16, 0.2], left ? accent : dark(accent, 0.15));
    mesh.rock([0.3, 0.9, -0.08], 0.11, pale(accent, 0.1));
  });
  mesh.rock([0, 1.28, -0.04], [0.26, 0.19, 0.24], pale(accent, 0.1));
}

function ooze(mesh: MeshBuilder, { skin, accent, eyes = 'spark' }: Elemental): void {
  mesh.stack([[0, 0.38], [0.08, 0.35], [0.28, 0.28], [0.55, 0.27], [0.72, 0.18], [0.78, 0]], bands(dark(skin), dark(skin, 0.12), skin, pale(skin, 0.12)));
  visage(mesh, [0, 0.5, 0.265], 0.17, glow(eyes), 'black');
  mesh.around(7, (index) => mesh.ball([0, 0.08 + (index % 3) * 0.06, 0.32], 0.06 + noise(index) * 0.02, accent, 5));
  mesh.both((left) => mesh.tube([[0.18, 0.35, 0, 0.13], [0.4, 0.44, 0.08, 0.08], [0.44, left ? 0.62 : 0.74, 0.16, 0.1], [0.4, left ? 0.64 : 0.78, 0.3, 0]], skin, 6));
}

/** A stem through these points, with a thorn at each bend. */
function thorny(mesh: MeshBuilder, joints: readonly Joint[], stem: Colour, thorn: Colour): void {
  mesh.tube(joints, stem, 3);
  for (const [x, y, z, radius] of joints.slice(1, -1)) mesh.spike([x, y, z], [x * 1.3, y + radius * 3.4, z * 1.3], radius * 0.8, thorn);
}

function briar(mesh: MeshBuilder, { skin, accent }: Elemental): void {
  mesh.around(4, (index) => {
    const high = 0.42 + (index % 2) * 0.22;
    thorny(mesh, [[0, 0, 0.04, 0.075], [0.06, high * 0.8, 0.12, 0.06], [0.2, high, 0.32, 0.05], [0.26, high * 0.45, 0.48, 0.04], [0.16, 0, 0.5, 0.03]], index % 2 ? skin : dark(skin, 0.2), accent);
  });
}

/** A swollen bud, held by its own roots. */
function bulb(mesh: MeshBuilder, { skin, accent, eyes = accent }: Elemental): void {
  mesh.stack([[0, 0.18], [0.2, 0.34], [0.48, 0.33], [0.74, 0.16], [0.86, 0.1]], (band, _, side) => (side % 2 && band > 0 ? glow(accent) : skin));
  mesh.gem([0, 0.96, 0], [0.13, 0.2, 0.13], glow(eyes));
  mesh.around(4, () => {
    mesh.spike([0, 0.78, 0.08], [0, 1.12, 0.3], 0.07, dark(skin, 0.2));
    mesh.tube([[0.1, 0.24, 0.2, 0.09], [0.26, 0.16, 0.36, 0.06], [0.3, 0, 0.46, 0.02]], dark(skin, 0.3), 3);
  });
}

/** A burning heart in a cage of thorns. */
function heart(mesh: MeshBuilder, { skin, accent, eyes = 'spark' }: Elemental): void {
  mesh.stack([[0, 0.2], [0.16, 0.09], [0.4, 0.07]], dark(skin, 0.15), 6);
  mesh.stack([[0.34, 0], [0.52, 0.15, 0.12], [0.76, 0.28, 0.19], [0.88, 0.26, 0.17]], bands(dark(accent, 0.3), accent, accent));
  mesh.both(() => mesh.ball([0.13, 0.9, 0], [0.17, 0.17, 0.17], glow(accent)));
  visage(mesh, [0, 0.76, 0.2], 0.16, glow(eyes), 'black');
  mesh.around(5, () => mesh.tube([[0, 0.14, 0.05, 0.08], [0.04, 0.08, 0.24, 0.055], [0.1, 0, 0.4, 0.015]], dark(skin, 0.2), 4));
  for (const turn of [1.05, 1.9, 2.75, -1.05, -1.9, -2.75]) {
    mesh.at({ turn: [0, turn, 0] }, () => thorny(mesh, [[0, 0.16, 0.06, 0.06], [0, 0.4, 0.27, 0.05], [0, 0.72, 0.37, 0.045], [0, 1.02, 0.32, 0.04], [0, 1.22, 0.17, 0.03], [0, 1.42, 0.24, 0]], skin, 'bone'));
  }
}

const KINDS = { stone: golem, crystal: golem, fire: spirit, storm: spirit, tree, ooze, briar, bulb, heart };

export const elemental = (mesh: MeshBuilder, figure: Elemental): void => KINDS[figure.kind](mesh, figure);
