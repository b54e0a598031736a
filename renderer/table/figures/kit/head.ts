// biome-ignore-all format: a shape reads best on one line
import type { Humanoid, Part } from '#shared/figure.ts';
import { reptileHead } from './dragon.ts';
import { horns } from './growths.ts';
import { beard, hair, helm } from './headgear.ts';
import { bands, type MeshBuilder } from './meshBuilder.ts';
import { type Colour, dark, glow, mix, pale } from './palette.ts';

// A head is shaped with a radius of 1, and its face is the plane z = FACE.
const FACE = 0.93;
type Head = (mesh: MeshBuilder, skin: Colour, figure: Humanoid) => void;

function cranium(mesh: MeshBuilder, skin: Colour, jaw: number): void {
  const chin = 0.86 - jaw * 0.62;
  mesh.stack([[-1, jaw * 0.62, jaw * 0.6, chin], [-0.55, 0.55 + jaw * 0.38, 0.88, 0.1], [-0.1, 1], [0.5, 1], [0.95, 0.6]], skin);
}

/** `scowl` tilts the brows toward the nose. */
function eyes(mesh: MeshBuilder, { eyes: light, hair: locks, beard: whiskers, skin, build }: Humanoid, scowl: number): void {
  const brow = locks?.[1] ?? whiskers?.[1] ?? dark(skin, 0.45);
  const z = FACE + 0.02;
  mesh.both((left) => {
    if (light) mesh.sheet([[0.4, -0.1, z], [0.62, 0.02, 0.85], [0.66, 0.24, 0.84], [0.4, 0.2, z], [0.14, 0.14, z], [0.18, -0.04, z]], glow(light));
    else {
      mesh.sheet([[0.4, -0.14, z], [0.6, -0.06, 0.86], [0.64, 0.14, 0.85], [0.4, 0.17, z], [0.15, 0.12, z], [0.17, -0.1, z]], glow(pale(skin, 0.75)));
      mesh.sheet([[0.4, -0.14, z + 0.01], [0.49, -0.08, z - 0.02], [0.49, 0.16, z - 0.02], [0.4, 0.18, z + 0.01], [0.22, 0.15, z + 0.01], [0.24, -0.12, z + 0.01]], 'black');
      const glint = left ? 0.26 : 0.35;
      mesh.decal([[glint, 0.03], [glint + 0.07, 0.03], [glint + 0.07, 0.11], [glint, 0.11]], z + 0.025, glow('white'));
    }
    const arch = light || scowl > 0.1 ? 0.3 : 0.36;
    const bushy = build === 'slim' && !whiskers ? 0.055 : 0.1;
    mesh.tube([[0.1, arch - scowl * 0.5, z, bushy], [0.42, arch, z, bushy], [0.72, arch - 0.06 + scowl * 0.5, 0.8, 0.03]], dark(brow, 0.15), 3);
  });
}

function nose(mesh: MeshBuilder, skin: Colour, width: number, length: number): void {
  const colour = mix(skin, 'red', 0.1);
  mesh.both(() => mesh.sheet([[0, -0.3 - length * 0.1, FACE + length], [0, 0.14, FACE], [width, -0.34, FACE - 0.02], [0, -0.42, FACE - 0.02]], colour));
}

function ears(mesh: MeshBuilder, skin: Colour, length: number, rise: number): void {
  mesh.both(() =>
    mesh.at({ to: [0.88, -0.05, 0.05], turn: [0, 0.35, rise] }, () =>
      mesh.blade([[0, -0.25], [length * 0.5, -0.2], [length, 0.15], [0, 0.25]], [length * 0.3, 0, 0.12], mix(skin, 'red', 0.08)),
    ),
  );
}

function mouth(mesh: MeshBuilder, colour: Colour, width: number, gape: number): void {
  mesh.decal([[-width, -0.56], [width, -0.56], [width * 0.6, -0.58 - gape], [-width * 0.6, -0.58 - gape]], FACE + 0.01, colour);
}

