import type { Coordinates } from '#shared/hex.ts';
import type { Hex, SiteKind, Terrain } from '../constants.ts';
import type { Model } from './model.ts';
import type { River } from './rivers.ts';
import { room, type Sketch } from './sketch.ts';

/** How much each kind of site likes each terrain. */
const LIKINGS: Record<SiteKind, Partial<Record<Terrain, number>>> = {
  city: { plains: 2, mountain: -9, forest: -1 },
  town: { plains: 1.5, mountain: -9 },
  shrine: { forest: 0.5, hills: 0.5, mountain: -1 },
  stronghold: { hills: 1, mountain: -0.5 },
};

/** A name is about two hexes wide, so two in one row need more room than two in a column. */
export const crowd = ([column, row]: Coordinates, [otherColumn, otherRow]: Coordinates): boolean =>
  row === otherRow && Math.abs(column - otherColumn) < 3;

const isCrowded = (sketch: Sketch, hex: Hex, names: Hex[]) =>
  names.some((other) => Math.abs(hex - other) < 3 && crowd(sketch.at(hex), sketch.at(other)));

/** Each site's hex. One at which a path begins is exactly as far from the capital as in the model. */
export function placeSites(sketch: Sketch, model: Model, capital: Hex, rivers: River[]): Map<string, Hex> {
  const { chance, terrain } = sketch;
  const { map } = model;
  const sites = new Map([[model.capital, capital]]);
  let free = sketch.hexes.filter((hex) => !sketch.isWater(hex));
  const take = (id: string, hex: Hex) => {
    sites.set(id, hex);
    free = free.filter((each) => sketch.apart(each, hex) > 1 && !isCrowded(sketch, each, [hex]));
  };
  take(model.capital, capital);

  const [near, far] = model.twins;
  if (near && far) {
    const isFit = (hex: Hex) => free.includes(hex) && terrain[hex] !== 'mountain';
    const fords = rivers.flat().filter(([a, b]) => isFit(a) && isFit(b) && sketch.at(a)[1] !== sketch.at(b)[1]);
    const ford = room(chance.best(fords, ([hex]) => -sketch.apart(hex, capital), 3));
    take(near, Math.min(...ford));
    take(far, Math.max(...ford));
  }

  const lairs = map.paths.map(({ hexes }) => model.board.cellAt(room(hexes[0])).site?.id);
  const urgency = ({ id, kind }: { id: string; kind: SiteKind }) => (lairs.includes(id) ? 0 : kind === 'city' ? 1 : 2);
  const hexesOf = (kind: SiteKind) => map.sites.flatMap((site) => (site.kind === kind ? (sites.get(site.id) ?? []) : []));
  const starts = new Set<SiteKind>();
  const byShore = map.ferries?.length || map.ice ? 1.5 : 0;
  for (const { id, kind, at } of chance.some(map.sites).sort((a, b) => urgency(a) - urgency(b))) {
    if (sites.has(id)) continue;
    const [all, isLair] = [[...sites.values()], lairs.includes(id)];
    const alike = hexesOf(kind);
    const remoteness = isLair ? model.remoteness(at) : Math.min(model.remoteness(at), kind === 'city' ? 6 : 9);
    const strays = (hex: Hex) => Math.abs(sketch.apart(hex, capital) - remoteness);
    // Each kind of start has one site close to a market.
    const isStart = urgency({ id, kind }) === 2 && !starts.has(kind);
    if (isStart) starts.add(kind);
    const cities = hexesOf('city');
    const peaks = (hex: Hex) => sketch.beside(hex).filter((each) => terrain[each] === 'mountain').length;
    const worth = (hex: Hex) =>
      (LIKINGS[kind][room(terrain[hex])] ?? 0) +
      sketch.toNearest(hex, all, 3) +
      sketch.toNearest(hex, alike, kind === 'city' ? 8 : 5) * 0.6 -
      strays(hex) * (kind === 'city' ? 0.8 : 0.3) -
      (sketch.isOnRim(hex) ? 1.5 : 0) +
      (sketch.isOnShore(hex) && kind !== 'shrine' ? byShore * (kind === 'city' ? 2 : 1) : 0) +
      (isLair ? peaks(hex) : 0) -
      (isStart ? 3 * sketch.toNearest(hex, cities) : 0);
    take(
      id,
      room(
        chance.best(
          isLair ? free.filter((hex) => strays(hex) === 0) : isStart || kind === 'city' ? free : chance.some(free, 40),
          worth,
          1.5,
        ),
      ),
    );
  }
  return sites;
}

/** Each region's hexes, of the terrain that it has in the model. The first is the one with most room for its name. */
export function placeRegions(sketch: Sketch, model: Model, capital: Hex, sites: Hex[]): Map<string, Hex[]> {
  const { chance } = sketch;
  const regions = new Map<string, Hex[]>();
  const [taken, names, alike] = [new Set(sites), [...sites], new Map<Terrain, Hex[]>()];
  const masses = sketch.masses();
  const drynesses = sketch.neighbours.map((around) => around.filter((each) => !sketch.isWater(each)).length);
  for (const { id, scenery, hexes } of model.map.regions.toSorted(
    (a, b) => Number(a.hexes.length === 1) - Number(b.hexes.length === 1),
  )) {
    const first = room(hexes[0]);
    const { terrain } = model.board.cellAt(first);
    const dry = (hex: Hex) => drynesses[hex] ?? 0;
    const isFree = (hex: Hex) => sketch.terrain[hex] === terrain && !taken.has(hex) && dry(hex) > 0;
    const others = alike.get(terrain) ?? [];
    const remoteness = Math.min(model.remoteness(first), 9);
    const strays = (hex: Hex) => Math.abs(sketch.apart(hex, capital) - remoteness);
    const spots = sketch.all(terrain).filter((hex) => isFree(hex) && (hexes.length === 1 || sketch.beside(hex).some(isFree)));
    // A marsh is a pool of its own, or the end of a larger water.
    const isolation = (hex: Hex) => (others.some((other) => masses[other] === masses[hex]) ? 0 : 2) + dry(hex) / 2;
    const worth = (hex: Hex) =>
      sketch.toNearest(hex, others, 4) +
      sketch.toNearest(hex, names, 2) -
      (isCrowded(sketch, hex, names) ? 3 : 0) -
      strays(hex) * (hexes.length === 1 ? 1 : 0.3) +
      (terrain === 'water' ? isolation(hex) + (scenery && sketch.isOnRim(hex) ? 1 : 0) : 0);
    const middle = room(chance.best(chance.some(spots, 24), worth));
    const size = Math.min(hexes.length, Math.max(2, Math.ceil(spots.length / 3)));
    const grown = sketch.grow(middle, size, isFree, (hex) => sketch.apart(hex, middle) + chance.next());
    const clearance = (hex: Hex) =>
      sketch.toNearest(hex, names, 2) - (isCrowded(sketch, hex, names) ? 3 : 0) - (sketch.isOnRim(hex) ? 0.5 : 0);
    const named = room(chance.best(grown, clearance, 0.1));
    regions.set(id, [named, ...grown.filter((hex) => hex !== named)]);
    alike.set(terrain, [...others, ...grown]);
    names.push(named);
    for (const hex of grown) taken.add(hex);
  }
  return regions;
}
