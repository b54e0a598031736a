import type { Route } from '../../../shared/games/realm/advice';
import { type DieFace, FACE_TERRAINS, type Hex } from '../../../shared/games/realm/words';
import { sum } from '../../engine/list';
import { distinct } from './dice';
import { hexOf, stat } from './hero';
import { serves, terrainNeeded } from './movement';
import type { Reading } from './play';
import type { Hero } from './state';
import { biteAt } from './zombies';

interface Walk {
  hex: Hex;
  path: Hex[];
  dice: DieFace[];
  left: DieFace[];
  damage: number;
}

const usefulness = (faces: DieFace[]) => sum(faces, (face) => FACE_TERRAINS[face].length);

const healthLeft = (reading: Reading, hero: Hero) => stat(reading, hero, 'health') - hero.damage;

/** R45: the warning that a route carries, if zombies deal damage on it. */
export const bitesOf = (reading: Reading, hero: Hero, damage: number): Pick<Route, 'bites'> =>
  damage > 0 ? { bites: { damage, lethal: damage >= healthLeft(reading, hero) } } : {};

const isBetter = (walk: Walk, known: Walk) =>
  walk.damage === known.damage
    ? walk.left.length === known.left.length && usefulness(walk.left) > usefulness(known.left)
    : walk.damage < known.damage;

/** For each hex within reach, the route that meets fewest zombies, then spends fewest dice and keeps the most useful ones. */
export function diceRoutes(reading: Reading, hero: Hero, faces: DieFace[], most = faces.length): Route[] {
  const start: Walk = { hex: hexOf(hero), path: [], dice: [], left: faces.toSorted(), damage: 0 };
  const health = healthLeft(reading, hero);
  const shortest = new Map([[start.hex, start]]);
  const seen = new Set<string>();
  const walks = [start];
  for (const { hex, path, dice, left, damage: before } of walks) {
    const from = reading.world.board.cell(hex);
    for (const edge of path.length < most && before < health ? from.edges : []) {
      const damage = before + biteAt(reading, edge.to);
      const needed = terrainNeeded(reading, hero, from, edge);
      for (const die of distinct(left).filter((face) => serves(face, needed))) {
        const rest = left.toSpliced(left.indexOf(die), 1);
        const key = `${edge.to} ${rest} ${damage}`;
        if (seen.has(key)) continue;
        seen.add(key);
        const walk = { hex: edge.to, path: [...path, edge.to], dice: [...dice, die], left: rest, damage };
        const known = shortest.get(edge.to);
        if (!known || isBetter(walk, known)) shortest.set(edge.to, walk);
        walks.push(walk);
      }
    }
  }
  shortest.delete(start.hex);
  return [...shortest.values()].map(({ hex, path, dice, damage }) => ({
    hex,
    path,
    dice,
    actions: dice.map((die, index) => ({ type: 'enter', hex: path[index] ?? hex, die })),
    ...bitesOf(reading, hero, damage),
  }));
}

/** For each hex within `count` hexes, whatever the terrain, the shortest of the routes that meet fewest zombies. */
export function freeRoutes(reading: Reading, hero: Hero, count: number): Route[] {
  const start = { hex: hexOf(hero), path: [] as Hex[], damage: 0 };
  const health = healthLeft(reading, hero);
  const safest = new Map([[start.hex, start]]);
  const walks = [start];
  for (const { hex, path, damage } of walks) {
    for (const { to } of path.length < count && damage < health ? reading.world.board.cell(hex).edges : []) {
      const walk = { hex: to, path: [...path, to], damage: damage + biteAt(reading, to) };
      if (walk.damage >= (safest.get(to)?.damage ?? Number.POSITIVE_INFINITY)) continue;
      safest.set(to, walk);
      walks.push(walk);
    }
  }
  return [...safest.values()].slice(1).map(({ hex, path, damage }) => ({
    hex,
    path,
    dice: [],
    actions: path.map((step) => ({ type: 'hex', hex: step })),
    ...bitesOf(reading, hero, damage),
  }));
}
