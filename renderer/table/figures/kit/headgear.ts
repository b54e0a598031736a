// biome-ignore-all format: a shape reads best on one line
import type { Part } from '#shared/figure.ts';
import { fitting, type Shapes } from './fitting.ts';
import { toadstool } from './fungus.ts';
import { horns } from './growths.ts';
import { bands, type MeshBuilder } from './meshBuilder.ts';
import { type Colour, dark, glow, pale } from './palette.ts';

/** Hair over the top and back of the head, down to `nape`, with a parted fringe. */
function scalp(mesh: MeshBuilder, colour: Colour, nape: number, flare = 1.05): void {
  mesh.stack([[nape, flare, flare * 0.85, -0.2], [-0.1, 1.14, 1.1, -0.05], [0.55, 1.14], [1, 0.8], [1.15, 0]], (band, front) =>
    band < 2 && front > 0.5 ? null : colour,
  );
  mesh.tube([[0.3, 0.95, 0.65, 0.25], [-0.3, 0.68, 0.98, 0.27], [-0.95, 0.2, 0.68, 0]], pale(colour, 0.08), 4);
  mesh.tube([[0.3, 0.9, 0.7, 0.2], [0.68, 0.6, 0.85, 0.2], [0.98, 0.1, 0.6, 0]], colour, 4);
}

const HAIR: Shapes<Part<'hair'>[0]> = {
  short: (mesh, colour) => scalp(mesh, colour, -0.5, 0.95),
  long(mesh, colour) {
    scalp(mesh, colour, -1.1, 1.3);
    mesh.tube([[0, -0.3, -0.75, 1, 0.45], [0.3, -1.4, -1.05, 1.05, 0.35], [0.9, -2.5, -1.4, 0]], dark(colour, 0.08), 6);
    mesh.both(() => mesh.tube([[0.95, 0, 0.4, 0.22], [1, -0.9, 0.5, 0.28], [0.75, -1.7, 0.75, 0]], colour, 4));
  },
  ponytail(mesh, colour, trim) {
    scalp(mesh, colour, -0.5, 0.95);
    mesh.tube([[0, 0.8, -0.6, 0.25], [-0.05, 1.2, -0.9, 0.22], [-0.4, 1.5, -1.3, 0.48], [-1.1, 0.8, -1.7, 0.5], [-1.4, -0.3, -1.6, 0.3], [-1.9, -1, -1.5, 0]], bands(trim, colour));
  },
  topknot(mesh, colour, trim) {
    mesh.tube([[0, 0.85, -0.1, 0.38], [0, 1.25, -0.2, 0.22], [0, 1.6, -0.4, 0.4], [0.2, 1.5, -1.1, 0.3], [0.3, 0.6, -1.5, 0]], bands(trim, colour));
  },
  crest(mesh, colour) {
    for (const lean of [0.6, 0.1, -0.4, -0.9, -1.4]) {
      mesh.at({ turn: [lean, 0, 0] }, () => mesh.tube([[0, 0.8, 0, 0.3, 0.42], [0, 1.85, -0.25, 0]], colour, 4));
    }
  },
  wild(mesh, colour) {
    scalp(mesh, colour, -0.9, 1.2);
    for (const lean of [-1.9, -1.3, -0.65, 0, 0.65, 1.3, 1.9]) {
      mesh.at({ turn: [0, 0, lean] }, () => mesh.spike([0, 0.75, -0.1], [0.15, 1.75, -0.55], 0.48, colour, 4));
    }
  },
  fringe(mesh, colour) {
    mesh.stack([[-1, 1.2, 1, -0.2], [-0.1, 1.15], [0.35, 1.02]], (_, front) => (front > 0.5 ? null : colour));
  },
};

function moustache(mesh: MeshBuilder, colour: Colour): void {
  mesh.both(() => mesh.tube([[0.02, -0.44, 1.08, 0.1], [0.36, -0.52, 1.08, 0.17], [0.72, -0.88, 0.98, 0]], pale(colour, 0.12), 4));
}

function whiskers(mesh: MeshBuilder, colour: Colour, length: number, width: number): void {
  const middle = -(length + 0.6) / 2;
  mesh.stack([[-length, width * 0.2, 0.1, 1.15], [middle, width, 0.5, 0.78], [-0.58, 1.04, 0.78, 0.3]], colour);
  mesh.both(() => mesh.tube([[0.9, 0.1, 0.35, 0.12], [0.82, -0.65, 0.45, 0.3]], colour, 4));
  moustache(mesh, colour);
}

const BEARDS: Shapes<Part<'beard'>[0]> = {
  moustache,
  short: (mesh, colour) => whiskers(mesh, colour, 1.35, 0.75),
  long: (mesh, colour) => whiskers(mesh, colour, 3.1, 0.66),
  braided(mesh, colour, trim) {
    whiskers(mesh, colour, 1.8, 1);
    mesh.both(() => mesh.tube([[0.45, -1.1, 1.15, 0.3], [0.5, -1.7, 1.45, 0.2], [0.5, -1.9, 1.48, 0.2], [0.52, -2.1, 1.5, 0.25], [0.55, -2.55, 1.5, 0]], bands(colour, trim, colour), 4));
  },
  mask(mesh, colour) {
    mesh.stack([[-1.5, 0.1, 0.1, 0.9], [-0.8, 0.95, 0.95, 0.15], [-0.2, 1.08, 1.15, 0.12]], colour);
  },
};

