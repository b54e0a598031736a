import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartOf } from '#renderer/play/campaign/map/chart.ts';
import { hexesSince, progressOf, type Travels } from '#renderer/play/campaign/map/progress.ts';
import { networkOf, targetsOf, tripsOf } from '#renderer/play/campaign/map/sites.ts';
import { pairs } from '#renderer/table/terrain/builder.ts';
import { type Graph, nodeOf } from '#shared/campaign/graph.ts';
import type { CampaignAction, Visit } from '#shared/campaign/progress.ts';
import { distance } from '#shared/hex.ts';
import { ending, graphOf, graphs, match } from './graphs.ts';

const TALE = graphOf([
  {
    id: 'fork',
    type: 'scene',
    at: [0, 3],
    choices: [
      { id: 'left', to: 'ford' },
      { id: 'right', to: 'pass' },
    ],
  },
  match('ford', ['town'], { at: [3, 0] }),
  match('pass', ['town'], { at: [3, 6] }),
  { id: 'town', type: 'camp', at: [6, 3], offers: {}, side: [{ id: 'rats' }], next: [{ to: 'keep' }] },
  match('rats', [], { at: [7, 7] }),
  match('keep', ['crowned'], { at: [9, 3], retry: 'town' }),
  ending('crowned', { at: [12, 3] }),
]);

const played = (node: string, result: 'won' | 'lost'): Visit => ({ node, match: { result, round: 1 } });
const choose = (choice: string): CampaignAction => ({ type: 'choose', choice });

function shown(journal: Visit[], actions: CampaignAction[], more: Partial<Travels> = {}) {
  const network = networkOf(TALE);
  const { sites, roadState, ways } = progressOf(network, { journal, actions, status: 'going', ...more });
  const name = (site: number) => network.sites[site]?.[0]?.id;
  return {
    sites: Object.fromEntries(sites.map(({ state, result }, site) => [name(site), result ?? state])),
    named: sites.flatMap(({ node }) => node?.id ?? []),
    roads: Object.fromEntries(network.links.map(({ from, to }) => [`${name(from)}-${name(to)}`, roadState(from, to)])),
    ways: Object.fromEntries([...ways].map(([site, action]) => [name(site), action])),
  };
}

test('at a fork each open choice is a way on, and the ending has no name', () => {
  const { sites, named, ways } = shown([{ node: 'fork' }], [choose('left'), choose('right')]);
  expect(sites).toEqual({
    fork: 'here',
    ford: 'next',
    pass: 'next',
    town: 'ahead',
    rats: 'ahead',
    keep: 'ahead',
    crowned: 'ahead',
  });
  expect(named).not.toContain('crowned');
  expect(ways).toEqual({ ford: choose('left'), pass: choose('right') });
  expect(shown([{ node: 'fork' }], [choose('left')]).ways).toEqual({ ford: choose('left') });
});

test('the road not taken is missed, and only a side trip can be chosen from a camp', () => {
  const trip = { type: 'sideTrip', to: 'rats' } as const;
  const { sites, roads, ways } = shown([{ node: 'fork' }, played('ford', 'lost'), { node: 'town' }], [{ type: 'goOn' }, trip]);
  expect(sites).toMatchObject({ fork: 'visited', ford: 'lost', pass: 'missed', town: 'here', rats: 'next', keep: 'next' });
  expect(roads).toEqual({
    ...{ 'fork-ford': 'taken', 'ford-town': 'taken', 'fork-pass': 'missed', 'pass-town': 'missed' },
    ...{ 'town-rats': 'next', 'town-keep': 'next', 'keep-crowned': 'ahead' },
  });
  expect(ways).toEqual({ rats: trip });
});

