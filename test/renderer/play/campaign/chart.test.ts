import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInContent } from '#main/games/registry.ts';
import { chartOf } from '#renderer/play/campaign/map/chart.ts';
import { LANDMARK_OF } from '#renderer/play/campaign/map/landmarks.ts';
import { layOut } from '#renderer/play/campaign/map/layout.ts';
import { buildRoads } from '#renderer/play/campaign/map/roads.ts';
import { buildLand } from '#renderer/play/campaign/map/scenery.ts';
import { networkOf } from '#renderer/play/campaign/map/sites.ts';
import { Builder, pairs } from '#renderer/table/terrain/builder.ts';
import { plotOf } from '#renderer/table/terrain/plot.ts';
import { type Graph, LANDS, MOST_NODES, PLACES } from '#shared/campaign/graph.ts';
import { GAME_IDS } from '#shared/game.ts';
import { distance } from '#shared/hex.ts';
import { reachable } from '#shared/validate.ts';
import { ending, graphOf, graphs, match } from './graphs.ts';

const row = (length: number, more: (index: number) => object = () => ({})) =>
  graphOf([...Array.from({ length }, (_, index) => match(`n${index}`, [`n${index + 1}`], more(index))), ending(`n${length}`)]);

test('sites lie on the map, at least three hexes apart', () => {
  const roomy = fc.property(graphs(60), (graph) => {
    const { hexes, columns, rows } = layOut(networkOf(graph), 1);
    const cramped = hexes.filter((hex, site) => hexes.slice(0, site).some((other) => distance(hex, other) < 3));
    expect(cramped).toEqual([]);
    expect(hexes.filter(([column, row]) => Math.min(column, row, columns - 1 - column, rows - 1 - row) < 2)).toEqual([]);
  });
  fc.assert(roomy, { seed: 1, numRuns: 60 });
});

test('dry roads join all sites, hex by hex, and pass through no other', () => {
  const joined = fc.property(graphs(20), (graph) => {
    const { roads, sites, network } = chartOf(graph);
    const middles = new Set(sites.map(({ hex }) => hex));
    for (const { from, to, hexes } of roads) {
      expect(hexes.filter((hex) => middles.has(hex)).map(({ cell }) => cell)).toEqual([
        sites[from]?.hex.cell,
        sites[to]?.hex.cell,
      ]);
      expect(pairs(hexes).every(([a, b]) => distance(a.at, b.at) === 1 && a.level > 0 && b.level > 0)).toBe(true);
    }
    const beside = (site: number) => roads.flatMap(({ from, to }) => (from === site ? to : to === site ? from : []));
    expect(reachable(network.start, beside).size).toBe(sites.length);
  });
  fc.assert(joined, { seed: 2, numRuns: 30 });
});

test.each([1, 3, 12])('places drawn %i apart keep their bearings', (step) => {
  const at = [
    [0, 1],
    [1, 0],
    [1, 2],
    [2, 1],
  ];
  const { hexes } = layOut(networkOf(row(4, (index) => ({ at: at[index]?.map((each) => each * step) }))), 1);
  const order = (points: readonly (readonly number[])[], axis: number) =>
    [0, 1, 2, 3].sort((a, b) => (points[a]?.[axis] ?? 0) - (points[b]?.[axis] ?? 0));
  expect([order(hexes, 0)[0], order(hexes, 0)[3], order(hexes, 1)[0], order(hexes, 1)[3]]).toEqual([0, 3, 1, 2]);
  expect(Math.max(...pairs(hexes).map(([a, b]) => distance(a, b)))).toBeLessThan(8);
});

test('nodes with one `at` share a site, and a scene or an ending with none has no site', () => {
  const scene = { id: 'talk', type: 'scene', next: [{ to: 'b' }] };
  const { siteOf, links } = networkOf(
    graphOf([
      match('a', ['talk'], { at: [0, 0] }),
      scene,
      match('b', ['c'], { at: [4, 0] }),
      match('c', ['end'], { at: [4, 0] }),
      ending('end'),
    ]),
  );
  expect(Object.fromEntries(siteOf)).toEqual({ a: 0, b: 1, c: 1 });
  expect(links).toEqual([{ from: 0, to: 1, side: false }]);
});

test('with no `at`, a scene has a site only at the start or where roads part', () => {
  const scene = (id: string, ...to: string[]) => ({ id, type: 'scene', choices: to.map((each) => ({ id: each, to: each })) });
  const nodes = [
    scene('start', 'talk'),
    scene('talk', 'a'),
    match('a', ['fork']),
    scene('fork', 'b', 'c'),
    match('b', ['end']),
    match('c', ['end']),
    ending('end'),
  ];
  expect([...networkOf(graphOf(nodes)).siteOf.keys()]).toEqual(['start', 'a', 'fork', 'b', 'c']);
});

test('a long row turns, and each site stays near the last', () => {
  const { columns, rows, hexes } = layOut(networkOf(row(MOST_NODES - 1)), 1);
  expect(columns / rows).toBeGreaterThan(0.8);
  expect(columns / rows).toBeLessThan(2.2);
  expect(Math.max(...pairs(hexes).map(([a, b]) => distance(a, b)))).toBeLessThan(9);
});

function drawn(graph: Graph): Builder {
  const [builder, chart] = [new Builder(), chartOf(graph)];
  buildLand(builder, chart, false);
  buildRoads(
    builder,
    chart,
    chart.roads.map((road) => ({ ...road, state: 'taken' })),
    chart.sites.map(() => 'won'),
  );
  return builder;
}

const BUILT_IN = GAME_IDS.flatMap((game) => (builtInContent(game) as { campaigns?: Graph[] }).campaigns ?? []);
const everything = row(40, (index) => ({ place: PLACES[index % PLACES.length], land: LANDS[index % LANDS.length] }));

test.each([...BUILT_IN, { ...everything, id: 'everything' }, { ...row(MOST_NODES - 1), id: 'longest' }])(
  'the map of $id keeps to its share of the triangles on low quality',
  (graph) => expect(drawn(graph).triangles).toBeLessThan(47_000),
);

test("the land is the same every time, and differs with the campaign's id", () => {
  const [first, other, again] = ['one', 'other', 'one'].map((id) =>
    drawn({ ...row(3), id })
      .geometry()
      .getAttribute('position')
      .array.join(),
  );
  expect([first === again, first === other]).toEqual([true, false]);
});

test('each place has a model of its own', () => {
  const { field, sites } = chartOf(row(1));
  const models = PLACES.map((place) => {
    const builder = new Builder();
    for (const { hex } of sites) LANDMARK_OF[place](plotOf(builder, field, hex, '#888', false), 0, '#888');
    return builder.geometry().getAttribute('position').array.join();
  });
  expect(new Set(models).size).toBe(PLACES.length);
  expect(models.filter((model) => model.includes('NaN'))).toEqual([]);
});
