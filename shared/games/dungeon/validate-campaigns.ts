import { mainRoadOf } from '#shared/campaign/graph.ts';
import { validateCampaigns } from '#shared/campaign/validate.ts';
import { idsOf } from '#shared/id.ts';
import { type Path, placed, type Refuse, validateDistinct, validateName } from '#shared/validate.ts';
import { DELVE } from './constants.ts';
import type { DungeonContent } from './content.ts';
import { type DungeonGraph, roomOf } from './graph.ts';

/** Format 1 checked a campaign's chapters, so its packs are still held to those. */
const isChapter = (id: string) => /^chapter-\d+$/.test(id);

/** Whoever can begin a campaign must be able to finish it. A side trip with no room for the party is only left out. */
function validateAdventures(content: DungeonContent, refuse: Refuse): void {
  const { adventures, campaigns, regions = [] } = content;
  for (const [graph, path] of placed(campaigns, 'campaigns')) {
    const main = mainRoadOf(graph);
    const first = graph.nodes.filter((node) => node.type === 'match').find(({ id }) => main.has(id));
    const party = roomOf(content, first?.play.adventure) ?? 1;
    for (const [node, at] of placed(graph.nodes, ...path, 'nodes')) {
      if (node.type !== 'match') continue;
      const roomy = idsOf(adventures.filter(({ mostHeroes }) => mostHeroes >= party || !main.has(node.id)));
      const check = isChapter(node.id) ? 'adventure' : 'campaignNeeds';
      validateName(node.play.adventure, [...roomy, DELVE], check, [...at, 'play', 'adventure'], refuse);
      validateName(node.play.region, idsOf(regions), 'campaignNeeds', [...at, 'play', 'region'], refuse);
    }
  }
}

export function validateStories(content: DungeonContent, refuse: Refuse): void {
  const items = idsOf(content.treasure.filter(({ type }) => type === 'item'));
  const nameItem = (id: string | undefined, at: Path) => validateName(id, items, 'campaignNeeds', at, refuse);
  validateAdventures(content, refuse);
  validateCampaigns<DungeonGraph>(
    content,
    {
      // An adventure is checked against the road that it lies on.
      play() {},
      offers({ wares }, path) {
        const named = placed(wares, ...path, 'wares');
        for (const [id, at] of named) nameItem(id, at);
        validateDistinct(named, refuse);
      },
      verb: (effect, path) => (effect.do === 'item' || effect.do === 'loseItem') && nameItem(effect.card, [...path, 'card']),
      figures: Object.keys(content.figures),
    },
    refuse,
  );
}
