import { BufferGeometry, Color, Float32BufferAttribute, SRGBColorSpace } from 'three';
import type { Figure } from '../../../shared/figure';
import { type Facet, noise } from './kit/clay';
import { BASE_HEIGHT, baseOf, modelOf } from './model';

const positionsOf = (facets: Facet[]) =>
  new Float32BufferAttribute(
    facets.flatMap(({ corners }) => corners.flatMap(({ x, y, z }) => [x, y + BASE_HEIGHT, z])),
    3,
  );

/**
 * A figure and its base, resting on y = 0. Group 0 is lit and group 1, if there is one, glows.
 * A figure with wings has one morph target, in which they are at the bottom of their beat.
 */
export function geometryOf(figure: Figure, rim?: string): BufferGeometry {
  const base = baseOf(figure, rim).facets;
  const sorted = (facets: Facet[]) => [...base, ...facets].sort((a, b) => Number(a.tint.glows) - Number(b.tint.glows));
  const model = modelOf(figure);
  const facets = sorted(model.facets);
  const colours = facets.flatMap(({ tint }, index) => {
    const colour = new Color().setRGB(...tint.rgb, SRGBColorSpace).multiplyScalar(1 + noise(index) * 0.05);
    return [colour, colour, colour].flatMap(({ r, g, b }) => [r, g, b]);
  });

  const geometry = new BufferGeometry();
  geometry.setAttribute('position', positionsOf(facets));
  geometry.setAttribute('color', new Float32BufferAttribute(colours, 3));
  geometry.computeVertexNormals();
  if (model.winged) geometry.morphAttributes.position = [positionsOf(sorted(modelOf(figure, 1).facets))];
  const lit = facets.filter(({ tint }) => !tint.glows).length;
  geometry.addGroup(0, lit * 3, 0);
  if (lit < facets.length) geometry.addGroup(lit * 3, (facets.length - lit) * 3, 1);
  return geometry;
}