function dome(mesh: MeshBuilder, colour: Colour, trim: Colour): void {
  mesh.stack([[0.36, 1.2], [0.62, 1.2], [1.1, 0.88], [1.42, 0]], bands(trim, colour));
}

function plume(mesh: MeshBuilder, colour: Colour): void {
  mesh.tube([[0, 1, 0.1, 0.1], [0, 1.75, -0.1, 0.22, 0.38], [0, 1.8, -0.9, 0.25, 0.42], [0, 0.8, -1.7, 0]], colour, 4);
}

const HELMS: Shapes<Part<'helm'>[0]> = {
  hood(mesh, colour, trim) {
    mesh.stack([[-1.45, 1.6, 1.25], [-0.95, 1.05, 1.05], [-0.1, 1.32, 1.3], [0.6, 1.2, 1.3, 0.05], [1.15, 0.7, 0.95, -0.1], [1.5, 0, 0, -0.9]], (band, front) =>
      (band === 1 || band === 2) && front > 0.5 ? null : colour,
    );
    mesh.both(() => mesh.tube([[0, -1.1, 1.05, 0.1], [0.95, -0.7, 0.6, 0.13], [1.12, 0.1, 0.7, 0.14], [0.6, 0.62, 1.2, 0.14], [0, 0.72, 1.4, 0.13]], trim, 3));
  },
  cap(mesh, colour, trim) {
    dome(mesh, colour, trim);
    mesh.box([0, 0.3, 1.12], [0.18, 0.8, 0.12], trim);
  },
  horned(mesh, colour, trim) {
    dome(mesh, colour, trim);
    mesh.at({ to: [0, 0.15, 0] }, () => horns(mesh, ['bull', 'bone']));
  },
  greathelm(mesh, colour, trim) {
    mesh.stack([[-1.1, 1.15, 1.2, 0.1], [-0.08, 1.2, 1.35, 0.1], [0.2, 1.2, 1.35, 0.1], [0.8, 1.15, 1.25], [1.2, 0.5]], (band, front) => (band === 1 && front > 0.5 ? 'black' : colour));
    mesh.box([0, -0.15, 1.36], [0.2, 1.8, 0.14], pale(colour));
    mesh.both(() => mesh.gem([0.36, 0.06, 1.36], [0.2, 0.1, 0.05], glow(trim)));
    plume(mesh, trim);
  },
  pointed(mesh, colour, trim) {
    mesh.at({ to: [0, 0.6, 0], turn: [-0.25, 0, 0.08] }, () => {
      mesh.stack([[-0.08, 1.9], [0.08, 1.08], [0.38, 0.95]], bands(colour, trim));
      mesh.tube([[0, 0.36, 0, 0.95], [0, 1.2, 0, 0.55], [0.25, 1.9, -0.1, 0.3], [1, 2.05, -0.2, 0]], colour, 6);
    });
  },
  brimmed(mesh, colour, trim) {
    mesh.at({ to: [0, 0.6, 0], turn: [-0.2, 0, -0.15] }, () => {
      mesh.stack([[0.1, 1.8], [0, 1.12], [0.25, 1.05], [0.8, 0.85]], bands(colour, dark(colour), colour));
      mesh.tube([[0.9, 0.1, 0.4, 0.05], [1.25, 0.95, -0.1, 0.3, 0.15], [1.5, 1.35, -1.2, 0]], trim, 4);
    });
  },
  crown(mesh, colour, trim) {
    mesh.stack([[0.5, 1.16], [0.85, 1.2]], colour);
    mesh.around(8, (index) => mesh.sheet([[-0.4, 0.85, 1.1], [0.4, 0.85, 1.1], [0, index % 2 ? 1.35 : 1.7, 1.3]], colour));
    mesh.gem([0, 0.75, 1.14], 0.22, glow(trim));
  },
  circlet(mesh, colour, trim) {
    mesh.stack([[0.46, 1.2], [0.62, 1.19]], (_, front) => (front < -0.9 ? null : colour));
    mesh.gem([0, 0.6, 1.2], [0.2, 0.3, 0.15], glow(trim));
  },
  bandana(mesh, colour, trim) {
    mesh.stack([[0.4, 1.15], [0.65, 1.12], [1.05, 0.7], [1.12, 0]], bands(trim, colour));
    for (const y of [0.5, -0.4]) mesh.tube([[0.8, 0.5, -0.6, 0.12], [1.3, 0.3 + y * 0.5, -0.8, 0.25], [1.8, y - 0.2, -0.9, 0]], colour, 3);
  },
  toadstool(mesh, colour, trim) {
    mesh.at({ to: [0, 0.6, -0.1], turn: [-0.3, 0, 0.1], scale: 2.1 }, () => toadstool(mesh, colour, trim));
  },
  feathers(mesh, colour, trim) {
    mesh.stack([[0.42, 1.14], [0.72, 1.08]], trim);
    for (const lean of [-0.9, -0.45, 0, 0.45, 0.9]) {
      mesh.at({ to: [0, 0.3, 0.45], turn: [-0.3, 0, lean] }, () => {
        mesh.blade([[0, 0.4], [0.26, 1.35], [-0.26, 1.35]], [0, 1.2, 0.08], 'white');
        mesh.blade([[0.26, 1.35], [0, 2], [-0.26, 1.35]], [0, 1.4, 0.08], colour);
      });
    }
  },
};

export const hair = fitting(HAIR);
export const beard = fitting(BEARDS);
export const helm = fitting(HELMS);
