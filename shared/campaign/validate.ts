import { splitWord } from '../cards/terms.ts';
import { stringsIn } from '../cards/validate.ts';
import { idsOf } from '../id.ts';
import type { TwistContent } from '../twists.ts';
import { type Path, placed, type Refuse, validateDistinct, validateIds, validateName } from '../validate.ts';
import {
  type CampaignEffect,
  type CampaignNode,
  edgesOf,
  type Graph,
  type GraphTypes,
  isCommonEffect,
  mainRoadOf,
  PARTY,
  roadFrom,
  sideTripsOf,
} from './graph.ts';

/** A game's checks of its own parts of a graph. Those that name other content refuse with `campaignNeeds`. */
export interface GraphChecks<G extends GraphTypes> {
  play(play: G['play'], path: Path): void;
  offers?(offers: G['offers'], path: Path): void;
  verb?(effect: G['verb'], path: Path): void;
  site?(site: string, path: Path): void;
  /** What a picture may name. */
  figures: string[];
}

const waysOf = (node: CampaignNode, path: Path) => [
  ...placed(node.type === 'scene' ? node.choices : [], ...path, 'choices'),
  ...placed(node.type === 'ending' ? [] : node.next, ...path, 'next'),
];

/** Whether the party is sure to have a way on, at a match once it has won. */
function hasSureWay(node: CampaignNode): boolean {
  if (node.type === 'ending') return true;
  const next = node.next?.some((edge) => edge.to && (!edge.if || (node.type === 'match' && edge.if === 'won'))) ?? false;
  return node.type === 'scene' && node.choices ? node.choices.every(({ to }) => to || next) : next;
}

function validateRoads(graph: Graph, path: Path, refuse: Refuse): void {
  const main = mainRoadOf(graph);
  const endings = idsOf(graph.nodes.filter(({ type }) => type === 'ending'));
  const trips = graph.nodes.flatMap((node) => (main.has(node.id) ? idsOf(sideTripsOf(node)) : []));
  const aside = new Set(trips.flatMap((id) => [...roadFrom(graph, id)]));
  // A side trip ends at an edge with no `to`, or where no edge holds.
  const exits = idsOf(graph.nodes.filter((node) => !hasSureWay(node) || edgesOf(node).some(({ to }) => !to)));
  for (const [node, at] of placed(graph.nodes, ...path, 'nodes')) {
    const { id } = node;
    const reaches = (ids: string[]) => [...roadFrom(graph, id)].some((each) => ids.includes(each));
    if (node.type === 'scene' && node.choices?.every((choice) => choice.if)) refuse([...at, 'choices'], 'noSureChoice');
    if (!main.has(id) && !aside.has(id)) refuse([...at, 'id'], 'unreachable', { id });
    else if (node.type === 'ending') continue;
    else if (main.has(id) && aside.has(id)) refuse([...at, 'id'], 'sideOnMainRoad', { id });
    else if (aside.has(id) && sideTripsOf(node).length > 0) refuse([...at, 'side'], 'sideOfSide');
    else if (main.has(id) && (!hasSureWay(node) || edgesOf(node).some(({ to }) => !to)))
      refuse([...at, 'id'], node.type === 'match' ? 'deadEndMatch' : 'deadEnd', { id });
    else if (!reaches(main.has(id) ? endings : [...endings, ...exits])) refuse([...at, 'id'], 'noEnding', { id });
  }
}

