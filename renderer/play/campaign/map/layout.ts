// The hex at which each site of a campaign lies.
import { MathUtils } from 'three';
import { apart, coordinatesAt, type Spot } from '#renderer/table/terrain/field.ts';
import { noise } from '#renderer/table/terrain/random.ts';
import { around, type Coordinates } from '#shared/hex.ts';
import type { Network } from './sites.ts';

export interface Layout {
  columns: number;
  rows: number;
  /** For each site. Any two are at least three hexes apart, so each has the six around it to itself. */
  hexes: Coordinates[];
}

const [COLUMN, ROW] = [Math.sqrt(3), 1.5];
/** In units of length: how far apart neighbouring sites should be. */
const GAP = { least: 3 * COLUMN, most: 4 * COLUMN };
/** In hexes: the land beyond the outermost sites, and the smallest map. */
const MARGIN = { columns: 2, rows: 2 };
const SMALLEST = { columns: 13, rows: 11 };
/** The most sites side by side in one stage of a laid-out campaign. */
const LANES = 5;

const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const sourcesOf = ({ links }: Network, site: number) => links.filter(({ to }) => to === site).map(({ from }) => from);

/** Every site, each after all that lead to it, but for the roads that turn back. */
function inOrder({ sites, links, start }: Network): number[] {
  const [seen, finished] = [new Set<number>(), [] as number[]];
  const visit = (site: number) => {
    if (seen.has(site)) return;
    seen.add(site);
    for (const { to } of links.filter(({ from }) => from === site).toReversed()) visit(to);
    finished.unshift(site);
  };
  visit(start);
  return [...finished, ...[...sites.keys()].filter((site) => !seen.has(site))];
}

/** The sites by how far along the campaign they are. A side trip lies beside the site that it starts from. */
function stagesOf(network: Network): number[][] {
  const stages: number[][] = [];
  const stageOf = new Map<number, number>();
  for (const site of inOrder(network)) {
    const before = network.links.filter(({ from, to }) => to === site && stageOf.has(from));
    let stage = Math.max(0, ...before.map(({ from, side }) => (stageOf.get(from) ?? 0) + Number(!side)));
    while ((stages[stage]?.length ?? 0) >= LANES) stage++;
    stages[stage] = [...(stages[stage] ?? []), site];
    stageOf.set(site, stage);
  }
  return stages;
}

/** Stages run from west to east. A long campaign turns at the edge, and runs back farther south. */
function laidOut(network: Network, seed: number): Map<number, Spot> {
  const stages = stagesOf(network);
  const lanes = new Map<number, number>();
  for (const [index, stage] of stages.entries()) {
    const isTrip = (site: number) => network.links.some(({ to, side }) => to === site && side);
    const pull = (site: number) => mean(sourcesOf(network, site).flatMap((from) => lanes.get(from) ?? []));
    const main = stage.filter((site) => !isTrip(site)).sort((a, b) => pull(a) - pull(b));
    for (const [rank, site] of main.entries()) lanes.set(site, rank - (main.length - 1) / 2);
    const hand = index % 2 ? 1 : -1;
    for (const [rank, site] of stage.filter(isTrip).entries()) lanes.set(site, hand * (rank + (main.length + 1) / 2));
  }
  const lanesIn = (some: number[][]) => some.flat().map((site) => lanes.get(site) ?? 0);
  const breadth = mean(stages.map((stage) => stage.length)) + 0.5;
  const runs = Math.max(1, Math.round(Math.sqrt(stages.length / (breadth * 1.5))));
  const length = Math.ceil(stages.length / runs);
  const spots = new Map<number, Spot>();
  for (let [run, north] = [0, 0]; run * length < stages.length; run++) {
    const own = stages.slice(run * length, (run + 1) * length);
    const least = Math.min(...lanesIn(own));
    for (const [step, stage] of own.entries()) {
      const sway = 1.7 * Math.sin(step * 1.9 + seed);
      for (const site of stage) {
        const across = (run % 2 ? length - 1 - step : step) + (noise(site, seed) - 0.5) * 0.2;
        spots.set(site, [across * 3.3 * COLUMN, (north + (lanes.get(site) ?? 0) - least) * 4 * ROW + sway]);
      }
    }
    north += spanOf(lanesIn(own)) + 1.2;
  }
  return spots;
}

/** Where the author put them, at a scale that leaves room for roads and no more. One with no `at` goes by the site before it. */
function asDrawn(network: Network): Map<number, Spot> {
  // Rows are spread as wide as columns, since a tall place hides what lies behind it.
  const drawn = network.sites.flatMap(([node], site) =>
    node?.at ? { site, spot: [node.at[0] * COLUMN, node.at[1] * COLUMN] as const } : [],
  );
  const all = drawn.map(({ spot }) => spot);
  const gaps = all.map((spot) => Math.min(99, ...all.filter((other) => other !== spot).map((other) => apart(spot, other))));
  const usual = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? GAP.least;
  const span = Math.max(1, spanOf(all.map(([x]) => x)), spanOf(all.map(([, z]) => z)));
  const widest = COLUMN * (12 + 5 * Math.sqrt(all.length));
  const scale = Math.min(MathUtils.clamp(usual, GAP.least, GAP.most) / usual, widest / span);
  const spots = new Map(drawn.map(({ site, spot: [x, z] }): [number, Spot] => [site, [x * scale, z * scale]]));
  const order = inOrder(network);
  for (const site of order.filter((each) => !spots.has(each))) {
    const before = sourcesOf(network, site).find((from) => spots.has(from));
    const [x = 0, z = 0] = spots.get(before ?? order.find((each) => spots.has(each)) ?? 0) ?? [];
    spots.set(site, [x + (before === undefined ? -GAP.least : GAP.least), z]);
  }
  return spots;
}

/** Each site takes the nearest hex that is clear of those before it. */
function settled(spots: Map<number, Spot>): Coordinates[] {
  const barred = new Set<string>();
  const hexes: Coordinates[] = [];
  for (const [site, [x, z]] of spots) {
    // The nudge keeps a spot that lies between two hexes from falling now to one side and now to the other.
    const wanted = coordinatesAt([x + 0.01, z]);
    const tried = new Map([[wanted.join(), wanted]]);
    for (const [key, hex] of tried) {
      if (barred.has(key)) {
        for (const next of around(hex)) tried.set(next.join(), next);
        continue;
      }
      hexes[site] = hex;
      for (const near of around(hex).flatMap(around)) barred.add(near.join());
      break;
    }
  }
  return hexes;
}

export function layOut(network: Network, seed: number): Layout {
  const hexes = settled(network.sites.some(([node]) => node?.at) ? asDrawn(network) : laidOut(network, seed));
  const [xs, ys] = [hexes.map(([column]) => column), hexes.map(([, row]) => row)];
  const columns = Math.max(SMALLEST.columns, spanOf(xs) + 1 + 2 * MARGIN.columns);
  const rows = Math.max(SMALLEST.rows, spanOf(ys) + 2 + 2 * MARGIN.rows);
  const east = ((columns - 1 - spanOf(xs)) >> 1) - Math.min(...xs);
  // Odd rows are shifted, so only a move by an even number of rows keeps the distances.
  const south = (((rows - spanOf(ys)) >> 1) - Math.min(...ys)) & ~1;
  return { columns, rows, hexes: hexes.map(([column, row]) => [column + east, row + south]) };
}
