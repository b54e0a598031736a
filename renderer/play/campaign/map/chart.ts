// The land of a campaign, made from its graph alone.
import { perContent, sharedMemo } from '#renderer/play/lookUp.ts';
import { apart, type Border, createField, type Field, type Tile, toward } from '#renderer/table/terrain/field.ts';
import { noise, smoothNoise } from '#renderer/table/terrain/random.ts';
import type { CampaignNode, Graph, Land, Place } from '#shared/campaign/graph.ts';
import { around, type Coordinates, centre, distance } from '#shared/hex.ts';
import { cheapestWay } from './cheapest.ts';
import { COUNTRIES, type Cover } from './countries.ts';
import { type Layout, layOut } from './layout.ts';
import { type Link, type Network, networkOf } from './sites.ts';

export interface Hex extends Tile {
  /** Its place in the list of tiles. */
  cell: number;
  beside: Hex[];
  land: Land;
  cover: Cover;
  /** The site that lies on it, or beside it. */
  site?: number;
}

export interface Site {
  hex: Hex;
  place: Place;
  nodes: CampaignNode[];
}

export interface Road extends Link {
  /** From one site's hex to the other's. */
  hexes: Hex[];
}

export interface Chart {
  network: Network;
  sites: Site[];
  roads: Road[];
  /** Where a road crosses a river. */
  bridges: Border[];
  field: Field<Hex>;
}

/** A land of more hexes than this is drawn plainly, and has no river. */
export const MOST_FINE_HEXES = 900;

const USUAL_PLACES: Record<CampaignNode['type'], Place[]> = {
  scene: ['crossroads'],
  camp: ['camp'],
  match: ['field', 'tower', 'ruin', 'gate', 'cave', 'castle'],
  ending: ['shrine'],
};
const WATERSIDE: Place[] = ['harbour', 'bridge'];
/** What a road pays for a hex: one of a road that shares an end with it, of any other road, and those around a site. */
const TOLLS = { shared: 2, open: 4, crossing: 12, behindSite: 40, otherSite: 60 };

const seedOf = (id: string) => [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 7);
const isBehind = ({ at }: Hex, site: Site) => at[1] < site.hex.at[1];

/** The hex so many rows due south of a site: one or none. */
const inLineWith = ({ hex: { at, beside } }: Site, rows: 2 | -2): Hex[] =>
  beside
    .flatMap((hex) => hex.beside)
    .filter((hex) => hex.at[0] === at[0] && hex.at[1] === at[1] + rows)
    .slice(0, 1);

function placeOf(nodes: CampaignNode[], rank: number): Place {
  const usual = USUAL_PLACES[(nodes.find(({ type }) => type === 'match' || type === 'camp') ?? nodes[0])?.type ?? 'scene'];
  return nodes.find(({ place }) => place)?.place ?? usual[rank % usual.length] ?? 'crossroads';
}

/** Each hex belongs to the land of the nearest site, and is covered by how high it lies. */
function hexesOf({ columns, rows, hexes: middles }: Layout, lands: Land[], seed: number): Hex[] {
  const spots = middles.map(centre);
  const siteAt = new Map(middles.flatMap((middle, site) => [middle, ...around(middle)].map((at) => [at.join(), site])));
  const inland = ([column, row]: Coordinates) => Math.min(column, row, columns - 1 - column, rows - 1 - row);
  const hexes = Array.from({ length: columns * rows }, (_, cell): Hex => {
    const at = [cell % columns, Math.floor(cell / columns)] as const;
    const [x, z] = centre(at);
    const wave = (size: number, shift: number) => smoothNoise(x / size + seed + shift, z / size + shift);
    const astray = [x + 4 * wave(4, 20) - 2, z + 4 * wave(4, 40) - 2] as const;
    const gaps = spots.map((spot) => apart(spot, astray));
    const site = siteAt.get(at.join()) ?? -1;
    const owner = site < 0 ? gaps.indexOf(Math.min(...gaps)) : site;
    const land = lands[owner] ?? 'plains';
    const { floor, water, covers } = COUNTRIES[land];
    const height = 0.75 * wave(4.6, 0) + 0.25 * noise(x + seed, z);
    const atSea = land === 'coast' && inland(at) + 2 * height < inland(middles[owner] ?? at) + 0.6;
    const cover = site >= 0 ? floor : atSea ? water : (covers.find(([below]) => height < below)?.[1] ?? floor);
    return { at, cell, beside: [], land, cover, level: 0, site: site < 0 ? undefined : site };
  });
  for (const hex of hexes)
    hex.beside = around(hex.at).flatMap((at) => (inland(at) < 0 ? [] : (hexes[at[1] * columns + at[0]] ?? [])));
  return hexes;
}

