// biome-ignore-all format: a shape reads best on one line
import type { Plan } from '#shared/figure.ts';
import { flame, wings } from './growths.ts';
import { between, type Joint, type MeshBuilder, type Point } from './meshBuilder.ts';
import { type Colour, dark, glow, mix, pale } from './palette.ts';

type Dragon = Plan<'dragon'>;

/** From the rump to the back of the skull. */
const SPINE: Joint[] = [
  [0, 0.16, -0.2, 0.09], [0, 0.25, -0.12, 0.145], [0, 0.33, -0.05, 0.17], [0, 0.42, 0.01, 0.18], [0, 0.51, 0.06, 0.18], [0, 0.6, 0.09, 0.16],
  [0, 0.69, 0.08, 0.125], [0, 0.77, 0.04, 0.1], [0, 0.85, -0.01, 0.088], [0, 0.94, -0.03, 0.082], [0, 1.02, 0.01, 0.078], [0, 1.07, 0.09, 0.074], [0, 1.08, 0.16, 0.066],
];
const TAIL: Joint[] = [
  [0, 0.22, -0.13, 0.115], [0.06, 0.12, -0.26, 0.09], [0.24, 0.08, -0.26, 0.072], [0.42, 0.08, -0.13, 0.058], [0.53, 0.14, 0, 0.044],
  [0.56, 0.24, 0.06, 0.03], [0.51, 0.33, 0.08, 0.014],
];

/** A long, horned, roaring head with a radius of 1, which serpents wear too. */
export function reptileHead(mesh: MeshBuilder, skin: Colour, belly: Colour, eyes: Colour): void {
  mesh.tube([[0, 0, -0.9, 0.6], [0, 0.1, -0.2, 1, 0.85], [0, 0.1, 0.6, 0.85, 0.68], [0, 0, 1.3, 0.56, 0.4], [0, 0.02, 2.1, 0.52, 0.38], [0, -0.12, 2.45, 0.25, 0.2]], (band, front) => (front > 0.9 && band > 0 && band < 4 ? 'wine' : skin), 6);
  mesh.at({ to: [0, -0.45, 0], turn: [0.48, 0, 0] }, () => {
    mesh.tube([[0, 0, -0.4, 0.75, 0.4], [0, -0.05, 1, 0.52, 0.25], [0, 0, 2.05, 0.36, 0.17]], (_, front) => (front < -0.9 ? 'wine' : front > 0.4 ? belly : skin), 6);
    mesh.both(() => {
      for (const z of [1.3, 1.85]) mesh.spike([0.3, 0.08, z], [0.32, 0.45, z + 0.04], 0.09, 'white');
    });
  });
  mesh.both(() => {
    for (const [z, length] of [[1.1, 0.3], [1.55, 0.34], [2.02, 0.58]] as const) mesh.spike([0.38, -0.18, z], [0.38, -0.25 - length, z], 0.11, 'white');
    mesh.gem([0.62, 0.36, 0.68], [0.26, 0.2, 0.4], glow(eyes));
    mesh.gem([0.75, 0.38, 0.78], [0.08, 0.17, 0.08], 'black');
    mesh.tube([[0.25, 0.42, 1.15, 0.1], [0.62, 0.66, 0.6, 0.2], [0.95, 1, -0.3, 0]], dark(skin, 0.4), 3);
    mesh.gem([0.22, 0.32, 2.1], 0.12, 'black');
  });
}

function head(mesh: MeshBuilder, { skin, accent, eyes = 'spark', horns = 'bone', breath, kind }: Dragon): void {
  reptileHead(mesh, skin, kind === 'bone' ? skin : accent, eyes);
  const length = kind === 'whelp' ? 0.6 : 1;
  mesh.both(() => {
    mesh.at({ to: [0.45, 0.6, -0.1], scale: length }, () => mesh.tube([[0, 0, 0, 0.32], [0.35, 0.6, -0.6, 0.28], [0.6, 0.95, -1.4, 0.18], [0.55, 1.8, -2, 0]], (band) => (band ? horns : dark(horns)), 5));
    mesh.spike([0.75, 0.1, -0.2], [1.65, 0.5, -1.2], 0.26, horns);
    mesh.spike([0.65, -0.4, -0.1], [1.45, -0.5, -1], 0.22, dark(horns, 0.15));
  });
  mesh.spike([0, 0.25, 1.8], [0, 0.9, 1.75], 0.17, horns);
  if (breath) mesh.at({ to: [0, -0.55, 0.7], turn: [1.82, 0, 0], scale: [1.3, 2.6, 1] }, () => flame(mesh, glow(breath), glow('spark')));
}

