import type { Figure } from '#shared/figure.ts';
import type { Seat } from '#shared/game.ts';
import { type Shape, seatColour, seatShape } from '../seats.ts';
import { loop, pairs } from '../terrain/builder.ts';
import { type Facet, MeshBuilder, type Point } from './kit/meshBuilder.ts';
import { dark, fromHex, pale } from './kit/palette.ts';

export const BASE_HEIGHT = 0.05;

/** A base grows more slowly than its figure. */
export const baseRadius = ({ size = 1 }: Figure): number => 0.54 * size ** 0.65;

/** Its top is at y = 0. A pale line inside a dark edge shows its shape on any ground. */
export function baseOf(figure: Figure, shape: Shape, colour: string): Facet[] {
  const mesh = new MeshBuilder();
  const [paint, radius] = [fromHex(colour), baseRadius(figure)];
  const rings = [
    { reach: 1, y: -BASE_HEIGHT, paint: dark(paint, 0.75) },
    { reach: 0.91, y: 0, paint: pale(paint, 0.5) },
    { reach: 0.8, y: 0, paint: dark(paint, 0.12) },
    { reach: 0, y: 0, paint },
  ];
  const on = ({ reach, y }: (typeof rings)[number], [x, z]: Shape[number]): Point => [x * reach * radius, y, z * reach * radius];
  for (const [outer, inner] of pairs(rings))
    for (const [a, b] of loop(shape)) mesh.sheet([on(outer, a), on(outer, b), on(inner, b), on(inner, a)], outer.paint);
  return mesh.facets;
}

export const sideBaseOf = (figure: Figure, seat: Seat | undefined): Facet[] => baseOf(figure, seatShape(seat), seatColour(seat));
