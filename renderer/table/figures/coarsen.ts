import { Vector3 } from 'three';
import type { Facet } from './kit/meshBuilder.ts';

/** Welds all the corners within each cell of a grid, and drops the facets that this flattens or doubles. */
function welded(facets: Facet[], cell: number): Facet[] {
  const welds = new Map<string, { id: number; at: Vector3; count: number }>();
  const weldOf = (corner: Vector3) => {
    const key = `${Math.round(corner.x / cell)} ${Math.round(corner.y / cell)} ${Math.round(corner.z / cell)}`;
    const weld = welds.get(key) ?? { id: welds.size, at: new Vector3(), count: 0 };
    welds.set(key, weld);
    weld.at.lerp(corner, 1 / ++weld.count);
    return weld;
  };
  const kept = new Map<string, Facet>();
  for (const { corners, tint } of facets) {
    const [a, b, c] = [weldOf(corners[0]), weldOf(corners[1]), weldOf(corners[2])];
    if (a !== b && b !== c && c !== a) kept.set([a.id, b.id, c.id].sort().join(), { corners: [a.at, b.at, c.at], tint });
  }
  return [...kept.values()];
}

/** The same shape in at most so many facets. */
export function coarsened(facets: Facet[], most: number): Facet[] {
  let fewer = facets;
  for (let cell = 0.03; fewer.length > Math.max(0, most); cell *= 1.15) fewer = welded(facets, cell);
  return fewer;
}
