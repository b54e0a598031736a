import { type Area, heightOf, middleOf, overlap, widthOf } from '#renderer/table/areas.ts';
import type { SeenFigure, Sighting } from './page.ts';

/** In pixels, at 1280x720. */
const LEAST_HEIGHT = 48;

const where = (area: Area) => `${Math.round(middleOf(area).x)}, ${Math.round(middleOf(area).y)}`;

const touches = ({ x, y, radius }: SeenFigure['face'], { left, top, right, bottom }: Area) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) < radius;

export function badgeFaults({ signs, figures }: Sighting): string[] {
  return signs.flatMap((sign, index) => [
    // Corners come back from 32-bit floats, so two that share an edge may seem to cross it.
    ...(signs.slice(0, index).some((other) => overlap(sign, other) > 0.1)
      ? [`the badge at ${where(sign)} overlaps another`]
      : []),
    ...(figures.some(({ face }) => touches(face, sign)) ? [`the badge at ${where(sign)} covers a face`] : []),
  ]);
}

export function actorFaults({ actor }: Sighting): string[] {
  if (!actor) return ['no figure acts'];
  const tall = heightOf(actor.box);
  return [
    ...(tall < LEAST_HEIGHT ? [`the actor is ${tall.toFixed(1)} pixels tall`] : []),
    ...actor.covers.map((cover) => `the actor lies under ${cover}`),
  ];
}

/** To be seen is to paint as many pixels as a line of one pixel half way round the thing, or round its share that no panel covers. */
export function hiddenFaults({ figures, choices }: Sighting): string[] {
  return [
    ...figures
      .filter(({ inFrame, clear, pixels, box }) => inFrame && pixels < clear * (widthOf(box) + heightOf(box)))
      .map(({ box, pixels }) => `the figure at ${where(box)} shows ${pixels} pixels`),
    ...choices
      .filter(({ inFrame, clear, pixels, rim }) => inFrame && pixels < (clear * rim) / 2)
      .map(({ name, pixels }) => `"${name}" shows ${pixels} pixels`),
  ];
}

/** How many pairs of figures and badges in frame are near each other. */
export function crowdingOf({ signs, figures }: Sighting): number {
  const middles = [...signs, ...figures.filter(({ inFrame }) => inFrame).map(({ box }) => box)].map(middleOf);
  return middles.flatMap((one, index) => middles.slice(0, index).filter(({ x, y }) => Math.hypot(one.x - x, one.y - y) < 70))
    .length;
}
