// Which nodes of a campaign have a place on the map, and which of those places are joined.
import { type CampaignNode, edgesOf, type Graph, onwardOf, sideTripsOf } from '#shared/campaign/graph.ts';
import { idsOf } from '#shared/id.ts';
import { reachable } from '#shared/validate.ts';

/** Two sites, by their numbers, between which a road runs. */
export interface Link {
  from: number;
  to: number;
  /** Only side trips use it. */
  side: boolean;
}

export interface Network {
  nodes: Map<string, CampaignNode>;
  /** The nodes that lie at each site. */
  sites: CampaignNode[][];
  /** A node that is not here happens where the party stands. */
  siteOf: Map<string, number>;
  /** Where the party stands until it has come to a node with a site. */
  start: number;
  links: Link[];
}

export const targetsOf = (node: CampaignNode): string[] => edgesOf(node).flatMap(({ to }) => to ?? []);
export const tripsOf = (node: CampaignNode): string[] => idsOf(sideTripsOf(node));
export const pairKey = (a: number, b: number): string => `${Math.min(a, b)} ${Math.max(a, b)}`;

/** The first nodes that are `placed`, on every way that begins at one of `ids`. */
export function firstPlaced(nodes: Network['nodes'], ids: string[], placed: (id: string) => boolean): string[] {
  const beyond = (id: string) => {
    const node = nodes.get(id);
    return node && !placed(id) ? targetsOf(node) : [];
  };
  return [...new Set(ids.flatMap((id) => [...reachable(id, beyond)]))].filter(placed);
}

function placedNodes(graph: Graph, nodes: Network['nodes']): Set<string> {
  const drawn = graph.nodes.some(({ at }) => at);
  const placed = new Set(
    idsOf(graph.nodes.filter(({ type, at, place }) => at || type === 'match' || type === 'camp' || (place && !drawn))),
  );
  const waysFrom = (node: CampaignNode) => firstPlaced(nodes, targetsOf(node), (id) => placed.has(id)).length;
  // Where no author has drawn the map, a choice between roads is made at a crossroads.
  const forks = drawn ? [] : graph.nodes.filter((node) => node.type === 'scene' && node.choices && waysFrom(node) > 1);
  const first = graph.nodes.slice(0, 1).filter((node) => !drawn || waysFrom(node) !== 1);
  return new Set([...placed, ...idsOf([...forks, ...first])]);
}

function linksOf({ nodes, sites, siteOf }: Omit<Network, 'links'>): Link[] {
  const [first = ''] = nodes.keys();
  const main = reachable(first, (id) => [nodes.get(id) ?? []].flat().flatMap(onwardOf));
  const links = new Map<string, Link>();
  const join = (waysOf: (node: CampaignNode) => string[], needless: (from: number, to: number) => boolean) => {
    for (const [from, node] of sites.flatMap((here, site) => here.map((each) => [site, each] as const))) {
      for (const id of firstPlaced(nodes, waysOf(node), (each) => siteOf.has(each))) {
        const [to = from, side] = [siteOf.get(id), !main.has(id) || !main.has(node.id)];
        const known = links.get(pairKey(from, to));
        if (known) known.side &&= side;
        else if (!needless(from, to)) links.set(pairKey(from, to), { from, to, side });
      }
    }
  };
  join(
    (node) => [...targetsOf(node), ...tripsOf(node)],
    (from, to) => from === to,
  );
  // A retry goes back by the roads that there are.
  const beside = (site: number) => [...links.values()].flatMap(({ from, to }) => (to === site ? from : []));
  join(
    (node) => (node.type === 'match' && node.retry ? [node.retry] : []),
    (from, to) => reachable(from, beside).has(to),
  );
  return [...links.values()];
}

export function networkOf(graph: Graph): Network {
  const nodes = new Map(graph.nodes.map((node) => [node.id, node]));
  const placed = placedNodes(graph, nodes);
  const lying = graph.nodes.filter(({ id }) => placed.has(id));
  const keyOf = ({ id, at }: CampaignNode) => at?.join() ?? id;
  const sites = [...new Set(lying.map(keyOf))].map((key) => lying.filter((node) => keyOf(node) === key));
  const siteOf = new Map(sites.flatMap((here, site) => here.map(({ id }) => [id, site] as const)));
  const [first = ''] = firstPlaced(nodes, idsOf(graph.nodes.slice(0, 1)), (id) => placed.has(id));
  const network = { nodes, sites, siteOf, start: siteOf.get(first) ?? 0 };
  return { ...network, links: linksOf(network) };
}
