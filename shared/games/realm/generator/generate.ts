// R58
import type { Laid } from '../board.ts';
import type { Hex } from '../constants.ts';
import { Chance } from './chance.ts';
import { figuresOf, flawOf } from './checks.ts';
import { scatterGems } from './gems.ts';
import { type Model, modelOf } from './model.ts';
import { placeRegions, placeSites } from './places.ts';
import { layRivers } from './rivers.ts';
import { NoRoom, room, Sketch } from './sketch.ts';
import { layTerrain } from './terrain.ts';
import { layFerries, layPath, layRoads } from './ways.ts';

/** Far more than a built-in land needs. A pack's may have nothing like it. */
const MOST_TRIES = 80;
/** How many stocks of names the catalogue has. */
const STOCKS = 3;

/** Twins have their names from one stock. A land of its own climate lends some of its names too. */
function stockOf({ map, board, twins }: Model, chance: Chance): Record<string, number> {
  const draw = () => chance.between(map.climate ? 0 : 1, STOCKS);
  const shared = draw();
  return Object.fromEntries([...board.places.keys()].map((id) => [id, twins.includes(id) ? shared : draw()]));
}

function draw(sketch: Sketch, model: Model): Laid {
  const [{ map, board }, { width, height, chance }] = [model, sketch];
  const capital = room(sketch.hexAt([(width >> 1) + chance.between(-1, 1), (height >> 1) + chance.between(-1, 1)]));
  layTerrain(sketch, capital, map.climate ?? 'mild');
  const rivers = layRivers(
    sketch,
    map.rivers.map(({ length }) => Math.max(5, Math.min(22, length))),
  );
  const sites = placeSites(sketch, model, capital, rivers);
  const built = [...sites.values()];
  const regions = placeRegions(sketch, model, capital, built);
  const landmarks = [...regions.values()].flatMap((hexes) => (hexes.length === 1 ? hexes : []));
  const named = new Set([...regions.values()].flat());
  // The northern twin has its name written behind it.
  const twin = sites.get(model.twins[0] ?? '') ?? -1;
  const isUnderName = (hex: Hex) => hex < twin - 1 && sketch.apart(hex, twin) === 1;
  const spots = sketch.hexes.filter(
    (hex) => !built.includes(hex) && !isUnderName(hex) && !landmarks.includes(hex) && (named.has(hex) || !sketch.isWater(hex)),
  );
  const at = (hex: Hex) => sketch.at(hex);
  const siteAt = (end: readonly [number, number] | undefined) => room(sites.get(board.cellAt(room(end)).site?.id ?? ''));
  return {
    ...map,
    stock: stockOf(model, chance),
    terrain: map.terrain.map((_, row) =>
      sketch.terrain
        .slice(row * width, (row + 1) * width)
        .map(([letter]) => letter)
        .join(''),
    ),
    sites: map.sites.map((site) => ({ ...site, at: at(room(sites.get(site.id))) })),
    regions: map.regions.map((region) => ({ ...region, hexes: room(regions.get(region.id)).map(at) })),
    gems: scatterGems(sketch, map, spots),
    roads: layRoads(sketch, model, sites, rivers, landmarks).map((road) => road.map(at)),
    rivers: rivers.map((river) => river.map(([left, right]) => [at(left), at(right)])),
    paths: map.paths.map(({ id, hexes }) => ({
      id,
      hexes: layPath(sketch, siteAt(hexes[0]), siteAt(hexes.at(-1)), built).map(at),
    })),
    ...(map.ferries && { ferries: layFerries(sketch, model, sites) }),
  };
}

const studied = new WeakMap<Laid, { model: Model; usual: ReturnType<typeof figuresOf> }>();

/** A new land with the places, climate and rules of another. Undefined if none that passes the checks is found. */
export function generate(after: Laid, seed: number): Laid | undefined {
  const study = studied.get(after) ?? { model: modelOf(after), usual: figuresOf(after) };
  studied.set(after, study);
  const sketch = new Sketch(Math.max(...after.terrain.map(({ length }) => length)), after.terrain.length, new Chance(seed));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      const land = draw(sketch, study.model);
      if (!flawOf(figuresOf(land), study.usual)) return { ...land, seed };
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
    }
  }
  return undefined;
}
