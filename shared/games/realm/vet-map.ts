import { type Coordinates, distance } from '../../hex';
import { type Placed, placed, type Refuse, reachable, vetIds } from '../../vet';
import { buildBoard, type RealmMap } from './board';
import { COLOURS } from './words';

type Spot = Placed<Coordinates>;

/** Two edges meet at a corner when they part three hexes, each next to the others. */
function meet(one: readonly Coordinates[], other: readonly Coordinates[]): boolean {
  const hexes = [...one, ...other];
  return new Set(hexes.map(String)).size === 3 && hexes.every((a) => hexes.every((b) => distance(a, b) <= 1));
}

/** Says whether the map is sound, so that a board can be built from it. */
export function vetMap(map: RealmMap, refuseAny: Refuse): boolean {
  let sound = true;
  const refuse: Refuse = (path, message) => {
    sound = false;
    refuseAny(['map', ...path], message);
  };
  const [sites, regions] = [placed(map.sites, 'sites'), placed(map.regions, 'regions')];
  const rivers = placed(map.rivers, 'rivers').map(([edges, path]) => placed(edges, ...path));
  const march = placed(map.march, 'march');
  const chains = [...placed(map.roads, 'roads'), ...rivers.flat()].map(([hexes, path]): Spot[] => placed(hexes, ...path));
  const singles: Record<string, Spot[]> = {
    site: sites.map(([{ at }, path]) => [at, [...path, 'at']]),
    region: regions.flatMap(([{ hexes }, path]) => placed(hexes, ...path, 'hexes')),
    gem: COLOURS.flatMap((colour) => placed(map.gems[colour], 'gems', colour)),
    'step of the march': march,
  };

  vetIds([...sites, ...regions], refuse);
  for (const [[column, row], path] of [...chains, ...Object.values(singles)].flat()) {
    if ((map.terrain[row]?.[column] ?? '.') === '.')
      refuse(path, `expected a hex of the map, but it has none at ${column},${row}`);
  }
  for (const [what, spots] of Object.entries(singles)) {
    const taken = new Set<string>();
    for (const [at, path] of spots) {
      if (taken.size === taken.add(String(at)).size) refuse(path, `expected a free hex, but ${at} already has a ${what}`);
    }
  }
  for (const chain of [...chains, march]) {
    for (const [index, [at, path]] of chain.entries()) {
      const before = chain[index - 1]?.[0];
      if (before && distance(before, at) !== 1) refuse(path, `expected a hex next to ${before}`);
    }
  }
  for (const river of rivers) {
    for (const [index, [edge, path]] of river.entries()) {
      const before = river[index - 1]?.[0];
      if (before && !meet(before, edge)) refuse(path, 'expected an edge that meets the one before it at a corner');
    }
  }
  if (!map.sites.some(({ kind }) => kind === 'city')) refuse(['sites'], 'expected at least one city');
  if (!sound) return false;

  const board = buildBoard(map);
  const joined = reachable(board.march[0] ?? 0, (hex) => board.cell(hex).edges.map(({ to }) => to));
  const island = board.cells.find(({ hex }) => !joined.has(hex));
  if (island) refuse(['terrain', island.at[1]], `expected one piece of land, but the hex at ${island.at} is cut off`);
  return sound;
}
