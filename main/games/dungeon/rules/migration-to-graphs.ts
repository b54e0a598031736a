// Format 1's campaigns, which were rows of adventures with a shop before each but the first, as graphs.
import { chapterNode } from '#main/engine/campaign/row.ts';
import type { GameMigration } from '#main/engine/migration.ts';

/** As much of format 1 as is read here. A pack's file may lack any of it. */
interface Content1 {
  campaigns?: { id: string; art?: string[]; adventures?: string[] }[];
}
/** As the save's own migration leaves it. */
interface Campaign1 {
  graph: { id: string; nodes: { play?: { scenario: string } }[] };
  journal: { node: string }[];
}

const PLACES = ['gate', 'mine', 'graves', 'ruin', 'cave'];
const STOPS_IN_ROW = 5;

/** The road winds across the map and back. */
function stopAt(stop: number): [number, number] {
  const [row, along] = [Math.floor(stop / STOPS_IN_ROW), stop % STOPS_IN_ROW];
  return [1 + 3 * (row % 2 ? STOPS_IN_ROW - 1 - along : along), 1 + 4 * row + (along % 2)];
}

const campBefore = (chapter: string): string => chapter.replace('chapter', 'camp');

function nodesOf(adventures: string[]): object[] {
  const road = adventures.flatMap((adventure, index): object[] => {
    const id = chapterNode(index);
    const next = [
      { if: 'won', to: index + 1 < adventures.length ? campBefore(chapterNode(index + 1)) : 'won' },
      { if: 'oneLife', to: 'lost' },
    ];
    const match = { id, type: 'match', at: stopAt(2 * index), place: PLACES[index % PLACES.length], play: { adventure }, next };
    const camp = {
      id: campBefore(id),
      type: 'camp',
      at: stopAt(2 * index - 1),
      place: 'camp',
      offers: { items: 3, training: true },
      next: [{ to: id }],
    };
    return index === 0 ? [match] : [camp, { ...match, retry: camp.id }];
  });
  return [...road, { id: 'won', type: 'ending', result: 'won' }, { id: 'lost', type: 'ending', result: 'lost' }];
}

export const toGraphs: GameMigration = {
  to: 2,
  content({ campaigns = [] }: Content1) {
    for (const campaign of campaigns) {
      if (!Array.isArray(campaign.adventures)) continue;
      Object.assign(campaign, { land: 'hills', nodes: campaign.adventures.length > 0 ? nodesOf(campaign.adventures) : [] });
      delete campaign.adventures;
    }
  },
  campaign(campaign: Campaign1, { campaigns = [] }: Content1) {
    const { graph, journal } = campaign;
    const { art } = campaigns.find(({ id }) => id === graph.id) ?? {};
    const nodes = nodesOf(graph.nodes.flatMap(({ play }) => play?.scenario ?? []));
    Object.assign(graph, { land: 'hills', nodes }, art && { art });
    campaign.journal = journal.flatMap((visit) =>
      visit.node === chapterNode(0) ? visit : [{ node: campBefore(visit.node) }, visit],
    );
  },
  message: (key) =>
    key.replace(
      /^(dungeon-story:campaigns\.[^.]+)\.(?:chapters\.(\d+)|(won|lost))$/,
      (_, campaign, index, ending) => `${campaign}.nodes.${ending ?? chapterNode(Number(index))}.text`,
    ),
};
