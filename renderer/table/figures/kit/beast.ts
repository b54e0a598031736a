// biome-ignore-all format: a shape reads best on one line
import type { Plan } from '#shared/figure.ts';
import { horns, tail, wings } from './growths.ts';
import { bands, type Coat, type MeshBuilder } from './meshBuilder.ts';
import { type Colour, dark, glow, mix, pale } from './palette.ts';

type Beast = Plan<'beast'>;

interface Frame {
  /** The height of the spine, and half its length. */
  height: number;
  length: number;
  /** Radii. */
  chest: number;
  rump: number;
  leg: number;
  head: number;
  /** How far above the spine the head is carried. */
  neck: number;
  /** The length and the width of the muzzle, and the length of the ears, in head radii. */
  snout: number;
  nose: number;
  ears: number;
  /** How far the feet are set out to the sides. */
  sprawl: number;
}

const FRAMES: Record<Beast['kind'], Frame> = {
  wolf: { height: 0.44, length: 0.25, chest: 0.19, rump: 0.13, leg: 0.05, head: 0.16, neck: 0.17, snout: 1.95, nose: 0.3, ears: 1, sprawl: 0.02 },
  boar: { height: 0.38, length: 0.23, chest: 0.27, rump: 0.19, leg: 0.055, head: 0.19, neck: 0.02, snout: 1.75, nose: 0.42, ears: 0.75, sprawl: 0 },
  bear: { height: 0.48, length: 0.23, chest: 0.29, rump: 0.26, leg: 0.095, head: 0.19, neck: 0.12, snout: 1.55, nose: 0.38, ears: 0.45, sprawl: 0.02 },
  cat: { height: 0.42, length: 0.26, chest: 0.18, rump: 0.14, leg: 0.06, head: 0.165, neck: 0.19, snout: 1.3, nose: 0.45, ears: 0.55, sprawl: 0.02 },
  horse: { height: 0.56, length: 0.3, chest: 0.2, rump: 0.19, leg: 0.052, head: 0.135, neck: 0.36, snout: 2.1, nose: 0.6, ears: 0.7, sprawl: 0 },
  rat: { height: 0.26, length: 0.19, chest: 0.16, rump: 0.21, leg: 0.035, head: 0.15, neck: 0.1, snout: 2, nose: 0.16, ears: 0, sprawl: 0.04 },
  lizard: { height: 0.27, length: 0.25, chest: 0.17, rump: 0.15, leg: 0.055, head: 0.16, neck: 0.2, snout: 2.1, nose: 0.48, ears: 0, sprawl: 0.16 },
  toad: { height: 0.27, length: 0.12, chest: 0.27, rump: 0.24, leg: 0.06, head: 0.25, neck: 0.16, snout: 1.15, nose: 0.8, ears: 0, sprawl: 0.15 },
  griffin: { height: 0.44, length: 0.24, chest: 0.2, rump: 0.15, leg: 0.06, head: 0.15, neck: 0.32, snout: 0, nose: 0, ears: 0.8, sprawl: 0.02 },
};

export const saddleHeight = ({ kind }: Beast): number => FRAMES[kind].height + FRAMES[kind].chest * 0.8;

/** On a head with a radius of 1. */
export function beak(mesh: MeshBuilder, colour: Colour): void {
  mesh.tube([[0, 0, 0.6, 0.5], [0, 0, 1.4, 0.3, 0.36], [0, -0.65, 1.85, 0]], colour);
  mesh.spike([0, -0.45, 0.6], [0, -0.8, 1.4], 0.3, dark(colour), 4);
}

/** Slanted eyes under heavy brows, on a head with a radius of 1. */
export function glare(mesh: MeshBuilder, light: Colour, brow: Colour): void {
  mesh.both(() => {
    mesh.gem([0.52, 0.3, 0.66], [0.27, 0.21, 0.27], glow(light));
    mesh.gem([0.56, 0.3, 0.81], [0.08, 0.16, 0.1], 'black');
    mesh.tube([[0.16, 0.4, 0.9, 0.11], [0.55, 0.56, 0.68, 0.17], [0.92, 0.72, 0.2, 0]], brow, 3);
  });
}