test('the main road still lies ahead during a side trip, and nothing does after the end', () => {
  const toTown = [{ node: 'fork' }, played('ford', 'won'), { node: 'town' }];
  expect(shown([...toTown, { node: 'rats' }], [{ type: 'play' }], { base: 'town' }).roads).toMatchObject({
    'town-rats': 'taken',
    'town-keep': 'ahead',
  });
  const { roads } = shown([...toTown, played('keep', 'lost')], [], { status: 'lost' });
  expect(roads).toMatchObject({ 'town-rats': 'missed', 'town-keep': 'taken', 'keep-crowned': 'missed' });
});

test('a match that shares its site does not show the result of the one before it', () => {
  const network = networkOf(graphOf([match('a', ['b'], { at: [0, 0] }), match('b', ['end'], { at: [0, 0] }), ending('end')]));
  const [site] = progressOf(network, { journal: [played('a', 'lost'), { node: 'b' }], actions: [], status: 'going' }).sites;
  expect([site?.node?.id, site?.result]).toEqual(['b', undefined]);
});

/** The campaign at each step of a journey that takes the `turns` in order. */
function journey(graph: Graph, turns: number[]): Travels[] {
  const journal: Visit[] = [{ node: 'n0' }];
  const steps: Travels[] = [];
  let base: string | undefined;
  for (const turn of turns) {
    const node = nodeOf(graph, journal.at(-1)?.node ?? '');
    const trips = tripsOf(node).filter((id) => !journal.some((visit) => visit.node === id));
    const own: CampaignAction[] = node.type === 'scene' ? (node.choices ?? []).map(({ id }) => choose(id)) : [{ type: 'goOn' }];
    const actions = [...own, ...trips.map((to) => ({ type: 'sideTrip', to }) as const)];
    steps.push({ journal: [...journal], base, actions, status: node.type === 'ending' ? 'won' : 'going' });
    const ways = base ? [base] : [...targetsOf(node), ...trips];
    const to = ways[turn % ways.length];
    if (!to) break;
    base = trips.includes(to) ? node.id : undefined;
    journal.push({ node: to });
  }
  return steps;
}

const journeys = fc.tuple(graphs(14), fc.array(fc.nat(11), { minLength: 12, maxLength: 12 }));

test('a road that is taken or missed stays so, and the party goes only where the map said that it might', () => {
  const truthful = fc.property(journeys, ([graph, turns]) => {
    const network = networkOf(graph);
    const states = journey(graph, turns).map((travels) => ({ travels, ...progressOf(network, travels) }));
    for (const [before, after] of pairs(states)) {
      for (const { from, to } of network.links) {
        const was = before.roadState(from, to);
        if (was === 'taken' || was === 'missed') expect(after.roadState(from, to)).toBe(was);
      }
      if (!before.travels.base) expect(['here', 'next']).toContain(before.sites[after.here]?.state);
      if (before.here !== after.here) expect(after.roadState(before.here, after.here)).toBe('taken');
    }
    for (const { travels, sites } of states) {
      const told = sites.flatMap(({ node }) => (node?.type === 'scene' || node?.type === 'ending' ? node.id : []));
      expect(told.filter((id) => !travels.journal.some(({ node }) => node === id))).toEqual([]);
    }
  });
  fc.assert(truthful, { seed: 3, numRuns: 100 });
});

test('the party walks hex by hex from where it was last seen to where it stands', () => {
  const unbroken = fc.property(journeys, ([graph, turns]) => {
    const chart = chartOf(graph);
    const [steps, cellOf] = [
      journey(graph, turns),
      (travels: Travels) => chart.sites[progressOf(chart.network, travels).here]?.hex.cell,
    ];
    const last = steps.at(-1) as Travels;
    for (const seen of steps) {
      const hexes = hexesSince(chart, last.journal, seen.journal.length);
      expect([hexes[0]?.cell ?? cellOf(last), hexes.at(-1)?.cell ?? cellOf(seen)]).toEqual([cellOf(seen), cellOf(last)]);
      expect(pairs(hexes).every(([a, b]) => distance(a.at, b.at) === 1)).toBe(true);
    }
  });
  fc.assert(unbroken, { seed: 4, numRuns: 25 });
});
