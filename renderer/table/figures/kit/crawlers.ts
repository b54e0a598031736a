// biome-ignore-all format: a shape reads best on one line
import type { Plan } from '#shared/figure.ts';
import { stinger } from './beast.ts';
import { reptileHead } from './dragon.ts';
import { bands, type Coat, type Joint, type MeshBuilder } from './meshBuilder.ts';
import { dark, glow } from './palette.ts';

export function spider(mesh: MeshBuilder, { kind, skin, accent, eyes = 'red' }: Plan<'spider'>): void {
  mesh.ball([0, 0.27, 0.05], [0.16, 0.12, 0.19], skin);
  if (kind === 'spider') {
    mesh.tube([[0, 0.3, -0.05, 0.08], [0, 0.38, -0.13, 0.21], [0, 0.44, -0.2, 0.26], [0, 0.5, -0.28, 0.27], [0, 0.55, -0.35, 0.23], [0, 0.6, -0.44, 0.13], [0, 0.61, -0.52, 0]], (band, front) => ((band === 1 || band === 3) && front < 0.5 ? accent : skin), 8);
  } else if (kind === 'crab') {
    mesh.ball([0, 0.3, 0], [0.3, 0.13, 0.24], skin);
    // It lives under a coffin's lid.
    mesh.at({ to: [0, 0.56, -0.1], turn: [-0.6, 0, 0] }, () => {
      mesh.tube([[0, -0.3, 0, 0], [0, -0.29, 0, 0.2, 0.09], [0, 0.2, 0, 0.34, 0.11], [0, 0.44, 0, 0.2, 0.09], [0, 0.45, 0, 0]], accent, 4);
      mesh.gem([0, 0.12, 0.1], [0.04, 0.22, 0.03], 'gold');
      mesh.gem([0, 0.19, 0.1], [0.14, 0.04, 0.03], 'gold');
    });
  } else {
    mesh.tube([[0, 0.26, 0, 0.16, 0.1], [0, 0.27, -0.12, 0.18, 0.11], [0, 0.28, -0.22, 0.14, 0.1], [0, 0.3, -0.3, 0.07]], bands(dark(skin), skin, dark(skin)), 6);
    mesh.at({ to: [0, 0.29, -0.26] }, () => stinger(mesh, skin, accent));
  }
  mesh.ball([0, 0.3, 0.25], [0.13, 0.11, 0.12], dark(skin, 0.1));
  mesh.both(() => {
    mesh.gem([0.042, 0.33, 0.355], 0.04, glow(eyes));
    mesh.gem([0.098, 0.34, 0.31], 0.026, glow(eyes));
    mesh.gem([0.04, 0.385, 0.31], 0.022, glow(eyes));
    mesh.tube([[0.05, 0.27, 0.32, 0.04], [0.07, 0.21, 0.41, 0.034], [0.025, 0.1, 0.41, 0]], bands(accent, 'bone'), 4);
    for (const [index, sweep] of [-0.95, -0.3, 0.3, 0.9].entries()) {
      const knee = kind === 'spider' ? 0.56 : 0.36;
      mesh.at({ to: [0, 0, 0.06], turn: [0, sweep, 0] }, () => {
        if (index > 0 || kind === 'spider') return mesh.tube([[0.1, 0.27, 0, 0.035], [0.26, knee - 0.03, 0, 0.034], [0.32, knee, 0, 0.04], [0.46, knee * 0.55, 0, 0.028], [0.47, 0, 0, 0.004]], bands(skin, accent, skin, dark(skin)), 4);
        mesh.tube([[0.1, 0.27, 0, 0.04], [0.27, 0.3, -0.1, 0.04], [0.36, 0.36, -0.02, 0.05], [0.43, 0.38, 0.01, 0.09]], skin);
        for (const jaw of [1, -1]) mesh.tube([[0.42, 0.38, 0.01 + jaw * 0.03, 0.06], [0.53, 0.4, 0.04 + jaw * 0.07, 0.045], [0.63, 0.4, 0.08 + jaw * 0.02, 0]], bands(skin, accent), 4);
      });
    }
  });
  mesh.lookHere([0, 0.42, 0.12], 0.5);
}

