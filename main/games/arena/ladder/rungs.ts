// A36: a ladder has a rung for each other warband, however many the packs leave.
import { at, best, range } from '#main/engine/list.ts';
import type { CampaignNode, CampNode, Edge, Graph } from '#shared/campaign/graph.ts';
import type { ArenaGraph } from '#shared/games/arena/graph.ts';

type Node = CampaignNode<ArenaGraph>;
type Spot = [column: number, row: number];

/** For each win on a rung that the graph does not have. */
const PURSE = 3;
const MAP_SIZE = 41;
const APART = 3;

/** Gives out spots on the map, each as near to the last as there is room, and not to its west if that can be helped. */
function spotsFrom(start: Spot, nodes: Node[]): () => Spot {
  const clear = (spot: Spot, [column, row]: Spot) => Math.max(Math.abs(spot[0] - column), Math.abs(spot[1] - row)) >= APART;
  let free = range(MAP_SIZE)
    .flatMap((row) => range(MAP_SIZE).map((column): Spot => [column, row]))
    .filter((spot) => nodes.every((node) => !node.at || clear(spot, node.at)));
  let last = start;
  return () => {
    const [x, y] = last;
    last = best(free, ([column, row]) => Number(column > x) / 2 - Math.hypot(column - x, row - y, (row - start[1]) / 2));
    free = free.filter((spot) => clear(spot, last));
    return last;
  };
}

/** A match for each rung with a copy of the camp after it. The last camp leads on by `next`. */
function climb(rungs: number[], camp: CampNode<ArenaGraph>, next: Edge<ArenaGraph>[] | undefined, spot: () => Spot): Node[] {
  const { land, offers } = camp;
  return rungs.flatMap((rung): Node[] => {
    const won: Edge<ArenaGraph> = { if: 'won', effects: [{ do: 'silver', n: PURSE }], to: `rung-${rung}-camp` };
    const onward = rungs.includes(rung + 1) ? [{ to: `rung-${rung + 1}` }] : next;
    return [
      { id: `rung-${rung}`, type: 'match', at: spot(), place: 'ring', land, play: { rung }, next: [won] },
      { id: `rung-${rung}-camp`, type: 'camp', at: spot(), place: 'camp', land, offers: { cards: offers.cards }, next: onward },
    ];
  });
}

/** The story speaks of rivals that are not there, so only the matches, the camps and the first winning end are left. */
function bareRow(graph: Graph<ArenaGraph>, camp: CampNode<ArenaGraph>, rivals: number): Graph<ArenaGraph> {
  const top = graph.nodes.find((node) => node.type === 'ending' && node.result === 'won');
  if (!top) return graph;
  const rungs = range(rivals).map((index) => index + 1);
  const nodes = climb(rungs, camp, undefined, spotsFrom([0, 2], [])).slice(0, -1);
  Object.assign(at(nodes, nodes.length - 1), { next: [{ if: 'won', to: top.id }] });
  return { ...graph, nodes: [...nodes, { ...top, at: undefined }], epilogue: [] };
}

/** The graph for so many rivals. Only one with a camp marked `further` changes. */
export function withRungs(graph: Graph<ArenaGraph>, rivals: number): Graph<ArenaGraph> {
  const camp = graph.nodes.find((node): node is CampNode<ArenaGraph> => node.type === 'camp' && node.offers.further === true);
  if (!camp) return graph;
  const printed = graph.nodes.flatMap((node) => (node.type === 'match' && 'rung' in node.play ? node.play.rung : []));
  const highest = Math.max(0, ...printed.filter((rung) => typeof rung === 'number'));
  const missing = rivals - highest - Number(printed.includes('last'));
  if (missing <= 0) return missing === 0 ? graph : bareRow(graph, camp, rivals);
  const rungs = range(missing).map((index) => highest + index + 1);
  const further = climb(rungs, camp, camp.next, spotsFrom(camp.at ?? [0, 0], graph.nodes));
  const nodes = graph.nodes.flatMap((node) =>
    node === camp ? [{ ...camp, next: [{ to: at(further, 0).id }] }, ...further] : node,
  );
  return { ...graph, nodes };
}
