import type { Hex, Terrain } from '../constants.ts';
import { cheapestWay, laneBetween } from '../way.ts';
import type { Model } from './model.ts';
import type { River } from './rivers.ts';
import { room, type Sketch } from './sketch.ts';

const BARRED = Number.POSITIVE_INFINITY;
const PAVING: Record<Terrain, number> = { plains: 1, forest: 1.5, hills: 1.7, mountain: 4, water: BARRED };
const BRIDGING = 1.5;

/** Joins the twins, the cities and then the towns to the nearest road on their piece of land, until there is as much road as in the model. */
export function layRoads(sketch: Sketch, model: Model, sites: Map<string, Hex>, rivers: River[], landmarks: Hex[]): Hex[][] {
  const crossed = new Set(rivers.flat().flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const hexOf = (id: string) => room(sites.get(id));
  const ofKind = (kind: string) => model.map.sites.filter((site) => site.kind === kind).map(({ id }) => hexOf(id));
  const [masses, built] = [sketch.masses(), new Set(sites.values())];
  const bumps = sketch.hexes.map((hex) => sketch.chance.next() / 2 + (landmarks.includes(hex) ? 3 : built.has(hex) ? -0.5 : 0));
  const costOf = (to: Hex, from: Hex) =>
    PAVING[room(sketch.terrain[to])] + room(bumps[to]) + (crossed.has(`${to} ${from}`) ? BRIDGING : 0);
  const roads: Hex[][] = [];
  const paved = new Set([hexOf(model.capital)]);
  const pave = (road: Hex[]) => {
    if (road.length > 1) roads.push(road);
    for (const hex of road) paved.add(hex);
  };
  /** Where water can be crossed, nobody builds a road that goes far round it. */
  const detour = model.map.ice || model.map.ferries ? 4 : BARRED;
  const join = (from: Hex) => {
    const isJoinable = [...paved].some((hex) => masses[hex] === masses[from]);
    const road = isJoinable ? cheapestWay(sketch.neighbours, from, (hex) => paved.has(hex), costOf) : [];
    return isJoinable && road.length <= sketch.toNearest(from, [...paved]) + detour ? road : [from];
  };

  const twins = model.twins
    .map(hexOf)
    .sort((a, b) => sketch.apart(a, hexOf(model.capital)) - sketch.apart(b, hexOf(model.capital)));
  for (const hex of twins.slice(0, 1)) pave(join(hex));
  pave(twins);
  for (const hex of ofKind('city')) pave(join(hex));
  const most = model.board.cells.filter(({ road }) => road).length;
  for (const hex of ofKind('town').sort((a, b) => sketch.toNearest(a, [...paved]) - sketch.toNearest(b, [...paved]))) {
    const road = join(hex);
    if (road.length > 1 && paved.size + road.length <= most + 2) pave(road);
  }
  return roads;
}

/** A straight way from one hex to another, on dry land and clear of sites where it can be. */
export function layPath(sketch: Sketch, from: Hex, to: Hex, sites: Hex[]): Hex[] {
  const costOf = (hex: Hex, before: Hex) =>
    sketch.apart(hex, to) < sketch.apart(before, to) ? 1 + (sketch.isWater(hex) ? 2 : sites.includes(hex) ? 3 : 0) : BARRED;
  return cheapestWay(sketch.neighbours, from, (hex) => hex === to, costOf);
}

const LONG_CROSSING = 7;

/** As many ferries as the model has. Those that join islands not yet joined come first, and a harbour has two at most. */
export function layFerries(sketch: Sketch, model: Model, sites: Map<string, Hex>): NonNullable<Model['map']['ferries']> {
  const masses = sketch.masses();
  const harbours = model.map.sites
    .map(({ id, kind }) => ({ id, hex: room(sites.get(id)), worth: kind === 'city' ? 2 : kind === 'town' ? 1 : 0, calls: 0 }))
    .filter(({ hex }) => sketch.isOnShore(hex));
  let crossings = harbours.flatMap((from) =>
    harbours
      .filter(
        (to) => from.hex < to.hex && masses[from.hex] !== masses[to.hex] && Math.abs(sketch.apart(from.hex, to.hex) - 5.5) < 3,
      )
      .map((to) => ({ from, to, strait: String([masses[from.hex], masses[to.hex]].sort()) })),
  );
  const ferries: ReturnType<typeof layFerries> = [];
  const served = new Map<Hex | undefined, number>();
  const need = ({ hex, worth, calls }: (typeof harbours)[number]) => worth - calls / 2 + 4 / (1 + (served.get(masses[hex]) ?? 0));
  while (ferries.length < (model.map.ferries?.length ?? 0)) {
    const crossing = sketch.chance.best(crossings, ({ from, to }) => need(from) + need(to));
    if (!crossing) break;
    const { from, to, strait } = crossing;
    const length = laneBetween(sketch.neighbours, sketch.isWater, from.hex, to.hex).length - 1;
    const isFit = length > 0 && length <= sketch.apart(from.hex, to.hex) + 2;
    if (isFit) {
      ferries.push({ between: [from.id, to.id], fare: length < LONG_CROSSING ? 1 : 2 });
      for (const end of [from, to]) {
        end.calls++;
        served.set(masses[end.hex], (served.get(masses[end.hex]) ?? 0) + 1);
      }
    }
    crossings = crossings.filter((each) =>
      isFit ? each.strait !== strait && each.from.calls < 2 && each.to.calls < 2 : each !== crossing,
    );
  }
  return ferries;
}
