import { expect, test } from 'vitest';
import { map as json } from '#assets/content/realm/map.json';
import names from '#assets/locales/en/realm-places.json';
import { buildBoard, type Cell, mapSchema } from '#shared/games/realm/board.ts';
import { COLOURS, type SiteKind } from '#shared/games/realm/constants.ts';
import { around, type Coordinates, distance } from '#shared/hex.ts';

const map = mapSchema.parse(json);
const board = buildBoard(map);
const cellsOf = (place: string) => (board.places.get(place) ?? []).map(board.cell);
const site = (id: string) => board.cell(board.places.get(id)?.[0] ?? -1);
const terrainAt = ([column, row]: Coordinates) => map.terrain[row]?.[column];

function reached(from: Cell, passes: (edge: Cell['edges'][number]) => boolean): Set<number> {
  const found = new Set([from.hex]);
  for (const hex of found) for (const edge of board.cell(hex).edges) if (passes(edge)) found.add(edge.to);
  return found;
}

/** The two corners at the ends of an edge, each as the three hexes that meet there. */
const cornersOf = ([a, b]: [Coordinates, Coordinates]) =>
  around(a)
    .filter((third) => distance(third, b) === 1)
    .map((third) => [a, b, third].toSorted());

test('the map is 15 by 15, and about half of it is plains', () => {
  expect(map.terrain.map((row) => row.length)).toEqual(Array(15).fill(15));
  expect(board.cells.filter(({ terrain }) => terrain === 'plains').length / 225).toBeCloseTo(0.5, 1);
});

test('rough terrain lies in masses', () => {
  const lone = board.cells.filter(({ terrain, edges }) => edges.every(({ to }) => board.cell(to).terrain !== terrain));
  expect(lone.length).toBeLessThanOrEqual(4);
});

test('it has four cities, five strongholds, five shrines and six towns, on dry land', () => {
  const count = (kind: SiteKind) => board.cells.filter((cell) => cell.site?.kind === kind && cell.terrain !== 'water').length;
  expect([count('city'), count('stronghold'), count('shrine'), count('town')]).toEqual([4, 5, 5, 6]);
});

test('every place has a name, and every name a place', () => {
  expect([...board.places.keys()].toSorted()).toEqual(Object.keys(names).toSorted());
});

test.each(map.regions)('the region $id is one piece of up to six hexes of one terrain, with no site', ({ id }) => {
  const cells = cellsOf(id);
  expect(cells.length).toBeLessThanOrEqual(6);
  expect(new Set(cells.map(({ terrain }) => terrain)).size).toBe(1);
  expect(cells.filter((cell) => cell.site || cell.region !== id)).toEqual([]);
  expect(reached(site(id), ({ to }) => board.cell(to).region === id).size).toBe(cells.length);
});

test('each river is one chain, from a mountain to a lake or the edge of the map', () => {
  expect(map.rivers).toHaveLength(3);
  for (const river of map.rivers) {
    const edges = river.map(cornersOf);
    const shared = (corner: Coordinates[], edge: Coordinates[][] = []) => edge.map(String).includes(String(corner));
    for (const [index, edge] of edges.slice(1).entries()) {
      expect(edge.filter((corner) => shared(corner, edges[index]))).toHaveLength(1);
    }
    expect(new Set(edges.flat().map(String)).size).toBe(river.length + 1);
    const source = edges[0]?.find((corner) => !shared(corner, edges[1]));
    const mouth = edges.at(-1)?.find((corner) => !shared(corner, edges.at(-2)));
    expect(source?.map(terrainAt)).toContain('m');
    expect(mouth?.some((at) => (terrainAt(at) ?? 'w') === 'w')).toBe(true);
  }
});

test('roads join the four cities', () => {
  const joined = reached(site('tamalir'), ({ road }) => road);
  expect(board.cells.filter((cell) => cell.site?.kind === 'city' && joined.has(cell.hex))).toHaveLength(4);
});

test('the towns of Red Bridge face each other over a bridged river', () => {
  expect(site('red-bridge-north').edges).toContainEqual({ to: site('red-bridge-south').hex, river: true, road: true });
});

test('nine gems of each colour are spread over the wilds', () => {
  const gems = board.cells.filter(({ gem }) => gem);
  expect(gems.filter((cell) => cell.site || cell.edges.some(({ to }) => board.cell(to).gem))).toEqual([]);
  for (const colour of COLOURS) {
    const own = gems.filter(({ gem }) => gem === colour);
    expect(own).toHaveLength(9);
    const walks = board.cells.map(({ at }) => Math.min(...own.map((gem) => distance(at, gem.at))));
    expect(Math.max(...walks)).toBeLessThanOrEqual(5);
  }
});

test('R44 the march runs six hexes, from Skydown to Tamalir', () => {
  const march = board.paths.get('march');
  expect(march).toHaveLength(7);
  expect([march[0], march[6]]).toEqual([site('skydown').hex, site('tamalir').hex]);
  expect(distance(site('skydown').at, site('tamalir').at)).toBe(6);
});