function roadsOf(hexes: Hex[], sites: Site[], links: Link[], seed: number): Road[] {
  const users = new Map<Hex, Link[]>();
  const hidden = new Set(sites.flatMap((site) => inLineWith(site, -2)));
  const lay = (link: Link): Road[] => {
    const [from, to] = [sites[link.from]?.hex, sites[link.to]?.hex];
    if (!from || !to) return [];
    const toll = (hex: Hex) => {
      const site = sites[hex.site ?? -1];
      if (site && site.hex !== from && site.hex !== to) return TOLLS.otherSite * (site.hex === hex ? 9 : 1);
      if (site && isBehind(hex, site)) return TOLLS.behindSite;
      const others = users.get(hex);
      if (!others && hidden.has(hex)) return TOLLS.crossing;
      const isKin = (other: Link) =>
        other.side === link.side && [other.from, other.to].some((end) => end === link.from || end === link.to);
      if (others) return others.some(isKin) ? TOLLS.shared : TOLLS.crossing;
      return TOLLS.open + (hex.cover.blocks ? 3 : 0) + Math.floor(4 * noise(hex.cell, seed)) + (hex.beside.length < 6 ? 4 : 0);
    };
    const way = cheapestWay(
      from.cell,
      (cell) => cell === to.cell,
      (cell) => hexes[cell]?.beside.map((next) => [next.cell, toll(next)]) ?? [],
      (cell) => TOLLS.shared * distance(hexes[cell]?.at ?? to.at, to.at),
    ).flatMap((cell) => hexes[cell] ?? []);
    for (const hex of way) users.set(hex, [...(users.get(hex) ?? []), link]);
    return [{ ...link, hexes: way }];
  };
  return links.toSorted((a, b) => Number(a.side) - Number(b.side)).flatMap(lay);
}

/** From the high ground down to water some way off, along the borders of hexes and clear of the sites. */
function riverOf(hexes: Hex[], paved: Set<Hex>): [Hex, Hex][] {
  const isOpen = (hex: Hex) => hex.beside.length === 6 && COUNTRIES[hex.land].rainy;
  const springs = hexes.filter((hex) => isOpen(hex) && hex.site === undefined && hex.beside.every(({ level }) => level > 0));
  const wet = hexes.filter(({ level }) => level === 0);
  const worth = (hex: Hex) => hex.level * 8 + Math.min(9, ...wet.map(({ at }) => distance(at, hex.at)));
  const [spring] = springs.map((hex) => ({ hex, worth: worth(hex) })).sort((a, b) => b.worth - a.worth);
  const idOf = (a: Hex, b: Hex) => Math.min(a.cell, b.cell) * hexes.length + Math.max(a.cell, b.cell);
  const banksOf = (id: number) => [hexes[Math.floor(id / hexes.length)], hexes[id % hexes.length]] as [Hex, Hex];
  const endsOf = ([a, b]: [Hex, Hex]) => a.beside.filter((hex) => b.beside.includes(hex));
  const cost = (banks: Hex[]) =>
    banks.reduce(
      (sum, hex) => sum + (hex.site === undefined ? 1 : 9) + (paved.has(hex) ? 2 : 0) + Math.floor(4 * noise(...hex.at)),
      0,
    );
  const isFree = (a: Hex, b: Hex) => isOpen(a) && isOpen(b) && (a.site === undefined || a.site !== b.site);
  const other = spring?.hex.beside.find((hex) => isFree(hex, spring.hex));
  if (!spring || !other) return [];
  const course = cheapestWay(
    idOf(spring.hex, other),
    (id) => endsOf(banksOf(id)).some(({ level }) => level === 0),
    (id) =>
      endsOf(banksOf(id)).flatMap((end) =>
        banksOf(id).flatMap((bank): [number, number][] => (isFree(bank, end) ? [[idOf(bank, end), cost([bank, end])]] : [])),
      ),
  );
  return course.length > 4 ? course.map(banksOf) : [];
}