function talons(mesh: MeshBuilder, at: Point, size: number, drop: number, skin: Colour, horn: Colour): void {
  mesh.at({ to: at, scale: size }, () => {
    for (const x of [-1, 0, 1]) mesh.tube([[x * 0.3, 0.2, -0.2, 0.5], [x * 0.75, 0.2, 0.9, 0.36], [x * 0.95, -drop, 1.8, 0]], (band) => (band ? horn : skin), 4);
  });
}

function ribcage(mesh: MeshBuilder, skin: Colour, within: Colour): void {
  mesh.tube(SPINE.map(([x, y, z, radius]) => [x, y, z - radius * 0.4, radius * 0.25 + 0.012]), skin, 4);
  mesh.gem([0, 0.5, 0.06], [0.1, 0.14, 0.1], glow(within));
  for (const [, y, z, radius] of SPINE.slice(1, 7)) {
    mesh.both(() => mesh.tube([[0, y + 0.02, z - radius * 0.5, 0.02], [radius * 0.95, y, z, 0.022], [radius * 0.7, y - 0.03, z + radius * 0.75, 0.018], [0.02, y - 0.05, z + radius, 0]], skin, 3));
  }
}

export function dragon(mesh: MeshBuilder, figure: Dragon): void {
  const { kind, skin, accent, horns = 'bone' } = figure;
  const ridge = mix(horns, skin, 0.25);
  if (kind === 'bone') ribcage(mesh, skin, accent);
  else {
    mesh.tube(SPINE, (band, front) => {
      if (front > 0.6) return mix(accent, skin, band % 2 ? 0 : 0.28);
      return dark(skin, front < -0.6 ? 0.28 : (band % 2) * 0.08);
    }, 8);
  }
  mesh.tube(TAIL, (band) => dark(skin, (band % 2) * (kind === 'bone' ? 0.5 : 0.12)), 6);
  mesh.at({ to: [0.515, 0.32, 0.08], turn: [0, 0, 0.55] }, () => mesh.blade([[0, 0], [0.065, -0.025], [0, 0.16], [-0.065, -0.025]], [0, 0.04, 0.02], kind === 'wyvern' ? glow(figure.eyes ?? accent) : ridge));
  for (const [x, y, z, radius] of TAIL.slice(1, 5)) mesh.spike([x, y + radius * 0.6, z], [x * 0.95, y + radius + 0.07, z], 0.03, ridge);
  for (const [index, [x, y, z, radius]] of SPINE.slice(1, -1).entries()) {
    const [slope, root] = [index < 5 ? 0.95 : index < 9 ? 1.5 : 0.7, kind === 'bone' ? radius * 0.4 : radius * 0.7];
    mesh.at({ to: [x, y, z], turn: [-slope, 0, 0] }, () => mesh.tube([[0, root, 0, 0.016, 0.045], [0, root * 1.7 + 0.07, -0.025, 0]], ridge, 4));
  }
  const flesh = kind === 'bone' ? 0.5 : 1;
  mesh.both((left) => {
    const knee: Point = [0.21, 0.24, 0.08];
    mesh.tube([[0.08, 0.33, -0.14, 0.07 * flesh], [0.16, 0.3, -0.05, 0.125 * flesh], [...knee, 0.07 * flesh], [0.19, 0.11, -0.04, 0.045], [0.19, 0.02, 0.04, 0.042]], skin, 6);
    mesh.spike(knee, [0.25, 0.31, 0.17], 0.028, horns);
    talons(mesh, [0.19, 0.018, 0.06], 0.062, 0.25, skin, horns);
    if (kind === 'wyvern') return;
    const paw: Point = left ? [0.2, 0.6, 0.28] : [0.17, 0.46, 0.29];
    mesh.tube([[0.1, 0.62, 0.07, 0.08 * flesh], [0.21, 0.48, 0.12, 0.05 * flesh], [...between([0.21, 0.48, 0.12], paw, 0.95), 0.034]], pale(skin, 0.05));
    talons(mesh, paw, 0.045, 1, skin, horns);
  });
  const span = { elder: 0.74, bone: 0.66, wyvern: 0.76, whelp: 0.5 }[kind];
  mesh.at({ to: [0, 0.64, -0.04], turn: [-0.22, 0, 0], scale: span }, () => wings(mesh, ['leather', figure.wings, dark(skin, 0.15)]));
  mesh.at({ to: [0, 1.09, 0.17], turn: [-0.1, 0.58, 0], scale: kind === 'whelp' ? 0.17 : 0.125 }, () => {
    head(mesh, figure);
    mesh.lookHere([0, -0.3, 0.5], 2.9);
  });
}
