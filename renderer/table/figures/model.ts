import type { Figure } from '../../../shared/figure';
import { beast } from './kit/beast';
import { bands, Clay } from './kit/clay';
import { serpent, spider } from './kit/crawlers';
import { dragon } from './kit/dragon';
import { elemental } from './kit/elemental';
import { flyer } from './kit/flyer';
import { humanoid } from './kit/humanoid';
import { dark, fromHex } from './kit/palette';

/** The rim of a figure that belongs to no seat. */
const HOUSE_RIM = '#857462';
export const BASE_HEIGHT = 0.08;

export type Model = Pick<Clay, 'facets' | 'focus' | 'winged'>;

function shape(clay: Clay, figure: Figure): void {
  switch (figure.plan) {
    case 'humanoid':
      humanoid(clay, figure);
      break;
    case 'beast':
      beast(clay, figure);
      break;
    case 'dragon':
      dragon(clay, figure);
      break;
    case 'spider':
      spider(clay, figure);
      break;
    case 'serpent':
      serpent(clay, figure);
      break;
    case 'flyer':
      flyer(clay, figure);
      break;
    case 'elemental':
      elemental(clay, figure);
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
  const clay = new Clay(beat);
  clay.at({ scale: figure.size ?? 1 }, () => shape(clay, figure));
  return clay;
}

/** To the top of its head or its hat, whatever it holds aloft. */
export function heightOf(figure: Figure): number {
  const { facets } = modelOf(figure.plan === 'humanoid' ? { ...figure, right: undefined, left: undefined } : figure);
  return Math.max(...facets.flatMap(({ corners }) => corners.map(({ y }) => y)));
}

export function baseOf(figure: Figure, rim = HOUSE_RIM, plain = false): Model {
  const clay = new Clay();
  const radius = baseRadius(figure);
  const colour = fromHex(rim);
  if (plain) {
    clay.stack(
      [
        [-BASE_HEIGHT, radius * 1.08],
        [0, radius * 0.85],
        [0.008, 0],
      ],
      bands(colour, dark(colour, 0.45)),
      8,
    );
    return clay;
  }
  clay.stack(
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
  return clay;
}