const COILS: Joint[] = [
  [0.36, 0.26, 0.12, 0], [0.33, 0.09, 0.14, 0.035], [0.14, 0.06, 0.3, 0.06], [-0.14, 0.08, 0.28, 0.08], [-0.29, 0.09, 0.04, 0.09],
  [-0.18, 0.1, -0.2, 0.1], [0.1, 0.12, -0.21, 0.105], [0.17, 0.16, -0.02, 0.11], [0.03, 0.26, 0.08, 0.115],
];
const NECK: Joint[] = [[0, 0.14, 0.06, 0.11], [0.07, 0.28, 0.14, 0.12], [0.06, 0.41, 0.11, 0.115], [-0.03, 0.53, -0.02, 0.105], [-0.08, 0.67, -0.12, 0.095], [-0.05, 0.84, -0.1, 0.088], [0, 0.94, 0.04, 0.08]];

function worm(mesh: MeshBuilder, { skin, accent }: Plan<'serpent'>): void {
  mesh.around(7, (index) => mesh.rock([0, 0.04, 0.27], 0.08 + (index % 3) * 0.02, 'wood'));
  mesh.tube([[0, 0, 0, 0.2], [0, 0.16, -0.03, 0.22], [0, 0.3, -0.08, 0.19], [0, 0.45, -0.11, 0.22], [0, 0.6, -0.1, 0.19], [0, 0.74, -0.03, 0.22], [0, 0.84, 0.08, 0.2]], (band, front) => (front > 0.6 ? accent : band % 2 ? dark(skin, 0.2) : skin), 8);
  mesh.at({ to: [0, 0.84, 0.08], turn: [1.1, 0, 0] }, () => {
    mesh.stack([[-0.04, 0.2], [0.12, 0.26], [0.15, 0.21], [0.06, 0.1], [0.05, 0]], bands(skin, accent, 'wine', 'black'));
    mesh.around(8, () => mesh.tube([[0, 0.12, 0.21, 0.04], [0, 0.23, 0.18, 0.028], [0, 0.27, 0.09, 0]], 'white', 3));
  });
  mesh.lookHere([0, 0.8, 0.1], 0.42);
}

export function serpent(mesh: MeshBuilder, figure: Plan<'serpent'>): void {
  const { kind, skin, accent, eyes = 'spark' } = figure;
  if (kind === 'worm') {
    worm(mesh, figure);
    return;
  }
  const scales: Coat = (band, front) => (front > 0.6 ? (band % 2 ? accent : dark(accent, 0.15)) : band % 2 ? dark(skin, 0.2) : skin);
  mesh.tube(COILS, (band) => (band % 2 ? dark(skin, 0.2) : skin), 6);
  for (const lean of kind === 'hydra' ? [-0.5, 0.5, 0] : [0]) {
    mesh.at({ turn: [0, -lean * 0.5, lean], scale: lean ? 0.85 : 1 }, () => {
      mesh.tube(NECK, scales, 7);
      if (kind === 'cobra') {
        mesh.at({ to: [0, 0.76, -0.07] }, () => mesh.blade([[0, -0.32], [0.2, -0.1], [0.26, 0.08], [0.15, 0.24], [-0.15, 0.24], [-0.26, 0.08], [-0.2, -0.1]], [0, 0, 0.05], dark(skin, 0.15)));
        mesh.both(() => mesh.gem([0.16, 0.8, -0.05], [0.05, 0.09, 0.025], accent));
      }
      mesh.at({ to: [0, 0.96, 0.06], turn: [0.1, 0.2, -lean], scale: kind === 'hydra' ? 0.105 : 0.135 }, () => {
        reptileHead(mesh, skin, accent, eyes);
        if (kind !== 'cobra') mesh.both(() => mesh.at({ to: [0.7, 0.1, -0.2], turn: [0, 0.6, 0] }, () => mesh.decal([[0, -0.6], [1.3, -0.7], [0.8, -0.1], [1.7, 0.5], [0.7, 0.6], [0.9, 1.7], [-0.3, 0.6]], 0, accent)));
        mesh.lookHere([0, -0.8, 0.4], kind === 'hydra' ? 4.6 : 3.2);
      });
    });
  }
}