function face(mesh: MeshBuilder, { kind, skin, accent, eyes = 'spark' }: Beast, { snout, nose, ears }: Frame): void {
  const fur = kind === 'griffin' ? accent : skin;
  mesh.tube([[0, 0, -0.9, 0.5], [0, 0, -0.3, 1], [0, 0, 0.4, 0.95, 0.88], [0, -0.1, 0.85, 0.55]], fur, 6);
  glare(mesh, eyes, dark(fur, 0.35));
  if (ears) mesh.both(() => mesh.tube([[0.55, 0.55, -0.15, 0.36, 0.2], [0.72, 0.7 + ears * 0.45, -0.2, 0.34, 0.16], [0.85, 0.75 + ears, -0.3, 0]], dark(fur, 0.15), 4));
  if (kind === 'rat') mesh.both(() => mesh.ball([0.85, 0.9, -0.2], [0.52, 0.58, 0.14], (_, front) => (front > 0 ? 'rose' : skin)));
  if (kind === 'griffin') {
    beak(mesh, 'gold');
    return;
  }

  const gape = kind === 'horse' ? 0.05 : kind === 'boar' ? 0.2 : 0.45;
  const root = Math.max(0.58, nose * 1.25);
  mesh.tube([[0, -0.12, 0.5, root, 0.45], [0, -0.2, snout, nose, 0.27]], mix(skin, accent, 0.45), 6);
  mesh.tube([[0, -0.6, 0.2, root * 1.1, 0.28], [0, -0.55 - gape, snout - 0.15, nose * 0.95, 0.13]], (_, front) => (front < -0.5 ? 'wine' : accent), 4);
  if (kind === 'boar') {
    mesh.ball([0, -0.18, snout], [0.42, 0.34, 0.12], 'rose');
    mesh.both(() => mesh.tube([[0.35, -0.55, 1.2, 0.16], [0.78, -0.3, 1.5, 0.15], [0.8, 0.5, 1.6, 0]], 'white', 4));
  } else if (kind === 'horse') mesh.both(() => mesh.gem([0.28, -0.1, snout], 0.12, 'black'));
  else if (ears || kind === 'rat') mesh.ball([0, -0.05, snout], [0.2, 0.15, 0.15], kind === 'rat' ? 'rose' : 'black', 4);
  if (kind === 'horse' || kind === 'boar' || kind === 'toad') return;
  mesh.both(() => {
    mesh.spike([nose * 0.72, -0.35, snout - 0.15], [nose * 0.72, kind === 'cat' ? -1.05 : -0.78, snout - 0.1], 0.1, 'white');
    mesh.spike([nose * 0.8 + 0.08, -0.4, snout * 0.7], [nose * 0.8 + 0.08, -0.7, snout * 0.7], 0.08, 'white');
  });
}

function hindmost(mesh: MeshBuilder, { kind, skin, accent, sting, mane }: Beast): void {
  if (sting) stinger(mesh, skin, sting);
  else if (kind === 'wolf') tail(mesh, ['bushy', skin, accent]);
  else if (kind === 'horse') mesh.tube([[0, 0.04, 0, 0.03], [0, 0.04, -0.12, 0.07], [0.04, -0.18, -0.18, 0.06], [0.08, -0.38, -0.16, 0]], mane?.[1] ?? accent);
  else if (kind === 'lizard') mesh.tube([[0, 0, 0.05, 0.12], [0.06, -0.03, -0.16, 0.09], [0.24, 0, -0.22, 0.06], [0.38, 0.14, -0.1, 0.035], [0.38, 0.32, 0, 0]], skin);
  else if (kind === 'cat' || kind === 'rat' || kind === 'griffin') {
    mesh.tube([[0, 0, 0, 0.035], [0.03, 0, -0.16, 0.028], [0.14, 0.16, -0.22, 0.025], [0.16, 0.34, -0.12, 0.022], [0.26, 0.42, -0.08, 0.01]], kind === 'rat' ? 'rose' : skin, 4);
  }
}

export function stinger(mesh: MeshBuilder, colour: Colour, venom: Colour): void {
  mesh.tube([[0, 0, 0, 0.07], [0, 0.12, -0.16, 0.065], [0, 0.34, -0.21, 0.06], [0, 0.54, -0.12, 0.055], [0, 0.63, 0.04, 0.04]], (band) => (band % 2 ? dark(colour) : colour));
  mesh.tube([[0, 0.63, 0.02, 0.04], [0, 0.62, 0.12, 0.08], [0, 0.56, 0.21, 0.03], [0, 0.46, 0.26, 0]], venom);
}

