import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { Triangle, Vector3 } from 'three';
import type { Facet } from './kit/meshBuilder.ts';

await MeshoptSimplifier.ready;

/** A point, and the facets that meet there. */
interface Weld {
  at: Vector3;
  stress: number;
  facets: Facet[];
}

function weldsOf(facets: Facet[]): { welds: Weld[]; indices: number[] } {
  const numbers = new Map<string, number>();
  const welds: Weld[] = [];
  const indices = facets.flatMap((facet) =>
    facet.corners.map((at) => {
      const key = `${Math.round(at.x * 1e4)} ${Math.round(at.y * 1e4)} ${Math.round(at.z * 1e4)}`;
      const number = numbers.get(key) ?? welds.push({ at, stress: facet.stress ?? 1, facets: [] }) - 1;
      numbers.set(key, number);
      welds[number]?.facets.push(facet);
      return number;
    }),
  );
  return { welds, indices };
}

const middleOf = (corners: Facet['corners']) => new Triangle(...corners).getMidpoint(new Vector3());

/** A new facet takes the paint of the old one, among those at its corners, that lay nearest. */
function facetOn(a: Weld, b: Weld, c: Weld): Facet {
  const corners: Facet['corners'] = [a.at, b.at, c.at];
  const middle = middleOf(corners);
  const olds = [...a.facets, ...b.facets, ...c.facets].map((old) => ({ old, gap: middleOf(old.corners).distanceTo(middle) }));
  return { corners, tint: olds.reduce((best, each) => (each.gap < best.gap ? each : best)).old.tint };
}

/** The same shape in at most so many facets. Small details go first, and a stressed part counts as larger than it is. */
export function coarsened(facets: Facet[], most: number): Facet[] {
  if (facets.length <= most) return facets;
  const { welds, indices } = weldsOf(facets);
  const positions = new Float32Array(welds.flatMap(({ at, stress }) => at.toArray().map((along) => along * stress)));
  const [kept] = MeshoptSimplifier.simplify(new Uint32Array(indices), positions, 3, 3 * Math.max(0, most), 1, ['Prune']);
  return Array.from({ length: kept.length / 3 }).flatMap((_, index) => {
    const [a, b, c] = [0, 1, 2].map((corner) => welds[kept[index * 3 + corner] ?? -1]);
    return a && b && c ? facetOn(a, b, c) : [];
  });
}
