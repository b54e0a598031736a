import { BoxGeometry, BufferGeometry, Color, Float32BufferAttribute, SRGBColorSpace, Vector3 } from 'three';
import type { Figure } from '#shared/figure.ts';
import type { Seat } from '#shared/game.ts';
import { BASE_HEIGHT, sideBaseOf } from './base.ts';
import { coarsened } from './coarsen.ts';
import { compactModelOf } from './extent.ts';
import { type Facet, noise } from './kit/meshBuilder.ts';

function attribute(facets: Facet[], of: (corner: Vector3, facet: Facet, index: number) => number[]): Float32BufferAttribute {
  const values = facets.flatMap((facet, index) => facet.corners.flatMap((corner) => of(corner, facet, index)));
  return new Float32BufferAttribute(values, values.length / facets.length / 3);
}

const position = ({ x, y, z }: Vector3) => [x, y + BASE_HEIGHT, z];

function colour(_: Vector3, { tint }: Facet, index: number): number[] {
  const { r, g, b } = new Color().setRGB(...tint.rgb, SRGBColorSpace).multiplyScalar(1 + noise(index) * 0.05);
  return [r, g, b];
}

/** At each corner, the way that leads away from its neighbours. Facets have no inside, so their normals cannot tell. */
function outwardOf(facets: Facet[]): (corner: Vector3) => number[] {
  const ways = new Map<string, Vector3>();
  const wayAt = ({ x, y, z }: Vector3) => {
    const key = `${x} ${y} ${z}`;
    const way = ways.get(key) ?? new Vector3(0, 1e-6, 0);
    ways.set(key, way);
    return way;
  };
  for (const { corners } of facets) {
    for (const corner of corners) {
      const [a, b] = corners.filter((other) => other !== corner).map((other) => corner.clone().sub(other).normalize());
      if (a && b) wayAt(corner).addScaledVector(a.clone().add(b), a.angleTo(b));
    }
  }
  return (corner) => wayAt(corner).normalize().toArray();
}

function painted(facets: Facet[]): BufferGeometry {
  const glow = attribute(facets, (_, { tint }) => [Number(tint.glows)]);
  const geometry = new BufferGeometry()
    .setAttribute('position', attribute(facets, position))
    .setAttribute('color', attribute(facets, colour))
    .setAttribute('glow', glow);
  geometry.computeVertexNormals();
  return geometry;
}

/**
 * A figure, at the height of its base's top. One with wings has a morph target, in which they are at the bottom of their beat.
 * Given the `most` triangles that it may have, it is made coarser to fit, and does not beat its wings.
 */
export function geometryOf(figure: Figure, most?: number): BufferGeometry {
  const model = compactModelOf(figure);
  const facets = most === undefined ? model.facets : coarsened(model.facets, most);
  const geometry = painted(facets).setAttribute('outward', attribute(facets, outwardOf(facets)));
  if (model.winged && most === undefined)
    geometry.morphAttributes.position = [attribute(compactModelOf(figure, 1).facets, position)];
  return geometry;
}

/** A side's base, resting on y = 0. */
export const baseGeometryOf = (figure: Figure, seat: Seat | undefined): BufferGeometry => painted(sideBaseOf(figure, seat));

/** A box that holds a figure's geometry, also while its wings beat. */
export function boxAround(geometry: BufferGeometry): BufferGeometry {
  geometry.computeBoundingBox();
  const [size, centre] = [new Vector3(), new Vector3()];
  geometry.boundingBox?.getSize(size);
  geometry.boundingBox?.getCenter(centre);
  const box = new BoxGeometry(size.x, size.y, size.z);
  const outward = Array.from(box.getAttribute('position').array, Math.sign);
  return box.setAttribute('outward', new Float32BufferAttribute(outward, 3)).translate(centre.x, centre.y, centre.z);
}