export function beast(mesh: MeshBuilder, figure: Beast): void {
  const { kind, skin, accent, mane } = figure;
  const frame = FRAMES[kind];
  const { height, length, chest, rump, leg, neck, sprawl } = frame;
  const hide: Coat = (_, front) => (front > 0.6 ? accent : front < -0.6 ? dark(skin, 0.15) : skin);
  const crown = [0, height + neck, length + chest * 0.55] as const;

  mesh.tube([[0, height - 0.02, -length - rump * 0.7, rump * 0.5], [0, height - 0.02, -length * 0.85, rump], [0, height, -length * 0.15, (chest + rump) * 0.46], [0, height + 0.02, length * 0.65, chest, chest * 1.1], [0, height + 0.02, length + chest * 0.6, chest * 0.55]], hide, 7);
  mesh.tube([[0, height, length * 0.8, chest * 0.85], [...crown, frame.head * 0.75]], kind === 'griffin' ? accent : hide, 6);
  mesh.both((left) => {
    const stride = left ? 0.06 : -0.04;
    const paw = (x: number, z: number) => {
      mesh.at({ to: [x, 0, z] }, () => mesh.stack([[0, leg * 1.2, leg * 1.6, leg * 0.5], [leg * 1.2, leg * 0.85]], kind === 'horse' || kind === 'boar' ? 'coal' : mix(skin, accent, 0.5), 5));
      if (kind !== 'horse' && kind !== 'boar') for (const toe of [-0.55, 0.55]) mesh.spike([x + toe * leg, leg * 0.4, z + leg * 1.4], [x + toe * leg * 1.3, 0, z + leg * 2.7], leg * 0.38, 'bone');
    };
    const [fore, hind] = [chest * 0.62 + sprawl, rump * 0.7 + sprawl];
    mesh.tube([[chest * 0.6, height + 0.04, length * 0.75, leg * 1.7], [fore + 0.02, height * 0.55, length * 0.7 + stride * 0.5, leg * 1.15], [fore, 0.02, length * 0.85 + stride, leg * 0.8]], skin);
    mesh.tube([[rump * 0.55, height + 0.02, -length * 0.85, leg * 1.9], [hind + 0.02, height * 0.6, -length * 0.65 - stride, leg * 1.4], [hind, height * 0.32, -length - 0.03 - stride, leg * 0.85], [hind, 0.02, -length - stride, leg * 0.8]], skin);
    paw(fore, length * 0.85 + stride);
    paw(hind, -length - stride);
  });
  mesh.at({ to: [0, height + 0.02, -length - rump * 0.5] }, () => hindmost(mesh, figure));

  if (mane && mane[0] !== 'ruff') {
    const [style, colour] = mane;
    for (let tuft = 0; tuft < 7; tuft++) {
      const share = tuft / 6;
      const [y, z] = style === 'crest' && neck > 0.25
        ? [crown[1] + 0.06 - share * (neck - 0.1), crown[2] - 0.06 - share * 0.24]
        : [height + chest * 0.95 - share * (chest - rump * 0.8), length * (0.9 - share * 2)];
      mesh.tube([[0, y - 0.03, z, style === 'crest' ? 0.06 : 0.03, 0.07], [0, y + 0.17 - share * 0.07, z - 0.09, 0]], tuft % 2 ? dark(colour, 0.15) : colour, 4);
    }
  }
  const pair = figure.wings;
  if (pair) mesh.at({ to: [0, height + chest * 0.7, length * 0.3], turn: [-0.3, 0, 0], scale: 0.62 }, () => wings(mesh, pair));

  mesh.at({ to: crown, turn: [kind === 'horse' ? 0.45 : -0.05, 0.15, 0], scale: frame.head }, () => {
    face(mesh, figure, frame);
    if (figure.horns) horns(mesh, figure.horns);
    if (mane?.[0] === 'ruff') {
      for (let lock = 0; lock < 10; lock++) {
        mesh.at({ turn: [0, 0, lock * 0.2 * Math.PI] }, () => mesh.tube([[0, 0.55, -0.2, 0.4], [0, 1.1, -0.65, 0.5], [0, 1.5, -1.5, 0]], bands(lock % 2 ? mane[1] : pale(mane[1], 0.12)), 3));
      }
    }
    mesh.lookHere([0, 0, 0.3], 2.4);
  });
}
