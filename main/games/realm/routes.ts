import type { Route } from '../../../shared/games/realm/advice';
import { type DieFace, FACE_TERRAINS, type Hex } from '../../../shared/games/realm/words';
import { sum } from '../../engine/list';
import { distinct } from './dice';
import { hexOf } from './hero';
import { serves, terrainNeeded } from './movement';
import type { Reading } from './play';
import type { Hero } from './state';

interface Walk {
  hex: Hex;
  path: Hex[];
  dice: DieFace[];
  left: DieFace[];
}

const usefulness = (faces: DieFace[]) => sum(faces, (face) => FACE_TERRAINS[face].length);

/** For each hex within reach, the route that spends fewest dice and keeps the most useful ones. */
export function diceRoutes(reading: Reading, hero: Hero, faces: DieFace[]): Route[] {
  const start: Walk = { hex: hexOf(hero), path: [], dice: [], left: faces.toSorted() };
  const shortest = new Map([[start.hex, start]]);
  const seen = new Set<string>();
  const walks = [start];
  for (const { hex, path, dice, left } of walks) {
    const from = reading.world.board.cell(hex);
    for (const edge of left.length > 0 ? from.edges : []) {
      const needed = terrainNeeded(reading, hero, from, edge);
      for (const die of distinct(left).filter((face) => serves(face, needed))) {
        const rest = left.toSpliced(left.indexOf(die), 1);
        const key = `${edge.to} ${rest}`;
        if (seen.has(key)) continue;
        seen.add(key);
        const walk = { hex: edge.to, path: [...path, edge.to], dice: [...dice, die], left: rest };
        const known = shortest.get(edge.to);
        if (!known || (known.left.length === rest.length && usefulness(rest) > usefulness(known.left)))
          shortest.set(edge.to, walk);
        walks.push(walk);
      }
    }
  }
  shortest.delete(start.hex);
  return [...shortest.values()].map(({ hex, path, dice }) => ({
    hex,
    path,
    dice,
    actions: dice.map((die, index) => ({ type: 'enter', hex: path[index] ?? hex, die })),
  }));
}

/** The shortest route to each hex within `count` hexes, whatever lies between. */
export function freeRoutes({ world }: Reading, hero: Hero, count: number): Route[] {
  const paths = new Map<Hex, Hex[]>([[hexOf(hero), []]]);
  for (const [hex, path] of paths) {
    if (path.length < count) for (const { to } of world.board.cell(hex).edges) if (!paths.has(to)) paths.set(to, [...path, to]);
  }
  return [...paths]
    .slice(1)
    .map(([hex, path]) => ({ hex, path, dice: [], actions: path.map((step) => ({ type: 'hex', hex: step })) }));
}
