// What the journal makes of each site and road.
import type { CampaignNode, Result } from '#shared/campaign/graph.ts';
import type { CampaignAction, CampaignView, Visit } from '#shared/campaign/progress.ts';
import type { Chart, Hex } from './chart.ts';
import { cheapestWay } from './cheapest.ts';
import { firstPlaced, type Network, pairKey, targetsOf, tripsOf } from './sites.ts';

/** `next` can follow the present node, `ahead` may come later, and `missed` no longer can. */
export type RoadState = 'taken' | 'next' | 'ahead' | 'missed';

export interface SiteProgress {
  state: 'here' | 'visited' | 'next' | 'ahead' | 'missed';
  /** Of the match that it goes by, or else of the last that was played there. */
  result?: Result;
  /** The node that it goes by. A scene or an ending that has not been reached is not given away. */
  node?: CampaignNode;
}

export interface Progress {
  here: number;
  sites: SiteProgress[];
  roadState(from: number, to: number): RoadState;
  /** The sites that can be chosen now, each with the one action that leads there. */
  ways: Map<number, CampaignAction>;
}

export type Travels = Pick<CampaignView, 'journal' | 'actions' | 'status' | 'base'>;

/** Every site that the party has passed, in order, with the visit for which it set out. A way back keeps to the roads that it knows. */
function trailOf({ start, siteOf, links }: Network, journal: Visit[]): { site: number; visit: number }[] {
  const trail = [{ site: start, visit: 0 }];
  const known = new Set<string>();
  for (const [visit, { node }] of journal.entries()) {
    const [from = start, to] = [trail.at(-1)?.site, siteOf.get(node)];
    if (to === undefined || to === from) continue;
    const onward = (site: number) =>
      links.flatMap((link): [number, number][] => {
        const other = link.from === site ? link.to : link.to === site ? link.from : undefined;
        const direct = site === from && other === to;
        return other === undefined ? [] : [[other, direct || known.has(pairKey(site, other)) ? 1 : 200]];
      });
    const way = cheapestWay(from, (site) => site === to, onward);
    for (const site of way.length > 0 ? way.slice(1) : [to]) {
      known.add(pairKey(trail.at(-1)?.site ?? start, site));
      trail.push({ site, visit });
    }
  }
  return trail;
}

/** The hexes that the party has crossed since the journal was `since` visits long. None, if it has not moved. */
export function hexesSince({ network, roads }: Chart, journal: Visit[], since: number): Hex[] {
  const trail = trailOf(network, journal);
  return trail.flatMap(({ site, visit }, step) => {
    const last = trail[step - 1];
    if (!last || visit < since) return [];
    const road = roads.find(({ from, to }) => [from, to].includes(site) && [from, to].includes(last.site));
    const hexes = (road?.to === site ? road.hexes : road?.hexes.toReversed()) ?? [];
    return hexes.slice(step > 1 && last.visit >= since ? 1 : 0);
  });
}

/** The sites, other than `here`, that the party comes to first by way of these nodes. */
export function sitesAfter({ nodes, siteOf }: Network, here: number, ids: string[]): number[] {
  const isAway = (id: string) => (siteOf.get(id) ?? here) !== here;
  return [...new Set(firstPlaced(nodes, ids, isAway).flatMap((id) => siteOf.get(id) ?? []))];
}

function leadsTo(node: CampaignNode, action: CampaignAction): string[] {
  if (action.type === 'sideTrip') return [action.to];
  if (action.type === 'camp' || action.type === 'turnBack' || action.type === 'ease' || node.type === 'ending') return [];
  const to = action.type === 'choose' && node.type === 'scene' && node.choices?.find(({ id }) => id === action.choice)?.to;
  return to ? [to] : (node.next ?? []).flatMap((edge) => edge.to ?? []);
}

export function progressOf(network: Network, { journal, actions, status, base }: Travels): Progress {
  const { nodes, siteOf } = network;
  const trail = trailOf(network, journal).map(({ site }) => site);
  const here = trail.at(-1) ?? network.start;
  const visited = new Set(journal.map(({ node }) => node));
  const present = nodes.get(journal.at(-1)?.node ?? '');
  const leads = actions.map((action) => ({ action, ids: present ? leadsTo(present, action) : [] }));
  // A retry only goes back, unless it leads somewhere new.
  const detoursOf = (node: CampaignNode) =>
    [...tripsOf(node), ...(node.type === 'match' && node.retry ? [node.retry] : [])].filter((id) => !visited.has(id));
  const onwardOf = (node: CampaignNode) => [...targetsOf(node), ...detoursOf(node)];

  const nextIds = leads.flatMap(({ ids }) => ids);
  const firstIds = present && status === 'going' ? [...nextIds, ...detoursOf(present)] : [];
  const coming = new Set([...firstIds, ...(base && status === 'going' ? [base] : [])]);
  const ahead = new Set<string>();
  const open = (from: number, ids: string[]) => {
    for (const to of sitesAfter(network, from, ids)) ahead.add(pairKey(from, to));
  };
  open(here, firstIds);
  for (const id of coming) {
    const [node, site] = [nodes.get(id), siteOf.get(id)];
    const onward = node ? onwardOf(node) : [];
    for (const each of onward) coming.add(each);
    if (site !== undefined) open(site, onward);
  }

  const next = sitesAfter(network, here, nextIds);
  const taken = new Set(trail.slice(1).map((site, step) => pairKey(trail[step] ?? site, site)));
  const sites = network.sites.map((own, site): SiteProgress => {
    const stays = journal.filter(({ node }) => siteOf.get(node) === site);
    const isKnown = ({ id, type }: CampaignNode) => type === 'match' || type === 'camp' || visited.has(id);
    const [last, awaited] = [nodes.get(stays.at(-1)?.node ?? ''), own.filter(({ id }) => coming.has(id))];
    const away = next.includes(site) ? 'next' : trail.includes(site) ? 'visited' : awaited.length > 0 ? 'ahead' : 'missed';
    const state = site === here ? 'here' : away;
    const node = (state === 'next' && awaited.find(isKnown)) || last || [...awaited, ...own].find(isKnown);
    const played = stays.findLast((stay) => stay.match && (node?.type !== 'match' || stay.node === node.id));
    return { state, node, result: played?.match?.result };
  });

  const chosen = leads
    .filter(({ action }) => action.type === 'sideTrip' || action.type === 'choose')
    .map(({ action, ids }) => ({ action, sites: sitesAfter(network, here, ids) }));
  const ways = next.flatMap((site) => {
    const [only, ...more] = chosen.filter((way) => way.sites.includes(site));
    return only?.sites.length === 1 && more.length === 0 ? [[site, only.action] as const] : [];
  });
  return {
    here,
    sites,
    ways: new Map(ways),
    roadState(from, to) {
      if (taken.has(pairKey(from, to))) return 'taken';
      if (next.some((site) => pairKey(here, site) === pairKey(from, to))) return 'next';
      return ahead.has(pairKey(from, to)) ? 'ahead' : 'missed';
    },
  };
}