function drawChart(graph: Graph): Chart {
  const [seed, network] = [seedOf(graph.id), networkOf(graph)];
  const layout = layOut(network, seed);
  const lands = network.sites.map((nodes) => nodes.find(({ land }) => land)?.land ?? graph.land ?? 'plains');
  const hexes = hexesOf(layout, lands, seed);
  const sites = layout.hexes.map(([column, row], site): Site => {
    const nodes = network.sites[site] ?? [];
    return { hex: hexes[row * layout.columns + column] as Hex, nodes, place: placeOf(nodes, site) };
  });
  const roads = roadsOf(hexes, sites, network.links, seed);
  const paved = new Set(roads.flatMap((road) => road.hexes));
  // Nothing tall stands in front of the party.
  for (const front of sites.flatMap((site) => inLineWith(site, 2))) {
    const wide = front.beside.filter(({ at, cover }) => at[1] === front.at[1] && cover.blocks && !cover.shore);
    for (const hex of [front, ...wide]) hex.cover = COUNTRIES[hex.land].floor;
  }
  for (const site of sites.filter(({ place }) => WATERSIDE.includes(place))) {
    const shore = site.hex.beside.filter((hex) => isBehind(hex, site));
    const beyond = shore.flatMap(({ beside }) => beside.filter((hex) => hex.site === undefined && isBehind(hex, site)));
    for (const hex of [...shore, ...beyond]) hex.cover = COUNTRIES[site.hex.land].water;
  }
  for (const hex of hexes) {
    if (paved.has(hex) && hex.cover.blocks) hex.cover = COUNTRIES[hex.land].floor;
  }
  for (const hex of hexes) {
    // One hex of water alone looks like a basin, and lava never meets water.
    const waters = hex.beside.filter(({ cover }) => cover.shore);
    const quenched = hex.land === 'waste' && waters.some(({ cover }) => cover !== hex.cover);
    if (hex.cover.shore && (waters.length === 0 || quenched)) hex.cover = COUNTRIES[hex.land].floor;
    hex.level = hex.cover.level;
  }
  const river = hexes.length > MOST_FINE_HEXES ? [] : riverOf(hexes, paved);
  const banks = new Set(river.flat());
  // Roads stray from the middles of hexes, but run straight to a bridge.
  for (const hex of [...paved].filter((each) => !banks.has(each))) {
    const stray = hex.site === undefined ? 0.48 : sites[hex.site]?.hex === hex ? 0 : 0.25;
    hex.crossing = toward(centre(hex.at), hex.cell * 2.4 + noise(hex.cell, seed) * 2, stray);
  }
  const isCrossed = ([a, b]: [Hex, Hex]) =>
    roads.some(({ hexes: way }) => way.some((hex, step) => hex === a && (way[step + 1] === b || way[step - 1] === b)));
  const borderOf = ([a, b]: [Hex, Hex]): Border => [a.at, b.at];
  const ways = {
    rivers: river.length > 0 ? [river.map(borderOf)] : [],
    roads: roads.map((road) => road.hexes.map(({ at }) => at)),
  };
  return { network, sites, roads, bridges: river.filter(isCrossed).map(borderOf), field: createField(hexes, ways) };
}

const latest = sharedMemo<Chart>();

/** Every answer from the main process brings a new copy of the graph, and all of them have the same chart. */
export const chartOf = perContent((graph: Graph) => latest([JSON.stringify(graph)], () => drawChart(graph)));
