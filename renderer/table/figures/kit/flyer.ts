// biome-ignore-all format: a shape reads best on one line
import type { Plan } from '#shared/figure.ts';
import { beak, glare } from './beast.ts';
import { wings } from './growths.ts';
import type { MeshBuilder } from './meshBuilder.ts';
import { dark, glow, mix } from './palette.ts';

function creature(mesh: MeshBuilder, { kind, skin, accent, eyes = 'spark' }: Plan<'flyer'>): void {
  const bird = kind === 'bird';
  mesh.tube([[0, -0.22, -0.12, 0.05], [0, -0.1, -0.03, 0.13], [0, 0.06, 0.03, 0.15], [0, 0.2, 0.06, 0.08]], (_, front) => (front > 0.4 ? mix(skin, accent, 0.5) : skin), 6);
  mesh.at({ to: [0, 0.06, -0.03], scale: 0.6 }, () => wings(mesh, bird ? ['feather', skin, accent] : ['leather', accent, skin]));
  mesh.both(() => mesh.tube([[0.06, -0.14, 0, 0.05], [0.08, -0.25, 0.06, 0.02], [0.09, -0.3, 0.12, 0.035], [0.09, -0.37, 0.13, 0]], bird ? 'gold' : dark(skin), 3));
  if (bird) for (const x of [-0.13, 0, 0.13]) mesh.sheet([[0, -0.15, -0.1], [x - 0.06, -0.36, -0.26], [x, -0.44, -0.32], [x + 0.06, -0.36, -0.24]], accent);
  mesh.at({ to: [0, 0.26, 0.09], turn: [0, bird ? 0.35 : 0, 0], scale: bird ? 0.115 : 0.135 }, () => {
    mesh.tube([[0, 0.2, -1.3, 0], [0, 0, -0.3, 1], [0, 0, 0.4, 0.95, 0.88], [0, -0.1, 0.9, 0.5]], skin, 6);
    glare(mesh, eyes, dark(skin));
    mesh.lookHere([0, -0.4, 0], 3);
    if (bird) return beak(mesh, 'gold');
    mesh.gem([0, -0.05, 0.95], 0.24, 'rose');
    mesh.both(() => {
      mesh.blade([[0.2, 0.6], [0.9, 0.3], [1.3, 1.1], [1.1, 2.1], [0.45, 1.4]], [0.75, 1, 0.2], accent);
      mesh.spike([0.25, -0.4, 0.82], [0.22, -1, 0.88], 0.13, 'white');
    });
  });
}

function heron(mesh: MeshBuilder, { skin, accent, eyes = 'spark' }: Plan<'flyer'>): void {
  mesh.both((left) => mesh.tube([[0.09, 0, left ? 0.1 : -0.04, 0.05], [0.08, 0.04, left ? 0.08 : -0.06, 0.022], [0.08, 0.3, -0.1, 0.03], [0.07, 0.56, -0.04, 0.03]], 'ochre', 4));
  mesh.tube([[0, 0.42, -0.42, 0], [0, 0.56, -0.2, 0.15], [0, 0.66, 0, 0.19], [0, 0.76, 0.14, 0.1], [0, 0.88, 0.17, 0.06], [0, 1, 0.04, 0.052], [0, 1.13, 0.04, 0.052], [0, 1.2, 0.12, 0.06]], skin, 6);
  mesh.ball([0, 1.21, 0.14], [0.08, 0.08, 0.11], skin);
  mesh.spike([0, 1.2, 0.2], [0, 1.08, 0.52], 0.05, 'gold');
  mesh.spike([0, 1.26, 0.1], [0, 1.3, -0.2], 0.04, accent);
  mesh.both(() => {
    mesh.tube([[0.13, 0.74, 0.08, 0.03], [0.18, 0.66, -0.06, 0.08, 0.13], [0.12, 0.46, -0.4, 0]], accent, 4);
    mesh.gem([0.065, 1.23, 0.19], 0.028, glow(eyes));
  });
  mesh.lookHere([0, 1.05, 0.15], 0.45);
}

/** Each that flies is held aloft on a crag. */
export function flyer(mesh: MeshBuilder, figure: Plan<'flyer'>): void {
  if (figure.kind === 'heron') {
    heron(mesh, figure);
    return;
  }
  mesh.tube([[0, 0, -0.05, 0.17], [0.02, 0.15, -0.04, 0.12], [0, 0.32, 0.02, 0.07]], 'stone');
  if (figure.flock) {
    mesh.both((left) => mesh.at({ to: [0.3, left ? 1.02 : 0.92, -0.14], turn: [0.1, 0.2, -0.35], scale: 0.45 }, () => creature(mesh, figure)));
  }
  mesh.at({ to: [0, figure.flock ? 0.52 : 0.64, 0.04], turn: [0.1, 0, 0], scale: figure.flock ? 0.72 : 1 }, () => creature(mesh, figure));
}
