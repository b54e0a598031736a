// biome-ignore-all format: a shape reads best on one line
import type { Humanoid, Part } from '../../../../shared/figure';
import { bands, type Clay } from './clay';
import { reptileHead } from './dragon';
import { horns } from './growths';
import { beard, hair, helm } from './headgear';
import { type Colour, dark, glow, mix, pale } from './palette';

// A head is shaped with a radius of 1, and its face is the plane z = FACE.
const FACE = 0.93;
type Head = (clay: Clay, skin: Colour, figure: Humanoid) => void;

function cranium(clay: Clay, skin: Colour, jaw: number): void {
  const chin = 0.86 - jaw * 0.62;
  clay.stack([[-1, jaw * 0.62, jaw * 0.6, chin], [-0.55, 0.55 + jaw * 0.38, 0.88, 0.1], [-0.1, 1], [0.5, 1], [0.95, 0.6]], skin);
}

/** `scowl` tilts the brows toward the nose. */
function eyes(clay: Clay, { eyes: light, hair: locks, beard: whiskers, skin, build }: Humanoid, scowl: number): void {
  const brow = locks?.[1] ?? whiskers?.[1] ?? dark(skin, 0.45);
  const z = FACE + 0.02;
  clay.both((left) => {
    if (light) clay.sheet([[0.4, -0.1, z], [0.62, 0.02, 0.85], [0.66, 0.24, 0.84], [0.4, 0.2, z], [0.14, 0.14, z], [0.18, -0.04, z]], glow(light));
    else {
      clay.sheet([[0.4, -0.14, z], [0.6, -0.06, 0.86], [0.64, 0.14, 0.85], [0.4, 0.17, z], [0.15, 0.12, z], [0.17, -0.1, z]], glow(pale(skin, 0.75)));
      clay.sheet([[0.4, -0.14, z + 0.01], [0.49, -0.08, z - 0.02], [0.49, 0.16, z - 0.02], [0.4, 0.18, z + 0.01], [0.22, 0.15, z + 0.01], [0.24, -0.12, z + 0.01]], 'black');
      const glint = left ? 0.26 : 0.35;
      clay.decal([[glint, 0.03], [glint + 0.07, 0.03], [glint + 0.07, 0.11], [glint, 0.11]], z + 0.025, glow('white'));
    }
    const arch = light || scowl > 0.1 ? 0.3 : 0.36;
    const bushy = build === 'slim' && !whiskers ? 0.055 : 0.1;
    clay.tube([[0.1, arch - scowl * 0.5, z, bushy], [0.42, arch, z, bushy], [0.72, arch - 0.06 + scowl * 0.5, 0.8, 0.03]], dark(brow, 0.15), 3);
  });
}

function nose(clay: Clay, skin: Colour, width: number, length: number): void {
  const colour = mix(skin, 'red', 0.1);
  clay.both(() => clay.sheet([[0, -0.3 - length * 0.1, FACE + length], [0, 0.14, FACE], [width, -0.34, FACE - 0.02], [0, -0.42, FACE - 0.02]], colour));
}

function ears(clay: Clay, skin: Colour, length: number, rise: number): void {
  clay.both(() =>
    clay.at({ to: [0.88, -0.05, 0.05], turn: [0, 0.35, rise] }, () =>
      clay.blade([[0, -0.25], [length * 0.5, -0.2], [length, 0.15], [0, 0.25]], [length * 0.3, 0, 0.12], mix(skin, 'red', 0.08)),
    ),
  );
}

function mouth(clay: Clay, colour: Colour, width: number, gape: number): void {
  clay.decal([[-width, -0.56], [width, -0.56], [width * 0.6, -0.58 - gape], [-width * 0.6, -0.58 - gape]], FACE + 0.01, colour);
}

function tusks(clay: Clay, length: number): void {
  clay.both(() => clay.spike([0.36, -0.72, FACE], [0.52, -0.72 + length, FACE + 0.22], 0.14, 'white'));
}

function fangs(clay: Clay): void {
  for (const x of [-0.24, 0, 0.24]) clay.decal([[x - 0.09, -0.56], [x + 0.09, -0.56], [x, -0.74]], FACE + 0.03, 'white');
}

function muzzle(clay: Clay, skin: Colour, figure: Humanoid, length: number, tip: number): void {
  cranium(clay, skin, 1);
  eyes(clay, figure, 0.3);
  clay.tube([[0, -0.38, 0.6, 0.66, 0.42], [0, -0.42, length, tip, 0.28]], pale(skin, 0.15), 6);
  clay.tube([[0, -0.8, 0.5, 0.5, 0.2], [0, -0.98, length - 0.2, tip * 0.8, 0.12]], dark(skin, 0.2), 4);
  clay.both(() => clay.spike([tip * 0.7, -0.55, length - 0.15], [tip * 0.7, -0.92, length - 0.1], 0.09, 'white'));
}