/** Refuses a condition that could never hold, and a flag that is read but never set. */
function validateConditions(graph: Graph, effects: CampaignEffect[], path: Path, refuse: Refuse): void {
  const matches = graph.nodes.filter((node) => node.type === 'match');
  const flags = [
    ...effects.flatMap((effect) => (isCommonEffect(effect) && effect.do !== 'twist' ? effect.counter : [])),
    ...matches.flatMap(({ keeps = [] }) => keeps),
  ];
  const known: Record<string, string[]> = {
    'visited:': idsOf(graph.nodes),
    'won:': idsOf(matches),
    'lost:': idsOf(matches),
    'chose:': graph.nodes.flatMap((node) => idsOf((node.type === 'scene' && node.choices) || [])),
  };
  validateName(graph.record, [...new Set(flags)], 'flagNeverSet', [...path, 'record'], refuse);
  for (const [text, inner] of stringsIn(graph)) {
    if (!inner.includes('if') && !(inner.includes('play') && inner.at(-1) === 'counter')) continue;
    const [word, argument] = splitWord(text);
    const [at, ids] = [[...path, ...inner], Object.hasOwn(known, word) && known[word]];
    if (inner.at(-1) === 'counter') validateName(text, [...new Set(flags)], 'flagNeverSet', at, refuse);
    else if (ids) validateName(argument, ids, word === 'chose:' ? 'choice' : 'node', at, refuse);
  }
}

function validateGraph(graph: Graph, path: Path, twists: string[], checks: GraphChecks<GraphTypes>, refuse: Refuse): void {
  const nodes = placed(graph.nodes, ...path, 'nodes');
  const ways = nodes.flatMap(([node, at]) => waysOf(node, at));
  const effects = ways.flatMap(([way, at]) => placed(way.effects, ...at, 'effects'));
  let sound = true;
  const refuseRoad: Refuse = (...refusal) => {
    sound = false;
    refuse(...refusal);
  };
  const nameNode = (id: string | undefined, at: Path) => validateName(id, idsOf(graph.nodes), 'node', at, refuseRoad);
  const nameTwist = (id: string, at: Path) => validateName(id, twists, 'twist', at, refuse);
  validateIds(nodes, refuseRoad);
  validateIds(placed(graph.epilogue, ...path, 'epilogue'), refuse);
  for (const [{ id }, at] of placed(graph.twists, ...path, 'twists')) nameTwist(id, [...at, 'id']);
  for (const [{ to }, at] of ways) nameNode(to, [...at, 'to']);
  for (const [node, at] of nodes) {
    for (const [{ id }, trip] of placed(sideTripsOf(node), ...at, 'side')) nameNode(id, [...trip, 'id']);
    for (const [id, figure] of placed(node.picture?.figures, ...at, 'picture', 'figures'))
      validateName(id, [PARTY, ...checks.figures], 'campaignNeeds', figure, refuse);
    if (node.site !== undefined) checks.site?.(node.site, [...at, 'site']);
    if (node.type === 'scene') validateIds(placed(node.choices, ...at, 'choices'), refuse);
    if (node.type === 'camp') checks.offers?.(node.offers, [...at, 'offers']);
    if (node.type !== 'match') continue;
    checks.play(node.play, [...at, 'play']);
    nameNode(node.retry, [...at, 'retry']);
    for (const [{ id }, twist] of placed(node.twists, ...at, 'twists')) nameTwist(id, [...twist, 'id']);
  }
  for (const [effect, at] of effects) {
    if (!isCommonEffect(effect)) checks.verb?.(effect, at);
    else if (effect.do === 'twist') nameTwist(effect.twist, [...at, 'twist']);
  }
  const done = effects.map(([effect]) => effect);
  validateConditions(graph, done, path, refuse);
  // One misspelt id would cut off all that lies behind it.
  if (sound) validateRoads(graph, path, refuse);
}

/** Checks a game's campaigns, and its ladder of trials. */
export function validateCampaigns<G extends GraphTypes>(
  content: TwistContent & { campaigns: Graph<G>[] },
  checks: GraphChecks<G>,
  refuse: Refuse,
): void {
  const twists = idsOf(content.twists);
  validateIds(placed(content.twists, 'twists'), refuse);
  validateIds(placed(content.campaigns, 'campaigns'), refuse);
  validateDistinct(placed(content.trials, 'trials'), refuse);
  for (const [id, at] of placed(content.trials, 'trials')) validateName(id, twists, 'twist', at, refuse);
  for (const [graph, path] of placed(content.campaigns, 'campaigns')) validateGraph(graph, path, twists, checks, refuse);
}
