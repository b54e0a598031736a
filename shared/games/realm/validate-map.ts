import { type Coordinates, distance } from '#shared/hex.ts';
import { idsOf } from '#shared/id.ts';
import {
  type Check,
  type Path,
  type Placed,
  placed,
  type Refuse,
  reachable,
  validateDistinct,
  validateIds,
  validateName,
} from '#shared/validate.ts';
import { buildBoard, type RealmMap } from './board.ts';
import { COLOURS } from './constants.ts';

type Spot = Placed<Coordinates>;

/** Two edges meet at a corner when they part three hexes, each next to the others. */
function meet(one: readonly Coordinates[], other: readonly Coordinates[]): boolean {
  const hexes = [...one, ...other];
  return new Set(hexes.map(String)).size === 3 && hexes.every((a) => hexes.every((b) => distance(a, b) <= 1));
}

/** Says whether the map is sound, so that a board can be built from it. */
export function validateMap(map: RealmMap, at: Path, refuseAny: Refuse): boolean {
  let sound = true;
  const refuse: Refuse = (path, ...cause) => {
    sound = false;
    refuseAny([...at, ...path], ...cause);
  };
  const [sites, regions] = [placed(map.sites, 'sites'), placed(map.regions, 'regions')];
  const rivers = placed(map.rivers, 'rivers').map(([edges, path]) => placed(edges, ...path));
  const paths = placed(map.paths, 'paths').map(([{ hexes }, path]) => placed(hexes, ...path, 'hexes'));
  const chains = [...placed(map.roads, 'roads'), ...rivers.flat()].map(([hexes, path]): Spot[] => placed(hexes, ...path));
  const singles: [Check, Spot[]][] = [
    ['hexHasSite', sites.map(([{ at }, path]) => [at, [...path, 'at']])],
    ['hexHasRegion', regions.flatMap(([{ hexes }, path]) => placed(hexes, ...path, 'hexes'))],
    ['hexHasGem', COLOURS.flatMap((colour) => placed(map.gems[colour], 'gems', colour))],
    ...paths.map((spots): [Check, Spot[]] => ['hexHasPath', spots]),
  ];

  validateIds([...sites, ...regions], refuse);
  validateIds(placed(map.paths, 'paths'), refuse);
  for (const [[column, row], path] of [...chains, ...singles.map(([, spots]) => spots)].flat()) {
    if ((map.terrain[row]?.[column] ?? '.') === '.') refuse(path, 'offTheMap', { hex: `${column},${row}` });
  }
  for (const [check, spots] of singles) {
    const taken = new Set<string>();
    for (const [at, path] of spots) {
      if (taken.size === taken.add(String(at)).size) refuse(path, check, { hex: String(at) });
    }
  }
  for (const chain of [...chains, ...paths]) {
    for (const [index, [at, path]] of chain.entries()) {
      const before = chain[index - 1]?.[0];
      if (before && distance(before, at) !== 1) refuse(path, 'notAdjacent', { hex: String(before) });
    }
  }
  for (const river of rivers) {
    for (const [index, [edge, path]] of river.entries()) {
      const before = river[index - 1]?.[0];
      if (before && !meet(before, edge)) refuse(path, 'riverGap');
    }
  }
  for (const [{ between }, path] of placed(map.ferries, 'ferries')) {
    const ends = placed(between, ...path, 'between');
    for (const [id, end] of ends) validateName(id, idsOf(map.sites), 'harbour', end, refuse);
    validateDistinct(ends, refuse);
  }
  if (!map.sites.some(({ kind }) => kind === 'city')) refuse(['sites'], 'noCity');
  if (!sound) return false;

  const board = buildBoard(map);
  const joined = reachable(0, (hex) => board.cell(hex).edges.map(({ to }) => to));
  const island = board.cells.find(({ hex }) => !joined.has(hex));
  if (island) refuse(['terrain', island.at[1]], 'island', { hex: String(island.at) });
  return sound;
}
