import type { Figure } from '#shared/figure.ts';
import { beast } from './kit/beast.ts';
import { serpent, spider } from './kit/crawlers.ts';
import { dragon } from './kit/dragon.ts';
import { elemental } from './kit/elemental.ts';
import { flyer } from './kit/flyer.ts';
import { humanoid } from './kit/humanoid.ts';
import { bands, MeshBuilder } from './kit/meshBuilder.ts';
import { dark, fromHex } from './kit/palette.ts';

/** The rim of a figure that belongs to no seat. */
const HOUSE_RIM = '#857462';
export const BASE_HEIGHT = 0.08;

export type Model = Pick<MeshBuilder, 'facets' | 'focus' | 'winged'>;

function shape(mesh: MeshBuilder, figure: Figure): void {
  switch (figure.plan) {
    case 'humanoid':
      humanoid(mesh, figure);
      break;
    case 'beast':
      beast(mesh, figure);
      break;
    case 'dragon':
      dragon(mesh, figure);
      break;
    case 'spider':
      spider(mesh, figure);
      break;
    case 'serpent':
      serpent(mesh, figure);
      break;
    case 'flyer':
      flyer(mesh, figure);
      break;
    case 'elemental':
      elemental(mesh, figure);
      break;
  }
}

/** A base grows more slowly than its figure, so that the largest still stands in one hex. */
export function baseRadius(figure: Figure): number {
  const narrow = figure.plan === 'dragon' || (figure.plan === 'humanoid' && figure.build !== 'hulking' && !figure.mount);
  return (narrow ? 0.37 : 0.45) * (figure.size ?? 1) ** 0.65;
}

/** The figure alone, standing on y = 0. */
export function modelOf(figure: Figure, beat = 0): Model {
  const mesh = new MeshBuilder(beat);
  mesh.at({ scale: figure.size ?? 1 }, () => shape(mesh, figure));
  return mesh;
}

/** To the top of its head or its hat, whatever it holds aloft. */
export function heightOf(figure: Figure): number {
  const { facets } = modelOf(figure.plan === 'humanoid' ? { ...figure, right: undefined, left: undefined } : figure);
  return Math.max(...facets.flatMap(({ corners }) => corners.map(({ y }) => y)));
}

export function baseOf(figure: Figure, rim = HOUSE_RIM, plain = false): Model {
  const mesh = new MeshBuilder();
  const radius = baseRadius(figure);
  const colour = fromHex(rim);
  if (plain) {
    mesh.stack(
      [
        [-BASE_HEIGHT, radius * 1.08],
        [0, radius * 0.85],
        [0.008, 0],
      ],
      bands(colour, dark(colour, 0.45)),
      8,
    );
    return mesh;
  }
  mesh.stack(
    [
      [-BASE_HEIGHT, radius * 1.12],
      [-0.015, radius * 1.07],
      [0, radius * 0.98],
      [0, radius * 0.72],
      [0.008, 0],
    ],
    bands(dark(colour, 0.15), colour, colour, dark(colour, 0.5)),
    14,
  );
  return mesh;
}
