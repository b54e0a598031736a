import { useQuality } from '../quality.ts';

/** About what a whole figure and its rim take. */
const WHOLE = 2000;
/** The count is rounded up to a multiple of this, so that one more figure seldom remakes them all. */
const STEP = 6;

/** On low quality, the triangles that each of `count` figures may have out of a `budget`. It is undefined when all can be whole. */
export function useTrianglesEach(budget: number, count: number): number | undefined {
  const crowded = useQuality() === 'low' && count * WHOLE > budget;
  return crowded ? Math.floor(budget / (STEP * Math.ceil(count / STEP))) : undefined;
}