const HEADS: Record<Part<'head'>, Head> = {
  human(clay, skin, figure) {
    cranium(clay, skin, figure.build === 'slim' ? 0.65 : 0.95);
    eyes(clay, figure, 0.08);
    nose(clay, skin, figure.build === 'stout' ? 0.26 : 0.15, figure.build === 'slim' ? 0.17 : 0.3);
    ears(clay, skin, 0.25, 0);
    mouth(clay, mix(skin, 'wine', 0.6), 0.2, 0.07);
  },
  elf(clay, skin, figure) {
    cranium(clay, skin, 0.5);
    eyes(clay, figure, 0.1);
    nose(clay, skin, 0.12, 0.16);
    ears(clay, skin, 0.95, 0.45);
    mouth(clay, mix(skin, 'wine', 0.6), 0.17, 0.08);
  },
  orc(clay, skin, figure) {
    cranium(clay, skin, 1.25);
    eyes(clay, figure, 0.22);
    nose(clay, skin, 0.28, 0.18);
    ears(clay, skin, 0.65, 0.35);
    mouth(clay, dark(skin, 0.7), 0.4, 0.08);
    tusks(clay, 0.5);
  },
  goblin(clay, skin, figure) {
    cranium(clay, skin, 0.7);
    eyes(clay, figure, 0.3);
    nose(clay, skin, 0.2, 0.75);
    clay.at({ scale: [1, 1.5, 1] }, () => ears(clay, skin, 1.15, 0.15));
    mouth(clay, 'black', 0.38, 0.2);
    fangs(clay);
  },
  troll(clay, skin, figure) {
    cranium(clay, skin, 1.4);
    eyes(clay, figure, 0.15);
    clay.ball([0, -0.25, 1.05], [0.28, 0.32, 0.32], mix(skin, 'red', 0.2), 5);
    ears(clay, skin, 0.85, -0.35);
    clay.box([0, -0.85, 0.65], [1.35, 0.42, 0.85], dark(skin, 0.1));
    tusks(clay, 0.7);
  },
  cyclops(clay, skin, { eyes: light = 'spark' }) {
    cranium(clay, skin, 1.3);
    clay.ball([0, 0.1, 0.85], [0.46, 0.38, 0.2], 'white');
    clay.gem([0, 0.1, 1.02], [0.24, 0.26, 0.1], glow(light));
    clay.box([0, 0.48, 0.92], [1.1, 0.2, 0.3], dark(skin));
    ears(clay, skin, 0.4, 0);
    mouth(clay, 'black', 0.4, 0.15);
    tusks(clay, 0.4);
  },
  ghoul(clay, skin, figure) {
    cranium(clay, skin, 0.55);
    eyes(clay, figure, 0.35);
    ears(clay, skin, 0.55, 0.6);
    clay.decal([[-0.1, -0.38], [0.1, -0.38], [0, -0.18]], FACE + 0.01, dark(skin, 0.7));
    mouth(clay, dark('wine', 0.5), 0.34, 0.36);
    fangs(clay);
  },
  skull(clay, skin, { eyes: light = 'flame' }) {
    clay.stack([[-0.6, 0.55, 0.55, 0.38], [-0.3, 1], [0.5, 1], [0.95, 0.6]], skin);
    clay.stack([[-1.08, 0.4, 0.42, 0.45], [-0.8, 0.58, 0.55, 0.36], [-0.6, 0.45, 0.45, 0.3]], bands(skin, 'black'), 6);
    clay.decal([[-0.11, -0.42], [0.11, -0.42], [0, -0.15]], FACE + 0.02, 'black');
    for (const x of [-0.27, -0.09, 0.09, 0.27]) clay.decal([[x - 0.07, -0.52], [x + 0.07, -0.52], [x + 0.06, -0.76], [x - 0.06, -0.76]], FACE, 'white');
    clay.both(() => {
      clay.sheet([[0.39, 0.3, 0.96], [0.1, 0.12, 0.96], [0.16, -0.16, 0.96], [0.39, -0.24, 0.96], [0.68, -0.1, 0.83], [0.68, 0.36, 0.83]], 'black');
      clay.gem([0.36, 0.02, 0.97], 0.13, glow(light));
    });
  },
  shade(clay, _, { eyes: light = 'aether' }) {
    cranium(clay, 'black', 0.6);
    clay.both(() => clay.decal([[0.12, -0.08], [0.45, -0.14], [0.6, 0.2]], FACE + 0.02, glow(light)));
  },
  lizard(clay, skin, { eyes: light = 'spark' }) {
    clay.tube([[0, -1.3, -0.1, 0.7], [0, -0.1, -0.2, 0.6]], skin, 6);
    clay.at({ to: [0, 0.1, -0.05], turn: [0.1, 0.35, 0], scale: [0.98, 1, 0.8] }, () => reptileHead(clay, skin, mix(skin, 'sand', 0.7), light));
  },
  wolf(clay, skin, figure) {
    muzzle(clay, skin, figure, 1.8, 0.3);
    clay.ball([0, -0.25, 1.8], 0.19, 'black', 4);
    clay.both(() => {
      clay.spike([0.55, 0.65, 0], [0.85, 1.7, -0.1], 0.42, dark(skin, 0.15));
      clay.spike([0.7, -0.35, 0.2], [1.45, -0.7, -0.1], 0.45, pale(skin, 0.2));
    });
  },
  bull(clay, skin, figure) {
    muzzle(clay, skin, figure, 1.5, 0.55);
    ears(clay, skin, 0.7, -0.2);
    clay.both(() => clay.gem([0.22, -0.35, 1.5], 0.11, 'black'));
    clay.tube([[-0.18, -0.45, 1.55, 0.06], [-0.16, -0.8, 1.6, 0.06], [0.16, -0.8, 1.6, 0.06], [0.18, -0.45, 1.55, 0.06]], 'gold', 3);
  },
};

export function head(clay: Clay, figure: Humanoid): void {
  HEADS[figure.head](clay, figure.skin, figure);
  if (figure.hair) hair(clay, figure.hair);
  if (figure.beard) beard(clay, figure.beard);
  if (figure.helm) helm(clay, figure.helm);
  if (figure.horns) horns(clay, figure.horns);
}