function tusks(mesh: MeshBuilder, length: number): void {
  mesh.both(() => mesh.spike([0.36, -0.72, FACE], [0.52, -0.72 + length, FACE + 0.22], 0.14, 'white'));
}

function fangs(mesh: MeshBuilder): void {
  for (const x of [-0.24, 0, 0.24]) mesh.decal([[x - 0.09, -0.56], [x + 0.09, -0.56], [x, -0.74]], FACE + 0.03, 'white');
}

function muzzle(mesh: MeshBuilder, skin: Colour, figure: Humanoid, length: number, tip: number): void {
  cranium(mesh, skin, 1);
  eyes(mesh, figure, 0.3);
  mesh.tube([[0, -0.38, 0.6, 0.66, 0.42], [0, -0.42, length, tip, 0.28]], pale(skin, 0.15), 6);
  mesh.tube([[0, -0.8, 0.5, 0.5, 0.2], [0, -0.98, length - 0.2, tip * 0.8, 0.12]], dark(skin, 0.2), 4);
  mesh.both(() => mesh.spike([tip * 0.7, -0.55, length - 0.15], [tip * 0.7, -0.92, length - 0.1], 0.09, 'white'));
}

const HEADS: Record<Part<'head'>, Head> = {
  human(mesh, skin, figure) {
    cranium(mesh, skin, figure.build === 'slim' ? 0.65 : 0.95);
    eyes(mesh, figure, 0.08);
    nose(mesh, skin, figure.build === 'stout' ? 0.26 : 0.15, figure.build === 'slim' ? 0.17 : 0.3);
    ears(mesh, skin, 0.25, 0);
    mouth(mesh, mix(skin, 'wine', 0.6), 0.2, 0.07);
  },
  elf(mesh, skin, figure) {
    cranium(mesh, skin, 0.5);
    eyes(mesh, figure, 0.1);
    nose(mesh, skin, 0.12, 0.16);
    ears(mesh, skin, 0.95, 0.45);
    mouth(mesh, mix(skin, 'wine', 0.6), 0.17, 0.08);
  },
  orc(mesh, skin, figure) {
    cranium(mesh, skin, 1.25);
    eyes(mesh, figure, 0.22);
    nose(mesh, skin, 0.28, 0.18);
    ears(mesh, skin, 0.65, 0.35);
    mouth(mesh, dark(skin, 0.7), 0.4, 0.08);
    tusks(mesh, 0.5);
  },
  goblin(mesh, skin, figure) {
    cranium(mesh, skin, 0.7);
    eyes(mesh, figure, 0.3);
    nose(mesh, skin, 0.2, 0.75);
    mesh.at({ scale: [1, 1.5, 1] }, () => ears(mesh, skin, 1.15, 0.15));
    mouth(mesh, 'black', 0.38, 0.2);
    fangs(mesh);
  },
  troll(mesh, skin, figure) {
    cranium(mesh, skin, 1.4);
    eyes(mesh, figure, 0.15);
    mesh.ball([0, -0.25, 1.05], [0.28, 0.32, 0.32], mix(skin, 'red', 0.2), 5);
    ears(mesh, skin, 0.85, -0.35);
    mesh.box([0, -0.85, 0.65], [1.35, 0.42, 0.85], dark(skin, 0.1));
    tusks(mesh, 0.7);
  },
  cyclops(mesh, skin, { eyes: light = 'spark' }) {
    cranium(mesh, skin, 1.3);
    mesh.ball([0, 0.1, 0.85], [0.46, 0.38, 0.2], 'white');
    mesh.gem([0, 0.1, 1.02], [0.24, 0.26, 0.1], glow(light));
    mesh.box([0, 0.48, 0.92], [1.1, 0.2, 0.3], dark(skin));
    ears(mesh, skin, 0.4, 0);
    mouth(mesh, 'black', 0.4, 0.15);
    tusks(mesh, 0.4);
  },
  ghoul(mesh, skin, figure) {
    cranium(mesh, skin, 0.55);
    eyes(mesh, figure, 0.35);
    ears(mesh, skin, 0.55, 0.6);
    mesh.decal([[-0.1, -0.38], [0.1, -0.38], [0, -0.18]], FACE + 0.01, dark(skin, 0.7));
    mouth(mesh, dark('wine', 0.5), 0.34, 0.36);
    fangs(mesh);
  },
  skull(mesh, skin, { eyes: light = 'flame' }) {
    mesh.stack([[-0.6, 0.55, 0.55, 0.38], [-0.3, 1], [0.5, 1], [0.95, 0.6]], skin);
    mesh.stack([[-1.08, 0.4, 0.42, 0.45], [-0.8, 0.58, 0.55, 0.36], [-0.6, 0.45, 0.45, 0.3]], bands(skin, 'black'), 6);
    mesh.decal([[-0.11, -0.42], [0.11, -0.42], [0, -0.15]], FACE + 0.02, 'black');
    for (const x of [-0.27, -0.09, 0.09, 0.27]) mesh.decal([[x - 0.07, -0.52], [x + 0.07, -0.52], [x + 0.06, -0.76], [x - 0.06, -0.76]], FACE, 'white');
    mesh.both(() => {
      mesh.sheet([[0.39, 0.3, 0.96], [0.1, 0.12, 0.96], [0.16, -0.16, 0.96], [0.39, -0.24, 0.96], [0.68, -0.1, 0.83], [0.68, 0.36, 0.83]], 'black');
      mesh.gem([0.36, 0.02, 0.97], 0.13, glow(light));
    });
  },
  shade(mesh, _, { eyes: light = 'aether' }) {
    cranium(mesh, 'black', 0.6);
    mesh.both(() => mesh.decal([[0.12, -0.08], [0.45, -0.14], [0.6, 0.2]], FACE + 0.02, glow(light)));
  },
  lizard(mesh, skin, { eyes: light = 'spark' }) {
    mesh.tube([[0, -1.3, -0.1, 0.7], [0, -0.1, -0.2, 0.6]], skin, 6);
    mesh.at({ to: [0, 0.1, -0.05], turn: [0.1, 0.35, 0], scale: [0.98, 1, 0.8] }, () => reptileHead(mesh, skin, mix(skin, 'sand', 0.7), light));
  },
  wolf(mesh, skin, figure) {
    muzzle(mesh, skin, figure, 1.8, 0.3);
    mesh.ball([0, -0.25, 1.8], 0.19, 'black', 4);
    mesh.both(() => {
      mesh.spike([0.55, 0.65, 0], [0.85, 1.7, -0.1], 0.42, dark(skin, 0.15));
      mesh.spike([0.7, -0.35, 0.2], [1.45, -0.7, -0.1], 0.45, pale(skin, 0.2));
    });
  },
  bull(mesh, skin, figure) {
    muzzle(mesh, skin, figure, 1.5, 0.55);
    ears(mesh, skin, 0.7, -0.2);
    mesh.both(() => mesh.gem([0.22, -0.35, 1.5], 0.11, 'black'));
    mesh.tube([[-0.18, -0.45, 1.55, 0.06], [-0.16, -0.8, 1.6, 0.06], [0.16, -0.8, 1.6, 0.06], [0.18, -0.45, 1.55, 0.06]], 'gold', 3);
  },
};

export function head(mesh: MeshBuilder, figure: Humanoid): void {
  HEADS[figure.head](mesh, figure.skin, figure);
  if (figure.hair) hair(mesh, figure.hair);
  if (figure.beard) beard(mesh, figure.beard);
  if (figure.helm) helm(mesh, figure.helm);
  if (figure.horns) horns(mesh, figure.horns);
}
